package match

import (
	"fmt"
	"iter"
	"slices"

	"hotline/trackers"
)

// Entry is a line of a seat's log.
type Entry struct {
	// ID is empty for a notice, which cannot be changed.
	ID   string
	Text string
	// Notes say who entered it and what has been done to it since.
	Notes   []string
	Problem string
	Remark  trackers.Remark
	Private bool
	// VoidedBy is the undo that strikes the entry out, if one does.
	VoidedBy string

	// Move and Action are set for the game's own moves, as they now read.
	Move   trackers.Move
	Action trackers.Action
}

// Log lists what the seat can see or was told, newest first.
func (p Perspective) Log() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		undos := p.m.standingUndos()
		for _, it := range slices.Backward(p.listed()) {
			if !yield(p.entry(it, undos[it])) {
				return
			}
		}
	}
}

func (p Perspective) listed() []*item {
	listed := make([]*item, 0, len(p.m.order))
	for _, it := range p.m.order {
		// An undo straight after its move needs no line: that one is struck out.
		adjoins := it.undoes() && it.shows(p.seat) && it.root == listed[len(listed)-1]
		if !adjoins && (it.shows(p.seat) || it.announced) {
			listed = append(listed, it)
		}
	}
	return listed
}

// Entry finds one line of the log.
func (p Perspective) Entry(id string) (Entry, bool) {
	it := p.m.lookup(p.seat, id)
	if it == nil {
		return Entry{}, false
	}
	return p.entry(it, p.m.standingUndos()[it]), true
}

func (p Perspective) entry(it, undone *item) Entry {
	m := p.m
	if !it.shows(p.seat) {
		return Entry{Text: m.notice(it)}
	}
	entry := Entry{Text: m.sentence(it), Private: it.private(), Notes: m.notes(it)}
	if it.voidable() && !it.undoes() {
		entry.ID = it.key
	}
	if undone != nil && !it.undoes() {
		entry.VoidedBy = undone.key
		entry.Notes = append(entry.Notes, fmt.Sprintf("Undone by %s.", m.author(undone, "the host")))
	}
	if it.action != nil {
		entry.Move, entry.Action = m.form(it).move, m.form(it).action
	}
	if err := m.problem(it); err != nil {
		entry.Problem = fmt.Sprintf("No effect: %v.", err)
	} else if it.action != nil && !m.void(it) {
		entry.Remark = p.View.Remark(it.key)
		entry.Problem = entry.Remark.Problem
	}
	return entry
}

func (m *Match) notes(it *item) []string {
	if change, amends := it.change.(*amend); amends {
		if was := change.former(m); was != "" {
			return []string{"Was: " + was}
		}
	}
	if it.action == nil {
		return nil
	}
	var notes []string
	switch {
	case it.late:
		notes = append(notes, fmt.Sprintf("Put in later by %s.", m.author(it, "the host")))
	case it.line.Via != trackers.Nobody || it.line.Host:
		notes = append(notes, fmt.Sprintf("Entered by %s.", m.author(it, "the host")))
	}
	if m.respun(it) {
		notes = append(notes, "Spun again after an Undo.")
	}
	if _, amended := m.forms[it]; amended {
		notes = append(notes, "Corrected.")
	}
	return notes
}

// respun reports whether the host rolled for a side whose last roll was undone.
func (m *Match) respun(it *item) bool {
	if !it.line.Rolled || it.action == nil {
		return false
	}
	for _, earlier := range slices.Backward(m.items[:it.index]) {
		if earlier.action == nil || earlier.private() || earlier.line.By != it.line.By {
			continue
		}
		if earlier.line.Rolled || !m.void(earlier) {
			return m.void(earlier)
		}
	}
	return false
}

func (m *Match) sentence(it *item) string {
	if it.action != nil {
		return m.form(it).action.Sentence(m.setup.Names)
	}
	return it.change.sentence(m, it, m.author(it, "The host"))
}

func (m *Match) author(it *item, host string) string {
	if seat := it.line.Author(); seat != trackers.Nobody {
		return m.setup.Names.Of(seat)
	}
	return host
}

func (m *Match) notice(it *item) string {
	return fmt.Sprintf("%s corrected their %s.", m.setup.Names.Of(it.owner), m.box.Secret)
}

// standingUndos maps each void item to an undo that voids it.
func (m *Match) standingUndos() map[*item]*item {
	undos := map[*item]*item{}
	for _, it := range m.items {
		if it.undoes() && !m.void(it) {
			undos[it.target] = it
		}
	}
	return undos
}
