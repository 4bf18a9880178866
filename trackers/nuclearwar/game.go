// Package nuclearwar tracks Nuclear War: each player's secret population, the
// fallout wheel, war and peace, and final retaliations.
package nuclearwar

import (
	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/ledger"
	"hotline/trackers/nuclearwar/internal/move"
)

// New returns the tracker, which is also a trackers.Roller.
func New() trackers.Game { return game{} }

type game struct{}

func (game) Read(m trackers.Move) (trackers.Action, error) { return move.Read(m) }

func (game) Roll(m trackers.Move, die func(sides int) int) (trackers.Move, bool) {
	return move.Roll(m, die)
}

func (game) Replay(setup trackers.Setup, entries []trackers.Entry) (trackers.State, error) {
	checked, err := readSetup(setup)
	if err != nil {
		return nil, err
	}
	return state{ledger.Replay(checked, entries)}, nil
}

type state struct{ *ledger.Ledger }

func (s state) View(seat trackers.Seat) trackers.View { return view{s.KnownTo(seat)} }
