package pad

import (
	"hotline/trackers"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/owned"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/screen"
)

const (
	landKind     = "land"
	sabotageKind = "sabotage"
	missileKind  = "missile"
	nukeKind     = "nuke"
	toggleKind   = "toggle"
	moreKind     = "more"
)

// attack asks what a power did to its target. After a toggle it asks again.
func (d dialogue) attack(side moves.Side, target trackers.Seat) trackers.Step {
	land := moves.Land{Side: side, Target: target}
	for {
		question := d.whichAttack(land)
		if _, known := owned.Figure(d.setup, owned.Die); d.correcting && !known && target != trackers.Nobody {
			question.Links = question.Links[1:] // A correction cannot stop to fill My box.
		}
		chosen, ok := d.Choose(question)
		if !ok {
			return d.Step()
		}
		switch kind, value := split(chosen); kind {
		case toggleKind:
			toggle(&land, value)
		case landKind:
			return d.send(withResult(land, chosen == answer(landKind, true)))
		case battleKind:
			return d.battle(land)
		case sabotageKind:
			return d.strike(land, moves.Sabotage{Side: side, Target: target})
		case missileKind:
			return d.strike(land, usualMissile(side, target))
		case nukeKind:
			return d.strike(land, usualNuke(land))
		default:
			return d.otherStrike(land)
		}
	}
}

// strike sends an action other than a land attack. It warns of any toggle that
// was switched on for the land attack and does not apply to this action.
func (d dialogue) strike(toggles moves.Land, action moves.Action) trackers.Step {
	if toggles.Homeland {
		d.Warn(d.text.Sprintf("Homeland applies only to a land attack, and will be left out."), rule.Homeland)
	}
	if toggles.CasusBelli {
		d.Warn(d.text.Sprintf("Casus Belli applies only to a land attack, and will be left out."), rule.CasusBelli)
	}
	if _, nuke := action.(moves.Nuke); toggles.Capital && !nuke {
		d.Warn(d.text.Sprintf("Only a land attack or a nuke costs a Capital, so none will be lost."), rule.Capital)
	}
	return d.send(action)
}

func toggle(land *moves.Land, field string) {
	for _, c := range moves.Circumstances {
		if c.Field == field {
			*c.In(land) = !*c.In(land)
		}
	}
}

func withResult(land moves.Land, won bool) moves.Land {
	land.Won, land.Capital = won, land.Capital && won
	return land
}

func (a Asker) resultButton(land moves.Land, won bool) screen.Button {
	label := a.text.Sprintf("Repelled")
	if won {
		label = a.text.Sprintf("Conquered")
	}
	button := a.priced(label, answer(landKind, won), withResult(land, won))
	button.Primary = won
	return button
}

func (a Asker) whichAttack(land moves.Land) screen.Pad {
	side, target := land.Side, land.Target
	var switches []screen.Button
	for _, c := range moves.Circumstances {
		switches = append(switches, screen.Button{
			Label:    a.text.Print(c.Label),
			Preview:  a.text.Print(c.Hint),
			Switch:   true,
			Selected: *c.In(&land),
			Tap:      screen.Answer(answer(toggleKind, c.Field)),
		})
	}
	results := []screen.Button{a.resultButton(land, false), a.resultButton(land, true)}
	verdict := land.Judge(a.board)
	pad := screen.Pad{Hint: a.priceHint(), Rule: verdict.Rule}
	if verdict.Level == 0 {
		pad.Hint = a.text.Print(verdict.Why)
	}
	if target == trackers.Nobody {
		pad.Prompt = a.text.Sprintf("%s enters empty land", a.setup.Names.Short(side.By))
		pad.Rows = [][]screen.Button{switches, results}
		return pad
	}
	pad.Prompt = a.text.Sprintf("%[1]s against %[2]s", a.setup.Names.Short(side.By), a.setup.Names.Short(target))
	pad.Coaching = a.attackCoaching(side.By)
	if a.board.Power(target).Territories == 1 && !a.board.LastRound() {
		pad.Hint += " " + a.text.Sprintf("Taking their last territory makes this the last round.")
	}
	weapons := []screen.Button{
		a.priced(a.text.Sprintf("verb|Sabotage"), sabotageKind, moves.Sabotage{Side: side, Target: target}),
		a.priced(a.text.Sprintf("Missile at troops"), missileKind, usualMissile(side, target)),
		a.priced(a.text.Sprintf("Nuke a territory"), nukeKind, usualNuke(land)),
	}
	pad.Rows = [][]screen.Button{weapons, switches, results}
	pad.Links = []screen.Button{
		{Label: a.text.Sprintf("Odds"), Tap: screen.Answer(battleKind)},
		{Label: a.text.Sprintf("More"), Tap: screen.Answer(moreKind)},
	}
	return pad
}

func usualMissile(side moves.Side, target trackers.Seat) moves.Missile {
	return moves.Missile{Side: side, Target: target, At: moves.AtTroops}
}

func usualNuke(land moves.Land) moves.Nuke {
	return moves.Nuke{Side: land.Side, Target: land.Target, Territory: true, Capital: land.Capital}
}
