package match

import (
	"errors"
	"fmt"
)

const (
	maxLines = 10_000
	// spareLines let a full game still be handed over, revealed or abandoned.
	spareLines = 100
	// maxSettings is low because each is checked against all those before it.
	maxSettings = 500
)

// ErrFull marks a move that the game has no room for.
var ErrFull = errors.New("the game is full")

func (m *Match) checkRoom(it *item) error {
	room := maxLines
	if !it.voidable() {
		room += spareLines
	}
	switch {
	case len(m.items) >= room:
		return fmt.Errorf("%w: it holds at most %d moves", ErrFull, maxLines)
	case it.adjusts() && m.count((*item).adjusts) >= maxSettings:
		return fmt.Errorf("%w: its seats, names and options can change at most %d times", ErrFull, maxSettings)
	}
	return nil
}

// adjusts reports whether the item changes seats, names or options.
func (it *item) adjusts() bool {
	_, sets := it.change.(setting)
	return sets && it.voidable()
}

func (m *Match) count(counts func(*item) bool) (n int) {
	for _, it := range m.items {
		if counts(it) {
			n++
		}
	}
	return n
}
