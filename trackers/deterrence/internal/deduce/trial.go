package deduce

import (
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/text"
)

// Trial is a build or a treaty of the side's own that has not been made.
type Trial struct {
	Treaty bool
	Piece  board.Piece
	City   board.City
}

// Try returns a finished analysis as it would be after the trial, or says why the move cannot be made.
func (a Analysis) Try(trial Trial) (tried *Analysis, whyNot text.Message) {
	var held []board.Tally
	for _, tally := range a.Held[trial.City] {
		switch {
		case trial.Treaty && tally.Of(trial.Piece) > 0:
			held = append(held, tally-board.TallyOf(trial.Piece))
		case !trial.Treaty && tally.Size() < board.Spaces:
			held = append(held, tally.Plus(trial.Piece))
		}
	}
	switch {
	case trial.Treaty && a.Board.TreatiesOf(a.Side) >= board.MaxTreaties:
		return nil, text.New("The %[1]v has already made its %[2]d treaties.", a.Side, board.MaxTreaties)
	case trial.Treaty && !board.Weapons.Has(trial.Piece):
		return nil, text.New("A treaty takes %v.", board.Weapons)
	case held == nil && trial.Treaty:
		return nil, text.New("%[1]v has no %[2]v.", trial.City, trial.Piece)
	case held == nil:
		return nil, text.New("%v is full.", trial.City)
	}
	knowledge := *a.Knowledge
	knowledge.trial = trial
	a.Knowledge, a.Held[trial.City] = &knowledge, held
	return &a, text.Message{}
}

// growth is how many pieces the trial adds to a city.
func (t Trial) growth(city board.City) int {
	switch {
	case city != t.City:
		return 0
	case t.Treaty:
		return -1
	default:
		return 1
	}
}

// treatiesOf counts a side's treaties, with any that is being tried.
func (k *Knowledge) treatiesOf(side board.Side) int {
	if k.trial.Treaty && side == k.Side {
		return k.Board.TreatiesOf(side) + 1
	}
	return k.Board.TreatiesOf(side)
}
