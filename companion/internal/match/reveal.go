package match

import (
	"fmt"
	"slices"

	"hotline/trackers"
)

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
	if author := it.line.Author(); !slices.Contains(o.agreed, author) {
		o.agreed = append(o.agreed, author)
	}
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
