package history

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
)

// Origin is how a piece came to be on the board.
type Origin int

// The origins.
const (
	Printed Origin = iota
	Dealt
	Built
	Found // already there when the board was copied
)

// Lot is one hidden piece, from its placing until it is given up.
type Lot struct {
	City   board.City
	Space  int // from 1
	Origin Origin
	Turn   int           // of a Built lot
	Drawn  []board.Piece // of a Built lot, if recorded
	Entry  string        // that placed it
	// Candidates are what anyone at the table knows it may be, treaty aside.
	Candidates board.Set
	Placed     Moment
	// Treaty is the one that took it.
	Treaty *Treaty
	// Lost lots may have gone in a treaty that nobody recorded.
	Lost bool
}

// Standing reports whether the lot is still on the board.
func (l *Lot) Standing() bool { return l.Treaty == nil && !l.Lost }

func (l *Lot) String() string { return fmt.Sprint(l.City, " ", l.Space) }

// Moment orders events by the game's turns, and only then by the record, so
// that a build entered late still takes its place.
type Moment struct{ half, line int }

func during(turn, line int) Moment { return Moment{2 * turn, line} }

func after(turn, line int) Moment { return Moment{2*turn + 1, line} }

// Before reports whether m came first.
func (m Moment) Before(other Moment) bool { return m.compare(other) < 0 }

// TurnsPlayed is the number of builds that had been made by then.
func (m Moment) TurnsPlayed() int { return m.half / 2 }

func (m Moment) compare(other Moment) int {
	if m.half != other.half {
		return m.half - other.half
	}
	return m.line - other.line
}
