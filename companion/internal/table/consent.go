package table

import (
	"slices"

	"hotline/companion/internal/match"
	"hotline/companion/internal/record"
	"hotline/trackers"
)

// vouch checks the moves that rest on who holds which seat.
func (t *Table) vouch(device Device, line record.Line) (record.Line, error) {
	switch line.Do {
	case "handover":
		return line, refuse(Forbidden, "A seat is handed over when a device asks for it.")
	case "abandon":
		if device != Host {
			return line, refuse(Forbidden, "Only the host can abandon a game.")
		}
	case "reveal":
		line.Fields = nil
		if t.lastToAgree(device) {
			line.Move = trackers.NewMove(line.By, line.Do, map[string]any{"all": true})
		}
	}
	return line, nil
}

// lastToAgree reports whether every other device that could have entered a
// secret has agreed to reveal. A device agrees for all the seats that it holds.
func (t *Table) lastToAgree(device Device) bool {
	m := t.game.match
	agreed := map[Device]bool{Host: m.Agreed(trackers.Nobody)}
	for _, seat := range t.seats() {
		if m.Agreed(seat) && t.holder(seat) != "" {
			agreed[t.holder(seat)] = true
		}
	}
	agreed[device] = true
	return !slices.ContainsFunc(t.seats(), func(seat trackers.Seat) bool {
		return t.mayHoldSecrets(seat) && !m.Agreed(seat) && !agreed[t.holder(seat)]
	})
}

func (t *Table) mayHoldSecrets(seat trackers.Seat) bool {
	held, used := t.seating().Seats[seat]
	return used && !held.Reserved || t.seating().Offered
}

// checkSeats refuses what a change of seats, or the undo of one, must not do:
// take a seat from under a connected device, or reveal one that has not agreed.
func (t *Table) checkSeats(device Device, line record.Line, next *match.Match) error {
	if line.Do != "seats" && line.Do != "undo" {
		return nil
	}
	now, then := t.game.match.Setup(), next.Setup()
	for _, seat := range t.game.match.Known() {
		was, stays := slices.Contains(now.Seats, seat), slices.Contains(then.Seats, seat)
		wasOpen, isOpen := was && now.Revealed, stays && then.Revealed
		switch holder := t.holder(seat); {
		case holder == device:
		case was && !stays && t.connected(holder):
			return t.errConnected(seat)
		case isOpen && !wasOpen && t.mayHoldSecrets(seat) && !next.Agreed(seat):
			return refuse(Forbidden, "%s has not agreed to reveal, and that would show the seat’s secrets.", t.name(seat))
		}
	}
	return nil
}

func (t *Table) errConnected(seat trackers.Seat) error {
	return refuse(Forbidden, "%s’s device is connected, so only it can give up the seat.", t.name(seat))
}
