package match

import (
	"encoding/json"
	"errors"
	"fmt"
)

// undo voids a move. Redo is an undo of the undo.
type undo struct {
	Move string `json:"move"`

	restores bool // it is a redo
}

func (c *undo) check(m *Match, it *item) error {
	if err := m.aim(it, c.Move); err != nil {
		return err
	}
	if !it.target.voidable() {
		return fmt.Errorf("a %s cannot be undone", it.target.line.Do)
	}
	earlier, chained := it.target.change.(*undo)
	it.root, c.restores = it.target.root, chained && !earlier.restores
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

func (c *undo) sentence(m *Match, it *item, author string) string {
	if c.restores {
		return fmt.Sprintf("%s restored: %s", author, m.sentence(it.root))
	}
	return fmt.Sprintf("%s undid: %s", author, m.sentence(it.root))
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
	var err error
	c.was = m.amended(it.target)
	c.now, err = m.revise(c.was, c.With)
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
