package view

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

const abroadKind = "abroad"

// abroad asks for the last tie-break, which the markers do not show.
func (e entry) abroad() trackers.Step {
	counted := func(seat trackers.Seat) string {
		if count := e.board.Power(seat).Abroad; count != nil {
			return english.Count(*count, "territory")
		}
		return "not counted"
	}
	chosen, ok := e.Choose(screen.Pad{
		Prompt: "Count non-starting territories",
		Rule:   "defcon/score-tie",
		Rows:   [][]screen.Button{e.powerButtons(abroadKind, e.board.Contenders(), counted)},
	})
	if !ok {
		return e.Step()
	}
	seat := seatIn(chosen)
	fewest, most := e.board.Power(seat).AbroadRange()
	chosen, ok = e.Choose(screen.Pad{
		Prompt: e.names.Of(seat) + ": how many?",
		Hint:   fmt.Sprintf("The territories that it holds outside its %d starting ones.", board.StartingTerritories),
		Rows:   numberButtons(chosen, fewest, most, nil),
	})
	if !ok {
		return e.Step()
	}
	return e.send(moves.Abroad{Side: moves.Side{By: seat}, Territories: numberIn(chosen)})
}
