package move

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hotline/trackers"
)

// MostTargets bounds an announcement, well above the carriers in one hand.
const MostTargets = 12

// Out eliminates a player by hand, for one who keeps their population cards.
type Out struct {
	public
	By trackers.Seat `json:"-"`
	// Peacefully is by propaganda, which earns no final retaliation.
	Peacefully bool `json:"peacefully,omitempty"`
}

// Sentence implements trackers.Action.
func (o Out) Sentence(names trackers.Names) string {
	if o.Peacefully {
		return names.Of(o.By) + " is marked out, beaten by propaganda."
	}
	return names.Of(o.By) + " is marked out."
}

// Move implements Action.
func (o Out) Move() trackers.Move { return trackers.NewMove(o.By, "out", o) }

func (Out) check() error { return nil }

// Announce names a target for each carrier of a final retaliation, in firing order.
type Announce struct {
	public
	By      trackers.Seat   `json:"-"`
	Targets []trackers.Seat `json:"targets"`
}

// Sentence implements trackers.Action.
func (a Announce) Sentence(names trackers.Names) string {
	return fmt.Sprintf("%s aims a final retaliation at %s.", names.Of(a.By), InOrder(names, a.Targets))
}

// Move implements Action.
func (a Announce) Move() trackers.Move { return trackers.NewMove(a.By, "announce", a) }

func (a Announce) check() error {
	if len(a.Targets) == 0 || len(a.Targets) > MostTargets {
		return fmt.Errorf(`"targets" must list from 1 to %d players`, MostTargets)
	}
	if slices.Contains(a.Targets, a.By) {
		return errors.New(`"targets" must name other players`)
	}
	return nil
}

// InOrder lists seats by name: "Bo, then Cy".
func InOrder(names trackers.Names, seats []trackers.Seat) string {
	named := make([]string, len(seats))
	for i, seat := range seats {
		named[i] = names.Of(seat)
	}
	return strings.Join(named, ", then ")
}

// Retire ends a final retaliation.
type Retire struct {
	public
	By trackers.Seat `json:"-"`
}

// Sentence implements trackers.Action.
func (r Retire) Sentence(names trackers.Names) string {
	return names.Of(r.By) + " ends their final retaliation."
}

// Move implements Action.
func (r Retire) Move() trackers.Move { return trackers.NewMove(r.By, "retire", r) }

func (Retire) check() error { return nil }
