// Package room has what the screens share: the Device that each is given, the Page that
// each returns, and the paths by which they link to each other.
package room

import (
	"slices"

	"hotline/companion/internal/game/record"
	"hotline/companion/internal/library/stats"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Device is what every screen of a game is given: all that one device may know at one
// moment, and the printer for its language. It cannot change the table.
type Device struct {
	table.DeviceView
	*text.Printer
	// Display is set if the device shows the public view in place of a seat's, and
	// Television if it does so as a picture for the whole table.
	Display, Television bool
	// InApp is set in the app, which can open a second window.
	InApp bool
}

// Seated reports whether the device shows a seat.
func (d Device) Seated() bool { return d.HasGame && d.Seat() != trackers.Nobody }

// Picking reports whether the device has yet to choose a seat or the public view.
func (d Device) Picking() bool { return d.HasGame && !d.Seated() && !d.Display }

// Acts reports whether the device can enter moves.
func (d Device) Acts() bool { return d.Seated() || d.HasGame && d.ActsForTable }

// Practising reports whether the game is against Hotline.
func (d Device) Practising() bool { return d.HasGame && d.Setup().Practice.On() }

// Invites reports whether the device can bring phones to the table.
func (d Device) Invites() bool { return d.Host && !d.Solo }

// Home is the page that the device starts on.
func (d Device) Home() string {
	switch {
	case d.Lobby != nil && (!d.HasGame || d.Picking() && !d.Host):
		return LobbyPage
	case !d.HasGame:
		return ShelfPage
	case d.Picking():
		return CoverPage
	default:
		return d.View.Tabs()[0].Page
	}
}

// Mine lists the seats that the device holds.
func (d Device) Mine() (seats []trackers.Seat) {
	for _, place := range d.Seats {
		if place.Status == seating.Mine {
			seats = append(seats, place.Seat)
		}
	}
	return seats
}

// AnyFree reports whether a seat is free.
func (d Device) AnyFree() bool {
	return slices.ContainsFunc(d.Seats, func(place table.SeatInfo) bool { return place.Status == seating.Free })
}

// Place finds a seat by its id.
func (d Device) Place(seat string) (table.SeatInfo, bool) {
	for _, place := range d.Seats {
		if string(place.Seat) == seat {
			return place, true
		}
	}
	return table.SeatInfo{}, false
}

// NameOf is a seat's name.
func (d Device) NameOf(seat trackers.Seat) string { return d.Setup().Names.Of(seat) }

// History returns the past games. It gives the cause of a failure to the host alone, since that names a path.
func (d Device) History() (*stats.History, error) {
	past, err := d.Library.History()
	if err != nil && !d.Host {
		err = text.Errorf("The host cannot read its saved games.")
	}
	return past, err
}

// Send is the tap that sends a move of the table's, or a command.
func (d Device) Send(do string, fields any) screen.Tap {
	return d.SendMove(trackers.NewMove(trackers.Nobody, do, fields))
}

// SendMove is the tap that sends a ready-made move.
func (d Device) SendMove(move trackers.Move) screen.Tap {
	return screen.Tap{Send: string(record.Line{Move: move, Stamp: record.Stamp{Game: d.Game}}.Stamped())}
}

// Gather is the tap that takes a step in the lobby.
func (d Device) Gather(step string, command table.Command) screen.Tap {
	command.Step = step
	return d.Send(table.Gather, command)
}

// Prefer is the tap that sets the device's preferences.
func (d Device) Prefer(wanted pairing.Preferences) screen.Tap {
	return d.Send(table.Prefer, table.Command{Preferences: wanted})
}
