package view

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
)

const (
	landKind     = "land"
	sabotageKind = "sabotage"
	missileKind  = "missile"
	nukeKind     = "nuke"
	navalKind    = "naval"
	toggleKind   = "toggle"

	// The usual strikes take one tap. The others are behind the pad's links.
	usualMissileKind = "usual-missile"
	usualNukeKind    = "usual-nuke"
)

// circumstance is something about a land attack that only the players know.
type circumstance struct {
	field, label, hint string
	in                 func(*moves.Land) *bool
}

var circumstances = []circumstance{
	{"homeland", "Homeland", "own starting land", func(l *moves.Land) *bool { return &l.Homeland }},
	{"casus_belli", "Casus Belli", "card played", func(l *moves.Land) *bool { return &l.CasusBelli }},
	{"capital", "Capital", "changes hands", func(l *moves.Land) *bool { return &l.Capital }},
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
		case usualMissileKind:
			return e.send(usualMissile(side, target))
		case usualNukeKind:
			return e.send(usualNuke(side, target))
		case missileKind:
			return e.pick("What does the missile strike?", "defcon/aggression-missile", missiles(side, target))
		case nukeKind:
			return e.pick("Does "+e.names.Of(target)+" lose the territory?", "defcon/nuke", nukes(side, target))
		default:
			return e.pick("What aggression does your box give it?", "defcon/naval", navalAttacks(side, target))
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
	pad := screen.Pad{Hint: "Now: " + outlookOf(v.board, side.By).inFull() + ".", Rule: land.Judge(v.board).Rule}
	if target == trackers.Nobody {
		pad.Prompt, pad.Rows = v.names.Of(side.By)+" enters empty land", [][]screen.Button{toggles, outcomes}
		return pad
	}
	pad.Prompt = v.names.Of(side.By) + " against " + v.names.Of(target)
	pad.Hint += fmt.Sprintf(" Defence dice: 1 a troop, +%d fort, +%d Capital.", board.FortDice, board.CapitalDice)
	if v.board.Power(target).Territories == 1 && !v.board.LastRound() {
		pad.Hint += " Taking their last territory makes this the last round."
	}
	pad.Rows = [][]screen.Button{
		toggles,
		append(outcomes, v.priced("Sabotage", sabotageKind, moves.Sabotage{Side: side, Target: target})),
		{
			v.priced("Missile at troops", usualMissileKind, usualMissile(side, target)),
			v.priced("Nuke a territory", usualNukeKind, usualNuke(side, target)),
		},
	}
	pad.Links = []screen.Button{
		{Label: "Missile", Tap: screen.Answer(missileKind)},
		{Label: "Nuke", Tap: screen.Answer(nukeKind)},
		{Label: "Naval", Tap: screen.Answer(navalKind)},
	}
	return pad
}

// choice is one way to finish an entry.
type choice struct {
	label, answer string
	action        moves.Action
}

// pick offers some whole actions, each with its price.
func (e entry) pick(prompt, rule string, choices []choice) trackers.Step {
	var buttons []screen.Button
	actions := map[string]moves.Action{}
	for _, c := range choices {
		buttons, actions[c.answer] = append(buttons, e.priced(c.label, c.answer, c.action)), c.action
	}
	hint := "Now: " + outlookOf(e.board, choices[0].action.Actor()).inFull() + "."
	chosen, ok := e.Choose(screen.Pad{Prompt: prompt, Hint: hint, Rule: rule, Rows: screen.InRows(3, buttons)})
	if !ok {
		return e.Step()
	}
	return e.send(actions[chosen])
}

func usualMissile(side moves.Side, target trackers.Seat) moves.Missile {
	return moves.Missile{Side: side, Target: target, At: moves.AtTroops}
}

func usualNuke(side moves.Side, target trackers.Seat) moves.Nuke {
	return moves.Nuke{Side: side, Target: target, Territory: true}
}

func missiles(side moves.Side, target trackers.Seat) []choice {
	var choices []choice
	for _, at := range moves.MissileAims {
		choices = append(choices, choice{words.Capitalised(at), answer(missileKind, at), moves.Missile{Side: side, Target: target, At: at}})
	}
	return choices
}

func nukes(side moves.Side, target trackers.Seat) []choice {
	return []choice{
		{"Territory lost", answer(nukeKind, true), moves.Nuke{Side: side, Target: target, Territory: true}},
		{"Territory kept", answer(nukeKind, false), moves.Nuke{Side: side, Target: target}},
	}
}

func navalAttacks(side moves.Side, target trackers.Seat) []choice {
	var choices []choice
	for level := range board.NukeAggression + 1 {
		choices = append(choices, choice{fmt.Sprint("Aggression ", level), answer(navalKind, level), moves.Naval{Side: side, Target: target, Aggression: level}})
	}
	return choices
}
