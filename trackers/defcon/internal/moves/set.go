package moves

import (
	"cmp"
	"errors"
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/internal/english"
)

// Set copies some of a power's markers from the real board, which is the truth.
type Set struct {
	Side
	Territories *int  `json:"territories,omitempty"`
	Reputation  *int  `json:"reputation,omitempty"`
	Aggression  *int  `json:"aggression,omitempty"`
	Capitals    *int  `json:"capitals,omitempty"`
	Blessing    *bool `json:"blessing,omitempty"`
}

// Empty reports whether no marker is copied.
func (s Set) Empty() bool { return s == Set{Side: s.Side} }

func (Set) do() string { return "set" }

func (s Set) check() error {
	if s.Empty() {
		return errors.New("give at least one of territories, reputation, aggression, capitals and blessing")
	}
	return cmp.Or(
		checkMarker("territories", s.Territories, 0, board.AllTerritories),
		checkMarker("reputation", s.Reputation, 1, int(board.TopRow)),
		checkMarker("aggression", s.Aggression, 0, board.NukeAggression),
		checkMarker("capitals", s.Capitals, 0, board.AllCapitals),
	)
}

func checkMarker(field string, value *int, least, most int) error {
	if value == nil {
		return nil
	}
	return checkRange(field, *value, least, most)
}

func (s Set) apply(b *board.Board) {
	p := b.Power(s.By)
	if s.Territories != nil {
		b.SetTerritories(p, *s.Territories)
	}
	if s.Reputation != nil {
		p.Reputation = b.Snap(board.Row(*s.Reputation))
	}
	if s.Aggression != nil {
		b.SetAggression(p, *s.Aggression)
	}
	if s.Capitals != nil {
		p.Capitals = *s.Capitals
	}
	if s.Blessing != nil {
		p.Blessed = *s.Blessing
	}
}

// Sentence is the copy's line in the log.
func (s Set) Sentence(names trackers.Names) string {
	var markers []string
	if s.Territories != nil {
		markers = append(markers, english.Count(*s.Territories, "territory"))
	}
	if s.Reputation != nil {
		markers = append(markers, fmt.Sprintf("reputation row %d (%s)", *s.Reputation, board.Row(*s.Reputation).State()))
	}
	if s.Aggression != nil {
		markers = append(markers, fmt.Sprintf("aggression %d", *s.Aggression))
	}
	if s.Capitals != nil {
		markers = append(markers, english.Count(*s.Capitals, "Capital"))
	}
	switch {
	case s.Blessing == nil:
	case *s.Blessing:
		markers = append(markers, "Blessing")
	default:
		markers = append(markers, "no Blessing")
	}
	return fmt.Sprintf("%s's markers are set to %s.", names.Of(s.By), english.And(markers))
}
