package match

import (
	"encoding/json"
	"maps"

	"hotline/companion/internal/record"
	"hotline/trackers"
)

// Seen names the last public move, or is empty.
func (m *Match) Seen() string {
	if last := m.last(trackers.Nobody); last != nil {
		return last.key
	}
	return ""
}

// Version counts the moves that could bear on a seat's view.
func (m *Match) Version(seat trackers.Seat) int {
	return m.count(func(it *item) bool { return it.shows(seat) || it.sealed || m.setup.Revealed })
}

// Event is a public line of the record that stands, as it now reads.
type Event struct {
	record.Line
	Sentence func() string
	// Played is false for the table's own moves.
	Played bool
}

// Since lists the public lines after the one named, or all if there is no such line.
func (m *Match) Since(seen string) []Event {
	from := 0
	if it := m.lookup(trackers.Nobody, seen); it != nil {
		from = it.index + 1
	}
	var events []Event
	for _, it := range m.items[from:] {
		if !it.private() && !m.void(it) {
			line := it.line
			line.Move = m.form(it).move
			events = append(events, Event{line, func() string { return m.sentence(it) }, it.action != nil})
		}
	}
	return events
}

// Alike reports whether two moves look like one event entered twice.
func Alike(a, b trackers.Move) bool {
	if a.By != b.By || a.Do != b.Do {
		return false
	}
	// Two people telling of one hit may differ in its details, and in the roll.
	if target := seatIn(a, "target"); target != trackers.Nobody {
		return target == seatIn(b, "target")
	}
	return maps.EqualFunc(a.Fields, b.Fields, func(x, y json.RawMessage) bool { return string(x) == string(y) })
}
