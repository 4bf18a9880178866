package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotline/trackers"
)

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

// options replaces some options, from the first move on.
type options struct {
	Set map[string]json.RawMessage `json:"set"`
}

func (c *options) check(m *Match, it *item) error {
	if len(c.Set) == 0 {
		return errors.New(`options: "set" must name an option`)
	}
	for _, option := range m.box.Options {
		if _, set := c.Set[option.Key]; set && option.AtStart {
			return fmt.Errorf("the option %q is chosen when a game starts", option.Key)
		}
	}
	return m.trial(c, it)
}

func (c *options) apply(o *outcome, _ *item) { maps.Copy(o.setup.Options, c.Set) }

func (c *options) sentence(m *Match, _ *item, author string) string {
	var settings []string
	for _, option := range m.box.Options {
		if _, set := c.Set[option.Key]; set {
			settings = append(settings, fmt.Sprintf("%s to “%s”", option.Label, option.Values[Chosen(option, c.Set)].Label))
		}
	}
	if len(settings) == 0 {
		return author + " updated the set-up."
	}
	return fmt.Sprintf("%s set %s.", author, strings.Join(settings, " and "))
}

// Chosen is the index of the value that an option has among the given ones.
func Chosen(option trackers.Option, set map[string]json.RawMessage) int {
	return max(0, slices.IndexFunc(option.Values, func(value trackers.Value) bool {
		return string(value.JSON) == string(set[option.Key])
	}))
}

// trial asks the game whether it would accept a setting.
func (m *Match) trial(s setting, it *item) error {
	arranged := m.arrange()
	s.apply(&arranged, it)
	_, err := m.game.Replay(arranged.setup, nil)
	return err
}

// reveal is a seat's agreement to show its secrets.
type reveal struct {
	// All says that nobody else's agreement is needed, as with seats never taken.
	All bool `json:"all"`
}

func (*reveal) check(m *Match, _ *item) error {
	if m.box.Secret == "" {
		return fmt.Errorf("%s has no secrets to reveal", m.box.Title)
	}
	return nil
}

func (c *reveal) apply(o *outcome, it *item) {
	o.agreed = append(o.agreed, it.line.Author())
	waiting := slices.ContainsFunc(o.setup.Seats, func(seat trackers.Seat) bool { return !slices.Contains(o.agreed, seat) })
	o.setup.Revealed = o.setup.Revealed || c.All || !waiting
}

func (c *reveal) sentence(_ *Match, _ *item, author string) string {
	if c.All {
		return author + " agreed to reveal, and the secrets are now open."
	}
	return author + " agreed to reveal the secrets."
}

// abandon gives a game up, so that it can be exported with its secrets.
type abandon struct{}

func (*abandon) check(*Match, *item) error { return nil }

func (*abandon) apply(o *outcome, _ *item) { o.abandoned = true }

func (*abandon) sentence(_ *Match, _ *item, author string) string {
	return author + " abandoned the game. The host can now export it, secrets included."
}
