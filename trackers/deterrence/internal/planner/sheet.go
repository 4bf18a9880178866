package planner

import (
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/phrase"
	"hotline/trackers/text"
)

// checkSheet says what a sheet lacks for advice, if anything.
func checkSheet(a *deduce.Analysis) error {
	missing := a.Board.Missing(a.Side.Enemy())
	switch {
	case a.Board.Ending != nil:
		return text.Errorf("the game is over")
	case len(a.Problems) > 0:
		return text.Errorf("your notes contradict each other: %v", a.Problems[0].Text)
	case a.Board.Disputes != nil:
		return text.Errorf("turn %d was entered in two ways", a.Board.Disputes[0].First.Turn)
	case missing != nil:
		return text.Errorf("your sheet lacks %v", phrase.Turns(missing))
	}
	var unknown []board.City
	for _, city := range a.Side.Cities() {
		if len(a.Held[city]) != 1 {
			unknown = append(unknown, city)
		}
	}
	if unknown != nil {
		return text.Errorf("advice needs all your pieces in %v", text.And(unknown))
	}
	return nil
}
