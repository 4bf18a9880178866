// Package perspective is the only way from a match, which holds every secret, to a screen.
package perspective

import (
	"context"
	"encoding/json"
	"slices"

	"hotline/companion/internal/game/log"
	"hotline/companion/internal/game/match"
	"hotline/trackers"
	"hotline/trackers/text"
)

// Perspective is a match as one seat may know it, in one language.
type Perspective struct {
	// View is the tracker's view, or its forecast.
	View trackers.View
	// Stuck says why Hotline cannot take its turn, in a game against it. The table sets it.
	Stuck error

	m       *match.Match
	reader  log.Reader
	printer *text.Printer
	box     trackers.Box
	setup   trackers.Setup
}

// Of returns a seat's perspective. Nobody has the public one.
func Of(m *match.Match, seat trackers.Seat, p *text.Printer) Perspective {
	return Perspective{
		View: m.State().View(seat, p),
		m:    m, reader: log.Reader{Seat: seat, Author: seat}, printer: p, box: m.Game().Box(p), setup: m.Setup().In(p),
	}
}

// OnDisplay returns the perspective for a guest's big screen. Moves entered there count as the
// guest's, if the guest has a seat.
func (p Perspective) OnDisplay(guest trackers.Seat) Perspective {
	p.reader.Author, p.reader.Display = guest, guest == trackers.Nobody
	return p
}

// OnLoneDevice returns the perspective for a host that no other device plays with.
func (p Perspective) OnLoneDevice() Perspective {
	p.reader.Lone = true
	return p
}

// Seat is whose perspective this is.
func (p Perspective) Seat() trackers.Seat { return p.reader.Seat }

// Box is the game's box.
func (p Perspective) Box() trackers.Box { return p.box }

// Setup is the seats, names and options. It is not to be changed.
func (p Perspective) Setup() trackers.Setup { return p.setup }

// RecordedSetup is Setup with the default names in English, as a move must have them.
func (p Perspective) RecordedSetup() trackers.Setup { return p.m.Setup() }

// Log is the seat's log.
func (p Perspective) Log() log.Log { return log.New(p.m, p.reader, p.View, p.box, p.setup.Names) }

// Abandoned reports whether the game was given up.
func (p Perspective) Abandoned() bool { return p.m.Abandoned() }

// Agreed reports whether a seat has agreed to reveal its secrets.
func (p Perspective) Agreed(seat trackers.Seat) bool { return p.m.Agreed(seat) }

// Person is the name of whoever plays a seat, or empty.
func (p Perspective) Person(seat trackers.Seat) string { return p.m.Person(seat).Name }

// Seen returns the key of the last public move, or "" if there is none.
func (p Perspective) Seen() string { return p.m.Seen() }

// Begun reports whether a public move of the game's own has been made.
func (p Perspective) Begun() bool {
	return slices.ContainsFunc(p.m.Items(), func(it *match.Item) bool { return it.Action != nil && !it.Private() })
}

// Before is the seat's view of the game just before one of its entries.
func (p Perspective) Before(id string) (trackers.View, bool) {
	it := p.m.Lookup(p.Seat(), id)
	if it == nil {
		return nil, false
	}
	state, err := p.m.StateBefore(it)
	if err != nil {
		return nil, false
	}
	return state.View(p.Seat(), p.printer), true
}

// Forecast waits for the view's slow answers, if it has any.
func (p Perspective) Forecast(ctx context.Context) (_ Perspective, err error) {
	if slow, ok := p.View.(trackers.Forecaster); ok {
		p.View, err = slow.Forecast(ctx)
	}
	return p, err
}

// Facts is the view as a line of JSON, with the log's flags under "flagged" if there are any,
// and with why Hotline is Stuck if it is.
func (p Perspective) Facts() ([]byte, error) {
	more := map[string]any{}
	if flags := p.Log().Flags(); len(flags) > 0 {
		more["flagged"] = flags
	}
	if p.Stuck != nil {
		more["stuck"] = p.Stuck.Error()
	}
	data, err := json.Marshal(p.View.Facts())
	if err == nil && len(more) > 0 {
		var facts map[string]json.RawMessage
		err = json.Unmarshal(data, &facts)
		for key, fact := range facts {
			more[key] = fact
		}
		if err == nil {
			data, err = json.Marshal(more)
		}
	}
	return append(data, '\n'), err
}
