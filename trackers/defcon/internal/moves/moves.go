// Package moves reads the lines of a Defcon record and plays them on a board.
package moves

import (
	"errors"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
)

// Action is a move that has been read. Its exported fields are the record's.
type Action interface {
	trackers.Action
	// Actor is the power that acts, or Nobody for a move of the whole table's.
	Actor() trackers.Seat
	do() string
	check() error
	// obstacle says why the action cannot be applied to a board, or nil.
	obstacle(*board.Board) error
	apply(*board.Board)
}

// Offensive is an action that the Aggression Index judges.
type Offensive interface {
	Action
	// Judge is asked of the board from just before the action.
	Judge(*board.Board) board.Verdict
}

// Side is the power that makes a move. Every action embeds it.
type Side struct {
	By trackers.Seat `json:"-"`
}

// Actor returns the power that acts.
func (s Side) Actor() trackers.Seat { return s.By }

// Secrecy is Public: Defcon is played in the open.
func (Side) Secrecy() trackers.Secrecy { return trackers.Public }

func (Side) obstacle(b *board.Board) error {
	if b.Over {
		return errors.New("the game is over: undo the end of the last round to play on")
	}
	return nil
}

func (s *Side) setActor(seat trackers.Seat) { s.By = seat }
