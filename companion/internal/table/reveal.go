package table

import (
	"encoding/json"
	"slices"

	"hotline/companion/internal/record"
	"hotline/trackers"
	"hotline/trackers/text"
)

// authorizeReveal lets a device show only the seats that it holds. The table
// decides whether this was the last agreement needed, whatever the line says.
func (t *Table) authorizeReveal(device Device, line record.Line) (record.Line, error) {
	var names []string
	if seats, given := line.Fields["seats"]; given && json.Unmarshal(seats, &names) != nil {
		return line, refuse(Invalid, text.Errorf(`reveal: "seats" must be a list of seats`))
	}
	fields := map[string]any{}
	for _, name := range names {
		seat, err := t.findSeat(name)
		if err != nil {
			return line, err
		}
		if t.holder(seat) != device {
			return line, refuse(Forbidden, text.Errorf("Only the device that holds %s’s seat can reveal its secrets.", t.name(seat)))
		}
		fields["seats"] = names
	}
	if !slices.ContainsFunc(t.awaited(), func(seat trackers.Seat) bool { return t.holder(seat) != device }) {
		fields["all"] = true
	}
	line.Move = trackers.NewMove(line.By, line.Do, fields)
	return line, nil
}

// awaited lists the seats that could have entered a secret and have not agreed
// to reveal. A device agrees for all the seats that it holds.
func (t *Table) awaited() []trackers.Seat {
	m := t.game.match
	if m.Box().Secret == "" || m.Setup().Revealed {
		return nil
	}
	agreed := map[Device]bool{Host: m.Agreed(trackers.Nobody)}
	for _, seat := range t.seats() {
		if m.Agreed(seat) && t.holder(seat) != "" {
			agreed[t.holder(seat)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(t.seats()), func(seat trackers.Seat) bool {
		return !t.mayHoldSecrets(seat) || m.Agreed(seat) || agreed[t.holder(seat)]
	})
}

func (t *Table) mayHoldSecrets(seat trackers.Seat) bool {
	s := t.seating()
	held, used := s.Seats[seat]
	return used && !held.Reserved || s.Offered && (s.CopyOf == trackers.Nobody || s.CopyOf == seat)
}
