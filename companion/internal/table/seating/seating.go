// Package seating knows which device holds each seat of a game, and who may move a seat to another.
//
// The record has the last word. It shows which seats have secrets and how often each has
// been handed over, so a seating that is lost or out of date opens none of them.
package seating

import (
	"maps"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/names"
	"hotline/companion/internal/game/recast"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
)

// Seating maps one game's seats to devices. A seat never taken is not in it. It is never changed in place.
type Seating struct {
	Seats map[trackers.Seat]Holding `json:"seats"`
	// Covered is set while the host's device has been told to hide its seats.
	Covered bool `json:"covered,omitempty"`
	// StartedBy is the command that started the game, if one did.
	StartedBy CommandID `json:"started_by,omitzero"`

	// Offered and CopyOf are only read, from older files. Fit turns them into offered holdings.
	Offered bool          `json:"offered,omitempty"`
	CopyOf  trackers.Seat `json:"copy_of,omitempty"`
}

// CommandID names a command that was carried out, in case it is sent again.
type CommandID struct {
	Device pairing.Device `json:"device"`
	ID     string         `json:"id"`
}

// Holding says which device has a seat.
type Holding struct {
	Device pairing.Device `json:"device,omitempty"`
	// Former is the device that had the seat before, and left it or lost it.
	Former pairing.Device `json:"former,omitempty"`
	// Handovers is the seat's number of handovers when this holding was saved. If the record has more,
	// the holding is out of date.
	Handovers int `json:"handovers,omitempty"`
	// Reserved marks a seat kept from the last game for a phone that has not been
	// heard from since. It holds no secret yet, and that player may have gone home.
	Reserved bool `json:"reserved,omitempty"`
	// Offered marks a seat that the host has left free with its secrets. The log says when it is taken.
	Offered bool `json:"offered,omitempty"`
	// Unlogged marks a seat that was handed over while its game was on the shelf.
	// The game's log is told when the game is resumed.
	Unlogged bool `json:"unlogged,omitempty"`
	// Guessed is set if the phone was assumed to belong to the seat's person. That is wrong if its
	// player tapped the wrong seat.
	Guessed bool `json:"guessed,omitempty"`
}

// With returns the seating with one holding replaced.
func (s Seating) With(seat trackers.Seat, held Holding) Seating {
	seats := map[trackers.Seat]Holding{}
	maps.Copy(seats, s.Seats)
	s.Seats, seats[seat] = seats, held
	return s
}

// Given returns the seating after a seat has gone to a device, or to none.
func (s Seating) Given(seat trackers.Seat, device pairing.Device) Seating {
	for other, held := range s.Seats {
		if held.Device == device && device.IsPhone() && other != seat {
			// A phone can have only one seat. Its other seat has been removed from the game, but an
			// undo could bring that back.
			s = s.With(other, Holding{Former: device, Handovers: held.Handovers})
		}
	}
	was := s.Seats[seat]
	taken := Holding{Device: device, Handovers: was.Handovers}
	if was.Device != device && !was.Reserved {
		taken.Former = was.Device
	}
	return s.With(seat, taken)
}

// Followed returns a saved game's seating after a seat's player has moved to another device. If that is a phone which
// already has a seat in the game, neither device gets the seat, and its player has to ask for it.
func (s Seating) Followed(seat trackers.Seat, to pairing.Device) Seating {
	was := s.Seats[seat]
	next := Holding{
		Device: to, Former: was.Device, Handovers: was.Handovers, Reserved: was.Reserved, Unlogged: !was.Reserved,
	}
	switch {
	case to.IsPhone() && s.Includes(to):
		next = Holding{}
	case was.Device == "":
		next.Device, next.Former = "", to
	}
	return s.With(seat, next)
}

// Includes reports whether a device has a seat.
func (s Seating) Includes(device pairing.Device) bool {
	for _, held := range s.Seats {
		if held.Device == device {
			return true
		}
	}
	return false
}

// HasPhones reports whether a phone has a seat, or has had one.
func (s Seating) HasPhones() bool {
	for _, held := range s.Seats {
		if held.Device.IsPhone() || held.Former.IsPhone() {
			return true
		}
	}
	return false
}

// Imported is the seating of a record from a file: each seat that may have secrets in it gets the same holding.
// That is every seat, unless the record is a copy with no moves added since.
func Imported(m *match.Match, held Holding) (s Seating) {
	for _, seat := range m.Known() {
		if m.IsComputer(seat) {
			continue
		}
		if m.Box().Secret != "" && (!m.IsCopy() || m.PlayedOn() || seat == m.CopyOf() || m.Used(seat)) {
			held.Handovers = m.Handovers(seat)
			s = s.With(seat, held)
		}
	}
	return s
}

// Fit returns a saved seating without the holdings that the record contradicts. Those seats go to keeper, or to no
// device if keeper is empty.
func (s Seating) Fit(m *match.Match, keeper pairing.Device) Seating {
	fitted := Seating{Covered: s.Covered, StartedBy: s.StartedBy}
	for _, seat := range m.Known() {
		held, taken := s.holdingOf(seat)
		if !taken && s.Offered && (s.CopyOf == trackers.Nobody || s.CopyOf == seat) {
			held, taken = Holding{Offered: true}, true
		}
		if m.Box().Secret != "" && (held.Handovers < m.Handovers(seat) || (!taken || held.Reserved) && m.Used(seat)) {
			held, taken = Holding{Device: keeper, Handovers: m.Handovers(seat)}, true
		}
		if taken && !m.IsComputer(seat) {
			fitted = fitted.With(seat, held)
		}
	}
	return fitted
}

// holdingOf returns a seat's holding. It finds it even if the seat's id has been made anonymous in the record and not
// in the seating, or the other way round.
func (s Seating) holdingOf(seat trackers.Seat) (Holding, bool) {
	if held, taken := s.Seats[seat]; taken {
		return held, true
	}
	for other, held := range s.Seats {
		if other == recast.Anonymous(seat) || seat == recast.Anonymous(other) {
			return held, true
		}
	}
	return Holding{}, false
}

// Without returns the seating with a person's name taken out: a seat that has the name as its id gets an anonymous id.
func (s Seating) Without(name string) Seating {
	for seat, held := range s.Seats {
		if names.Same(string(seat), name) {
			s = s.With(recast.Anonymous(seat), held)
			delete(s.Seats, seat)
		}
	}
	return s
}
