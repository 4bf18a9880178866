package table

import (
	"hotline/trackers"
	"hotline/trackers/text"
)

// seating maps one game's seats to devices. A seat never taken is not in it.
type seating struct {
	Seats map[trackers.Seat]holding `json:"seats"`
	// Offered is set for a record opened with its secrets in free seats.
	Offered bool `json:"offered,omitempty"`
	// CopyOf is set if that record had the secrets of this seat alone.
	CopyOf trackers.Seat `json:"copy_of,omitempty"`
	// StartedBy is the command that started the game, if one did.
	StartedBy commandID `json:"started_by,omitzero"`
}

// holding says which device has a seat.
type holding struct {
	Device Device `json:"device,omitempty"`
	// Former is the device that had the seat before, and left it or lost it.
	Former Device `json:"former,omitempty"`
	// Reserved marks a seat kept from the last game for a phone that has not been
	// heard from since. It holds no secret yet, and that player may have gone home.
	Reserved bool `json:"reserved,omitempty"`
	// Unlogged marks a seat that was handed over while its game was on the shelf.
	// The game's log is told when the game is resumed.
	Unlogged bool `json:"unlogged,omitempty"`
}

// with returns the seating after a seat has gone to a device, or to none.
func (s seating) with(seat trackers.Seat, device Device) seating {
	seats := map[trackers.Seat]holding{}
	for other, held := range s.Seats {
		if held.Device == device && device.isPhone() {
			// A phone has one seat. Its old one was removed, but an undo could bring that back.
			held = holding{Former: device}
		}
		seats[other] = held
	}
	taken := holding{Device: device}
	if was := s.Seats[seat]; was.Device != device && !was.Reserved {
		taken.Former = was.Device
	}
	seats[seat] = taken
	s.Seats = seats
	return s
}

// includes reports whether a device has a seat.
func (s seating) includes(device Device) bool {
	for _, held := range s.Seats {
		if held.Device == device {
			return true
		}
	}
	return false
}

func (t *Table) seating() seating { return t.pairing.Seatings[t.game.id] }

func (t *Table) seats() []trackers.Seat { return t.game.match.Setup().Seats }

func (t *Table) name(seat trackers.Seat) text.Message { return t.game.match.Name(seat) }

func (t *Table) holder(seat trackers.Seat) Device { return t.seating().Seats[seat].Device }

// free reports whether a device may take a seat without asking. In a game with
// secrets, a seat that has been taken is not free even if it has entered nothing,
// because whether it has is itself a secret.
func (t *Table) free(seat trackers.Seat, device Device) bool {
	held, used := t.seating().Seats[seat]
	if held.Reserved {
		return held.Device != device
	}
	return held.Device == "" && (!used || held.Former == device || t.game.match.Box().Secret == "")
}

// firstSeat is the first seat of a device, or Nobody.
func (t *Table) firstSeat(device Device) trackers.Seat {
	if t.game != nil && device != "" {
		for _, seat := range t.seats() {
			if t.holder(seat) == device {
				return seat
			}
		}
	}
	return trackers.Nobody
}

// seatOf is the seat whose view a device gets: Nobody unless it holds one.
func (t *Table) seatOf(client Client) trackers.Seat {
	if client.Display {
		return trackers.Nobody
	}
	if client.Device != Host {
		return t.firstSeat(client.Device)
	}
	if t.game != nil && t.holder(client.Seat) == Host {
		if seat, err := t.game.match.Seat(string(client.Seat)); err == nil {
			return seat
		}
	}
	return trackers.Nobody
}

// lostSeat is the seat that was handed from a device to another, or Nobody.
func (t *Table) lostSeat(device Device) trackers.Seat {
	for _, seat := range t.seats() {
		if held := t.seating().Seats[seat]; held.Former == device && held.Device != "" {
			return seat
		}
	}
	return trackers.Nobody
}

// actor is the seat that a device enters moves as. The host and a display may do so as Nobody.
func (t *Table) actor(client Client) (trackers.Seat, error) {
	if t.game == nil {
		return trackers.Nobody, t.noGame()
	}
	seat := t.seatOf(client)
	switch {
	case seat != trackers.Nobody, t.actsForTable(client):
		return seat, nil
	case t.lostSeat(client.Device) != trackers.Nobody:
		return seat, refuse(Forbidden, text.Errorf("%s’s seat was handed to another device.", t.name(t.lostSeat(client.Device))))
	default:
		return seat, refuse(Forbidden, text.Errorf("Take a seat first."))
	}
}

// SeatOf returns a phone's seat, or a Refusal that says why it has none.
func (t *Table) SeatOf(device Device) (trackers.Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	_ = t.takeReserved(device) // If this fails, the phone's first move tries again and reports it.
	return t.actor(Client{Device: device})
}
