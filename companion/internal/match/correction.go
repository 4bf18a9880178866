package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"hotline/trackers"
)

// undo voids a move. Redo is an undo of the undo.
type undo struct {
	Move string `json:"move"`
}

func (c *undo) check(m *Match, it *item) error {
	if err := m.aim(it, c.Move); err != nil {
		return err
	}
	if !it.target.voidable() {
		return fmt.Errorf("a %s cannot be undone", it.target.line.Do)
	}
	return nil
}

// voidable is false for what cannot be taken back once it is told.
func (it *item) voidable() bool {
	switch it.change.(type) {
	case *handover, *reveal, *abandon:
		return false
	}
	return true
}

func (*undo) sentence(m *Match, it *item, author string) string {
	voids := true
	root := it.target
	for ; root.undoes(); root = root.target {
		voids = !voids
	}
	if voids {
		return fmt.Sprintf("%s undid: %s", author, m.sentence(root))
	}
	return fmt.Sprintf("%s restored: %s", author, m.sentence(root))
}

func (it *item) undoes() bool {
	_, is := it.change.(*undo)
	return is
}

// amend replaces fields of a game's move. A null removes one.
type amend struct {
	Move string                     `json:"move"`
	With map[string]json.RawMessage `json:"with"`

	was, now form // as they were when the amendment was made
}

func (c *amend) check(m *Match, it *item) error {
	if err := m.aim(it, c.Move); err != nil {
		return err
	}
	if it.target.action == nil {
		return fmt.Errorf("a move that does %q can be undone but not amended", it.target.line.Do)
	}
	if len(c.With) == 0 {
		return errors.New(`amend needs a "with" that names a field`)
	}
	was := m.amended(it.target, m.voided())
	now, err := m.revise(was, c.With)
	c.was, c.now = was, now
	return err
}

// sentence keeps a sealed move's numbers out even of its owner's log, which a
// neighbour may glimpse.
func (c *amend) sentence(m *Match, it *item, author string) string {
	now := c.now.action.Sentence(m.setup.Names)
	if changed := changes(c.was.move, c.now.move); changed != "" && !it.sealed && c.former(m) == "" {
		return fmt.Sprintf("%s corrected an entry (%s): %s", author, changed, now)
	}
	return fmt.Sprintf("%s corrected an entry to: %s", author, now)
}

// former is the entry's old sentence, or empty if that has not changed.
func (c *amend) former(m *Match) string {
	if was := c.was.action.Sentence(m.setup.Names); was != c.now.action.Sentence(m.setup.Names) {
		return was
	}
	return ""
}

// aim points an undo or an amend at its target, and hides it where that is hidden.
func (m *Match) aim(it *item, id string) (err error) {
	if id == "" {
		return fmt.Errorf(`%s needs the id of a "move"`, it.line.Do)
	}
	if it.target, err = m.find(it.line, id); err != nil {
		return err
	}
	it.owner, it.sealed = it.target.owner, it.target.sealed
	return nil
}

// form is a game's move as it reads after any amendments.
type form struct {
	move   trackers.Move
	action trackers.Action
}

// amended applies to a move those of its amendments that stand.
func (m *Match) amended(target *item, void []bool) form {
	current := form{target.line.Move, target.action}
	for _, it := range m.items[target.index:] {
		if change, amends := it.change.(*amend); amends && it.target == target && !void[it.index] {
			if revised, err := m.revise(current, change.With); err == nil {
				current = revised
			}
		}
	}
	return current
}

func (m *Match) revise(was form, with map[string]json.RawMessage) (form, error) {
	move, err := merge(was.move, with)
	if err == nil {
		move, err = m.withSeats(move)
	}
	if err != nil {
		return was, err
	}
	action, err := m.game.Read(move)
	switch {
	case err != nil:
		return was, err
	case action.Secrecy() != was.action.Secrecy(), action.Secrecy() != trackers.Public && move.By != was.move.By:
		return was, errors.New("a correction cannot change who may see an entry: void it and enter it again")
	}
	return form{move, action}, nil
}

func merge(move trackers.Move, with map[string]json.RawMessage) (trackers.Move, error) {
	fields := map[string]json.RawMessage{}
	maps.Copy(fields, move.Fields)
	move.Fields = fields
	for key, value := range with {
		switch {
		case key == "by" && json.Unmarshal(value, &move.By) != nil, key == "do" && json.Unmarshal(value, &move.Do) != nil:
			return move, errors.New(`"by" and "do" must be words in quotes`)
		case key == "by" || key == "do" || string(value) == "null":
			delete(fields, key)
		default:
			fields[key] = value
		}
	}
	return move, nil
}
