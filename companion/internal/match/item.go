package match

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"hotline/companion/internal/record"
	"hotline/trackers"
)

// MaxID is the length of the longest move id, in bytes.
const MaxID = 128

// reserved starts the keys that no record or phone may use as an id.
const reserved = "~"

// item is a line of the record that has been checked and linked to the others.
type item struct {
	line  record.Line
	index int
	// key names the item. A private one's includes its owner, so that another
	// seat cannot find it by using the same id.
	key string
	// owner alone sees the item. It is Nobody for a public one.
	owner trackers.Seat
	// rank counts the items of this owner, from 1.
	rank   int
	sealed bool

	action trackers.Action // of a game's move, as first entered
	change change          // of a table's move
	target *item           // of an undo or an amend
	before *item
}

func (it *item) private() bool { return it.owner != trackers.Nobody }

func (it *item) shows(seat trackers.Seat) bool { return !it.private() || it.owner == seat }

// admit checks a line against those before it, and appends it.
func (m *Match) admit(line record.Line) error {
	if err := m.checkEnvelope(&line); err != nil {
		return err
	}
	it := &item{line: line, index: len(m.items)}
	if err := m.interpret(it); err != nil {
		return err
	}
	if line.Before != "" {
		if it.action == nil {
			return fmt.Errorf(`%q cannot have a "before"`, line.Do)
		}
		var err error
		if it.before, err = m.find(line, line.Before); err != nil {
			return err
		}
	}
	m.name(it)
	if first, taken := m.byKey[it.key]; taken {
		if bytes.Equal(first.line.Bytes(), it.line.Bytes()) {
			return trackers.ErrRepeat
		}
		return fmt.Errorf("the id %q is already that of another move", line.ID)
	}
	m.items, m.byKey[it.key] = append(m.items, it), it
	return nil
}

func (m *Match) checkEnvelope(line *record.Line) (err error) {
	switch {
	case len(m.items) >= MaxLines:
		return ErrFull
	case len(line.ID) > MaxID:
		return fmt.Errorf("an id is at most %d characters long", MaxID)
	case strings.HasPrefix(line.ID, reserved):
		return fmt.Errorf("an id cannot start with %q", reserved)
	}
	if line.Via, err = m.seat(line.Via); err != nil {
		return err
	}
	line.Move, err = m.withSeats(line.Move)
	if line.Via == line.By {
		line.Via = trackers.Nobody
	}
	return err
}

// interpret reads the line as a move of the table's or else of the game's.
func (m *Match) interpret(it *item) (err error) {
	if it.change = newChange(it.line.Do); it.change != nil {
		if err := it.line.Decode(it.change); err != nil {
			return fmt.Errorf("%s: %w", it.line.Do, err)
		}
		return it.change.check(m, it)
	}
	if it.action, err = m.game.Read(it.line.Move); err != nil {
		return err
	}
	if it.action.Secrecy() == trackers.Public {
		return nil
	}
	it.owner, it.sealed = it.line.By, it.action.Secrecy() == trackers.Sealed
	if it.owner == trackers.Nobody || it.line.Author() != it.owner {
		return ErrNotYours
	}
	return nil
}

// ErrNotYours refuses a private move that is not entered by its own seat.
var ErrNotYours = errors.New("a private move can only be entered by its own seat")

// name gives the item a key that tells nothing of other seats' private moves.
func (m *Match) name(it *item) {
	it.rank = 1
	if last := m.last(it.owner); last != nil {
		it.rank += last.rank
	}
	id := it.line.ID
	switch {
	case id == "" && it.private():
		id = fmt.Sprint(reserved, "own", it.rank) // never mistaken for a public one
	case id == "":
		id = fmt.Sprint(reserved, it.rank)
	}
	it.key = keyOf(it.owner, id)
}

func keyOf(owner trackers.Seat, id string) string {
	if owner == trackers.Nobody {
		return id
	}
	return reserved + string(owner) + reserved + id
}

// last is the latest item of an owner, or nil.
func (m *Match) last(owner trackers.Seat) *item {
	for i := len(m.items) - 1; i >= 0; i-- {
		if m.items[i].owner == owner {
			return m.items[i]
		}
	}
	return nil
}

// lookup finds an item by its id or key, among those that a seat can see.
func (m *Match) lookup(seat trackers.Seat, id string) *item {
	for _, key := range []string{keyOf(seat, id), id} {
		if it := m.byKey[key]; it != nil && it.shows(seat) {
			return it
		}
	}
	return nil
}

// find resolves a line's reference to an earlier one. Another seat's private
// move gets the same error as one that does not exist.
func (m *Match) find(from record.Line, id string) (*item, error) {
	readers := []trackers.Seat{from.Author()}
	if from.Author() == trackers.Nobody && !from.Host {
		readers = m.known // a file need not say who undid a move
	}
	for _, seat := range readers {
		if it := m.lookup(seat, id); it != nil {
			return it, nil
		}
	}
	return nil, fmt.Errorf("no earlier move %q is public or your own", id)
}
