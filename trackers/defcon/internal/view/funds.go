package view

import (
	"hotline/trackers"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/screen"
)

const (
	fundsKind = "funds"
	gainKind  = "gain"
)

// funds asks for a change of budget that none of the known cards makes.
func (e entry) funds() trackers.Step {
	chosen, ok := e.Choose(screen.Pad{Prompt: "Whose budget?", Rows: [][]screen.Button{e.powerButtons(fundsKind, e.seats(), e.budgetLeft)}})
	if !ok {
		return e.Step()
	}
	seat := seatIn(chosen)
	chosen, ok = e.Choose(screen.Pad{Prompt: e.names.Of(seat) + "'s budget this round", Rows: [][]screen.Button{{
		{Label: "More GDP", Tap: screen.Answer(answer(gainKind, true))},
		{Label: "Less GDP", Tap: screen.Answer(answer(gainKind, false))},
	}}})
	if !ok {
		return e.Step()
	}
	sign, prompt := 1, "How much more?"
	if chosen == answer(gainKind, false) {
		sign, prompt = -1, "How much less?"
	}
	gdp, ok := keypad.Ask(e.Dialogue, screen.Pad{Prompt: prompt}, 1, moves.MostFunds)
	if !ok {
		return e.Step()
	}
	return e.send(moves.Funds{Side: moves.Side{By: seat}, GDP: sign * gdp})
}
