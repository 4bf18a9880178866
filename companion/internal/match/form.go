package match

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"hotline/trackers"
)

// form is a game's move as it reads after any amendments.
type form struct {
	move   trackers.Move
	action trackers.Action
}

// amended is a move as it reads after the lines admitted so far.
func (m *Match) amended(target *item) form {
	for _, it := range slices.Backward(m.items[target.index:]) {
		change, amends := it.root.change.(*amend)
		switch {
		case !amends || it.root.target != target:
		case it.undoes():
			return m.reamended(target)
		default:
			return change.now
		}
	}
	return form{target.line.Move, target.action}
}

// reamended applies afresh those of a move's amendments that stand.
func (m *Match) reamended(target *item) form {
	current, void := form{target.line.Move, target.action}, m.voided()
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
