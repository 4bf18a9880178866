// Package nuclearwar tracks Nuclear War: each player's secret population, the
// fallout wheel, whose turn it is, war and peace, and final retaliations.
package nuclearwar

import (
	"cmp"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/lesson"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// New returns the tracker.
func New() trackers.Game { return game{} }

type game struct{}

var (
	_ trackers.Roller    = game{}
	_ trackers.Discloser = state{}
)

func (game) Moves() trackers.Moves { return moves.Registry }

func (game) Follow(action, parent trackers.Action) (map[string]any, bool) {
	return moves.Follow(action, parent)
}

// spellings gives the record's word for each printed one that differs.
var spellings = map[string]string{
	"b-70":              "bomber",
	"b70":               "bomber",
	"b-70-bomber":       "bomber",
	"b1":                "b-1",
	"space-platform":    "platform",
	"cruise-missile":    "cruise",
	"top-secret":        "secret",
	"failed-launch":     "launch-fails",
	"bomb-shelter":      "shelters",
	"bomb-shelters":     "shelters",
	"nuclear-stockpile": "stockpile",
}

func (game) Spell(_, word string) string { return cmp.Or(spellings[word], word) }

func (game) Roll(m trackers.Move, die func(sides int) int) (trackers.Move, bool) {
	return moves.Roll(m, die)
}

func (game) Illustrate(p *text.Printer, rule, _ string) []screen.Block {
	return lesson.Illustrate(p, rule)
}

func (game) Replay(setup trackers.Setup, entries []trackers.Entry) (trackers.State, error) {
	checked, err := readSetup(setup)
	if err != nil {
		return nil, err
	}
	return state{replay.Replay(checked, entries)}, nil
}

type state struct{ *replay.History }

func (s state) View(seat trackers.Seat, p *text.Printer) trackers.View {
	known := s.KnownTo(seat)
	known.Setup.Setup = known.In(p)
	return view{known, p, known.Names.Shortening(p)}
}
