// Package log puts a match into words for one seat: its entries, the latest news, and what
// Undo and Redo would do.
package log

import (
	"cmp"
	"iter"
	"slices"

	"hotline/companion/internal/game/match"
	"hotline/trackers"
	"hotline/trackers/text"
)

// Reader says whose log it is.
type Reader struct {
	// Seat decides which private entries show.
	Seat trackers.Seat
	// Author and Display say whose moves count as the reader's own. They matter on a guest's big screen, which shows no
	// seat. It enters moves as that guest's seat, or as a display if the guest has none.
	Author  trackers.Seat
	Display bool
	// Lone is set where the host is the only device, and so enters everything.
	Lone bool
}

// Log is the record as one seat may read it.
type Log struct {
	wording
	reader Reader
	view   trackers.View
}

// New returns a reader's log. The view, the box and the names are in the reader's language.
func New(m *match.Match, reader Reader, view trackers.View, box trackers.Box, names trackers.Names) Log {
	return Log{wording{m, box, names}, reader, view}
}

// own reports whether the reader entered the item.
func (l Log) own(it *match.Item) bool {
	return !it.Line.Computer && it.Shows(l.reader.Seat) && it.Line.Author() == l.reader.Author &&
		it.Line.Display == l.reader.Display
}

// practice reports whether the game is against Hotline. Its entries cannot be changed, and need no cover.
func (l Log) practice() bool { return l.m.Practice().On() }

// Entry is a line of the log.
type Entry struct {
	// ID is empty for a notice, which cannot be changed.
	ID   string
	Text text.Message
	// Notes say who entered it and what has been done to it since.
	Notes []text.Message
	// Problem says why the entry has no effect. It is zero if it has one.
	Problem text.Message
	Remark  trackers.Remark
	Section string
	Private bool
	// Cover is shown in place of Text where a neighbour may read it. It is zero unless the entry is still secret.
	Cover text.Message
	// VoidedBy is the undo that strikes the entry out, if one does.
	VoidedBy string
	// Move and Action are set for the game's own moves, as they now read.
	Move   trackers.Move
	Action trackers.Action
	// Parts are the public entries that belong to this one, and share its row.
	Parts []Entry
}

// Details is the text under the entry's sentence: what came of the entry and of its parts, then their notes.
func (e Entry) Details(p *text.Printer) string {
	details, notes := []string{e.Remark.Text}, slices.Clip(e.Notes)
	for _, part := range e.Parts {
		details, notes = append(details, p.Print(part.Text), part.Remark.Text), append(notes, part.Notes...)
	}
	for _, note := range notes {
		if printed := p.Print(note); !slices.Contains(details, printed) {
			details = append(details, printed)
		}
	}
	return text.Join(" ", details...)
}

// Rows lists what the seat can see or was told, newest first. An entry that belongs to another is among its Parts.
func (l Log) Rows() iter.Seq[Entry] { return l.rows(l.parts()) }

// Entries is like Rows, but lists each part as an entry of its own.
func (l Log) Entries() iter.Seq[Entry] { return l.rows(nil) }

// Find returns one row of the log.
func (l Log) Find(id string) (Entry, bool) {
	it := l.m.Lookup(l.reader.Seat, id)
	if it == nil {
		return Entry{}, false
	}
	return l.row(it, l.parts()[it], standingUndos(l.m)), true
}

func (l Log) rows(parts map[*match.Item][]*match.Item) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		undos := standingUndos(l.m)
		for _, it := range slices.Backward(l.listed(parts)) {
			if !yield(l.row(it, parts[it], undos)) {
				return
			}
		}
	}
}

func (l Log) listed(parts map[*match.Item][]*match.Item) []*match.Item {
	listed := make([]*match.Item, 0, len(l.m.Order()))
	for _, it := range l.m.Order() {
		if l.practice() && (l.m.Void(it) || it.Line.Do == trackers.DoReveal) {
			continue // An Undo takes back whole turns, which would bury those that stand. Every ending is revealed.
		}
		shown := it.Shows(l.reader.Seat)
		// An undo straight after its move needs no line, since the move is struck out.
		adjoins := it.Undoes() && shown && len(listed) > 0 && it.Root == listed[len(listed)-1]
		if !adjoins && (shown || it.Announced) && (len(parts) == 0 || !slices.Contains(parts[l.m.Parent(it)], it)) {
			listed = append(listed, it)
		}
	}
	return listed
}

// parts maps each entry to the entries that share its row. A part that was undone, or that has no effect while its
// parent has one, keeps a row of its own.
func (l Log) parts() map[*match.Item][]*match.Item {
	m, parts, undone := l.m, map[*match.Item][]*match.Item{}, l.m.Undone()
	for _, it := range m.Order() {
		if it.Private() || undone[it.Index] {
			continue
		}
		if parent := m.Parent(it); parent != nil && m.Parent(parent) == nil &&
			(m.Problem(it) == nil || m.Problem(parent) != nil) {
			parts[parent] = append(parts[parent], it)
		}
	}
	return parts
}

func (l Log) row(it *match.Item, parts []*match.Item, undos map[*match.Item]*match.Item) Entry {
	entry := l.entry(it, undos[it])
	for _, part := range parts {
		entry.Parts = append(entry.Parts, l.entry(part, undos[part]))
		entry.Remark.Rule = cmp.Or(entry.Parts[len(entry.Parts)-1].Remark.Rule, entry.Remark.Rule)
	}
	return entry
}

func (l Log) entry(it, undone *match.Item) Entry {
	if !it.Shows(l.reader.Seat) {
		return Entry{Text: l.notice(it)}
	}
	entry := Entry{Text: l.sentence(it), Private: it.Private(), Notes: l.notes(it)}
	if it.Private() && !l.m.Setup().Shows(it.Owner) && !l.practice() {
		entry.Cover = l.summary(it)
	}
	if it.Voidable() && !it.Undoes() && !l.practice() {
		entry.ID = it.Key
	}
	if undone != nil && !it.Undoes() {
		entry.VoidedBy = undone.Key
		entry.Notes = append(entry.Notes, text.New("Undone by %v.", l.author(undone)))
	}
	if it.Action != nil {
		entry.Move, entry.Action = l.m.Current(it).Move, l.m.Current(it).Action
	}
	if err := l.m.Problem(it); err != nil {
		entry.Problem = text.New("No effect: %v.", err)
	} else if it.Action != nil && !l.m.Void(it) {
		entry.Remark, entry.Section = l.view.Remark(it.Key), l.view.Section(it.Key).Name
	}
	return entry
}

func (l Log) notes(it *match.Item) []text.Message {
	if change, amends := it.Change.(*match.Amend); amends && l.rewords(change) {
		return []text.Message{text.New("Was: %v", l.m.Following(it.Target, change.Was).Action.Describe(l.names))}
	}
	if it.Action == nil || l.practice() {
		return nil
	}
	var notes []text.Message
	switch {
	case it.Late:
		notes = append(notes, text.New("Put in later by %v.", l.author(it)))
	case it.Line.Via != trackers.Nobody || it.Line.Host && !l.reader.Lone || it.Line.Display:
		notes = append(notes, text.New("Entered by %v.", l.author(it)))
	}
	if respun(l.m, it) {
		notes = append(notes, text.New("Spun again after an Undo."))
	}
	amends := func(later *match.Item) bool { return later.Target == it && !later.Undoes() && !l.m.Void(later) }
	if slices.ContainsFunc(l.m.Items()[it.Index:], amends) {
		notes = append(notes, text.New("Corrected."))
	}
	return notes
}

// respun reports whether the host rolled for a side whose last roll was undone.
func respun(m *match.Match, it *match.Item) bool {
	if !it.Line.Rolled || it.Action == nil {
		return false
	}
	for _, earlier := range slices.Backward(m.Items()[:it.Index]) {
		if earlier.Action == nil || earlier.Private() || earlier.Line.By != it.Line.By {
			continue
		}
		if earlier.Line.Rolled || !m.Void(earlier) {
			return m.Void(earlier)
		}
	}
	return false
}

// standingUndos maps each void item to the undo that voids it, or that voids the entry that it belongs to.
func standingUndos(m *match.Match) map[*match.Item]*match.Item {
	undos := map[*match.Item]*match.Item{}
	for _, it := range m.Items() {
		if it.Undoes() && !m.Void(it) {
			undos[it.Target] = it
		}
	}
	for _, it := range m.Items() {
		if m.Void(it) && undos[it] == nil {
			undos[it] = undos[m.ParentNamed(it)]
		}
	}
	return undos
}

// Flag is an entry that has no effect, with the reason.
type Flag struct {
	Entry  text.Message `json:"entry"`
	Reason string       `json:"reason"`
}

// Flags lists the entries that no longer apply.
func (l Log) Flags() (flags []Flag) {
	for _, it := range l.m.Order() {
		if err := l.m.Problem(it); err != nil && it.Shows(l.reader.Seat) {
			flags = append(flags, Flag{l.sentence(it), err.Error()})
		}
	}
	return flags
}
