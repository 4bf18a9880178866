package seating

import (
	"slices"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/text"
)

// Seats is a seating together with its game, and with the devices that are connected.
// With no Game it has no seats.
type Seats struct {
	Seating
	Game      *match.Match
	Connected func(pairing.Device) bool
}

// All lists the game's present seats.
func (s Seats) All() []trackers.Seat {
	if s.Game == nil {
		return nil
	}
	return s.Game.Setup().Seats
}

// Holder is the device that has a seat, if any.
func (s Seats) Holder(seat trackers.Seat) pairing.Device { return s.Seats[seat].Device }

// Of lists a device's seats. Only the host can have several.
func (s Seats) Of(device pairing.Device) []trackers.Seat {
	return slices.DeleteFunc(slices.Clone(s.All()), func(seat trackers.Seat) bool {
		return device == "" || s.Holder(seat) != device
	})
}

// First is the first seat of a device, or Nobody.
func (s Seats) First(device pairing.Device) trackers.Seat {
	return append(s.Of(device), trackers.Nobody)[0]
}

// Lost is the seat that was handed from a device to another, or Nobody.
func (s Seats) Lost(device pairing.Device) trackers.Seat {
	for _, seat := range s.All() {
		if held := s.Seats[seat]; held.Former == device && held.Device != "" {
			return seat
		}
	}
	return trackers.Nobody
}

// Empty reports whether no device has a seat.
func (s Seats) Empty() bool {
	return !slices.ContainsFunc(s.All(), func(seat trackers.Seat) bool { return s.Holder(seat) != "" })
}

// Free reports whether a device may take a seat without asking. In a game with
// secrets, a seat that has been taken is not free even if it has entered nothing,
// because whether it has is itself a secret.
func (s Seats) Free(seat trackers.Seat, device pairing.Device) bool {
	held := s.Seats[seat]
	if s.Game.IsComputer(seat) {
		return false
	}
	if held.Reserved {
		return held.Device != device
	}
	return held.Device == "" && (held.Offered || held.Former == device || !s.MayHaveSecrets(seat))
}

// MayHaveSecrets reports whether anyone can have made a private entry for a seat.
func (s Seats) MayHaveSecrets(seat trackers.Seat) bool {
	held, taken := s.Seats[seat]
	return s.Game.IsComputer(seat) || taken && !held.Reserved && s.Game.Box().Secret != ""
}

// Awaited lists the seats whose agreement a reveal still needs.
func (s Seats) Awaited() []trackers.Seat {
	return slices.DeleteFunc(slices.Clone(s.All()), func(seat trackers.Seat) bool {
		return !s.MayHaveSecrets(seat) || s.Game.Agreed(seat)
	})
}

// KnowsAll reports whether the record can hold nothing that is secret from a seat. It counts removed seats too.
func (s Seats) KnowsAll(seat trackers.Seat) bool {
	return !slices.ContainsFunc(s.Game.Known(), func(other trackers.Seat) bool {
		return other != seat && s.MayHaveSecrets(other) && !slices.Contains(s.Game.Setup().Shown, other)
	})
}

// Status says who has a seat.
type Status int

// The statuses of a seat.
const (
	Free      Status = iota
	Mine             // on this device
	OnHost           // on the host's device
	Connected        // on a phone that is connected
	Away             // on a phone that is asleep or gone
	Locked           // on no device, but it may hold secrets
	Computer         // played by Hotline
)

// Message returns the status as players read it.
func (s Status) Message() text.Message {
	return [...]text.Message{
		Free: text.New("seat|free"), Mine: text.New("this device"), OnHost: text.New("on the host"),
		Connected: text.New("connected"), Away: text.New("phone asleep"), Locked: text.New("a player has gone|left"),
		Computer: text.New("seat|computer"),
	}[s]
}

func (s Status) String() string { return s.Message().String() }

// Status is what a device is told of a seat.
func (s Seats) Status(seat trackers.Seat, device pairing.Device) Status {
	switch holder := s.Holder(seat); {
	case s.Game.IsComputer(seat):
		return Computer
	case s.Free(seat, device):
		return Free
	case holder == "":
		return Locked
	default:
		return StatusOf(holder, device, s.Connected)
	}
}

// StatusOf is what a device is told of a seat that any device may take while it has no holder.
func StatusOf(holder, device pairing.Device, connected func(pairing.Device) bool) Status {
	switch {
	case holder == "":
		return Free
	case holder == device:
		return Mine
	case holder == pairing.Host:
		return OnHost
	case connected(holder):
		return Connected
	default:
		return Away
	}
}
