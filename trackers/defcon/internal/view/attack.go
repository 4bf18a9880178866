package view

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/screen"
)

const (
	landKind     = "land"
	sabotageKind = "sabotage"
	missileKind  = "missile"
	nukeKind     = "nuke"
	toggleKind   = "toggle"
	rareKind     = "rare"
)

// circumstance is something about a land attack that only the players know.
type circumstance struct {
	field, label, hint string
	in                 func(*moves.Land) *bool
}

var circumstances = []circumstance{
	{"homeland", "Homeland", "if retaking it", func(l *moves.Land) *bool { return &l.Homeland }},
	{"casus_belli", "Casus Belli", "if you played it", func(l *moves.Land) *bool { return &l.CasusBelli }},
	{"capital", "Capital", "if one is taken", func(l *moves.Land) *bool { return &l.Capital }},
}

// attack asks what a power did to its target. A toggle asks again.
func (e entry) attack(side moves.Side, target trackers.Seat) trackers.Step {
	land := moves.Land{Side: side, Target: target}
	for {
		chosen, ok := e.Choose(e.whichAttack(land))
		if !ok {
			return e.Step()
		}
		switch kind, value := split(chosen); kind {
		case toggleKind:
			toggle(&land, value)
		case landKind:
			return e.send(outcome(land, chosen == answer(landKind, true)))
		case sabotageKind:
			return e.send(moves.Sabotage{Side: side, Target: target})
		case missileKind:
			return e.send(usualMissile(side, target))
		case nukeKind:
			return e.send(usualNuke(side, target))
		default:
			return e.rareStrike(side, target)
		}
	}
}

func toggle(land *moves.Land, field string) {
	for _, c := range circumstances {
		if c.field == field {
			*c.in(land) = !*c.in(land)
		}
	}
}

func outcome(land moves.Land, won bool) moves.Land {
	land.Won, land.Capital = won, land.Capital && won
	return land
}

func (v view) whichAttack(land moves.Land) screen.Pad {
	side, target := land.Side, land.Target
	var toggles []screen.Button
	for _, c := range circumstances {
		toggles = append(toggles, screen.Button{Label: c.label, Preview: c.hint, Selected: *c.in(&land), Tap: screen.Answer(answer(toggleKind, c.field))})
	}
	outcomes := []screen.Button{
		v.priced("Conquered", answer(landKind, true), outcome(land, true)),
		v.priced("Repelled", answer(landKind, false), outcome(land, false)),
	}
	pad := screen.Pad{Hint: outlookOf(v.board, side.By).now(), Rule: land.Judge(v.board).Rule}
	if target == trackers.Nobody {
		pad.Prompt, pad.Rows = v.names.Of(side.By)+" enters empty land", [][]screen.Button{toggles, outcomes}
		return pad
	}
	pad.Prompt = v.names.Of(side.By) + " against " + v.names.Of(target)
	pad.Hint += fmt.Sprintf(" They roll a die per troop, +%d fort, +%d Capital.", board.FortDice, board.CapitalDice)
	if v.board.Power(target).Territories == 1 && !v.board.LastRound() {
		pad.Hint += " Taking their last territory makes this the last round."
	}
	pad.Rows = [][]screen.Button{
		toggles,
		append(outcomes, v.priced("Sabotage", sabotageKind, moves.Sabotage{Side: side, Target: target})),
		{
			v.priced("Missile at troops", missileKind, usualMissile(side, target)),
			v.priced("Nuke a territory", nukeKind, usualNuke(side, target)),
		},
	}
	pad.Links = []screen.Button{{Label: "More", Tap: screen.Answer(rareKind)}}
	return pad
}

func usualMissile(side moves.Side, target trackers.Seat) moves.Missile {
	return moves.Missile{Side: side, Target: target, At: moves.AtTroops}
}

func usualNuke(side moves.Side, target trackers.Seat) moves.Nuke {
	return moves.Nuke{Side: side, Target: target, Territory: true}
}
