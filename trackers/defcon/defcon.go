// Package defcon tracks a game of Defcon: the Consensus Table, aggression,
// budgets, initiative and the final score. The map, the troops and the hands
// stay on the table, and everything that it records is public.
//
// The rulebook is in internal/board, the record in internal/moves, and the
// screens in internal/view.
package defcon

import (
	"encoding/json"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/view"
	"hotline/trackers/screen"
)

// New returns the Defcon tracker.
func New() trackers.Game { return game{} }

type game struct{}

func (game) Box() trackers.Box {
	no, yes := json.RawMessage("false"), json.RawMessage("true")
	return trackers.Box{
		ID:        "defcon",
		Title:     "Defcon",
		Blurb:     "GDP, reputation and initiative, with the price shown before you act.",
		Symbol:    "globe",
		Tone:      screen.Teal,
		Sides:     view.Sides(),
		MinSeats:  board.FewestPowers,
		MaxSeats:  len(board.Megapowers),
		SeatOrder: "Rolled initiative",
		Options: []trackers.Option{
			{Key: "armageddon", Label: "Armageddon", Rule: "defcon/armageddon", Values: []trackers.Value{
				{Label: "Off", Hint: "Off: aggression always costs reputation.", JSON: no},
				{Label: "On", Hint: "On: aggression is free in round 5.", JSON: yes},
			}},
			{Key: "five_step", Label: "Reputation", Rule: "defcon/five-step", Values: []trackers.Value{
				{Label: "Ten rows", Hint: "A level is one row, two to a state.", JSON: no},
				{Label: "Five steps", Hint: "A level is a whole state.", JSON: yes},
			}},
		},
	}
}

func (game) Read(move trackers.Move) (trackers.Action, error) { return moves.Read(move) }

func (game) Replay(setup trackers.Setup, entries []trackers.Entry) (trackers.State, error) {
	var options board.Options
	if err := setup.DecodeOptions(&options); err != nil {
		return nil, err
	}
	start, err := board.New(setup.Seats, options)
	if err != nil {
		return nil, err
	}
	return state{moves.Replay(start, entries), setup.Names}, nil
}

type state struct {
	history *moves.History
	names   trackers.Names
}

func (s state) Stranded(id string) error { return s.history.Stranded(id) }

func (s state) View(seat trackers.Seat) trackers.View { return view.New(s.history, s.names, seat) }
