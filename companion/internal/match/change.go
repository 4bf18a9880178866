package match

// change is a move of the table's, which no tracker sees.
type change interface {
	// check links the move to those before it, or refuses it.
	check(*Match, *item) error
	// sentence is its line in the log, given who made it.
	sentence(m *Match, it *item, author string) string
}

// setting is a change to the setup.
type setting interface {
	apply(o *outcome, it *item)
}

// OfTable reports whether a kind of move is the table's, and not a game's.
func OfTable(do string) bool { return newChange(do) != nil }

func newChange(do string) change {
	switch do {
	case "undo":
		return &undo{}
	case "amend":
		return &amend{}
	case "options":
		return &options{}
	case "seats":
		return &seats{}
	case "rename":
		return &rename{}
	case "handover":
		return &handover{}
	case "reveal":
		return &reveal{}
	case "abandon":
		return &abandon{}
	}
	return nil
}

// trial asks the game whether it would accept a setting.
func (m *Match) trial(s setting, it *item) error {
	arranged := m.arrange()
	s.apply(&arranged, it)
	_, err := m.game.Replay(arranged.setup, nil)
	return err
}
