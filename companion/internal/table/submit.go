package table

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf8"

	"hotline/companion/internal/match"
	"hotline/companion/internal/record"
	"hotline/trackers"
)

// MaxMove is the size of the largest move, in bytes.
const MaxMove = 16 << 10

const idBytes = 5

// Submit takes a move or a command. It returns nil once that is on disk, or if
// it was already; otherwise it returns a Refusal and nothing has changed.
func (t *Table) Submit(who Who, move []byte) error {
	if len(move) > MaxMove {
		return refuse(Limit, "A move is at most %d bytes long.", MaxMove)
	}
	if !utf8.Valid(move) {
		return refuse(Invalid, "A move must be UTF-8 text.")
	}
	line, err := record.ParseLine(move)
	switch {
	case err != nil:
		return refusalOf(err)
	case line.ID == "" && who.Device != Host:
		return refuse(Invalid, `A move needs an "id", so that it counts once if it is sent again.`)
	case len(line.ID) > match.MaxID:
		return refuse(Limit, "An id is at most %d characters long.", match.MaxID)
	}
	return t.change(func() error {
		if line.ID == "" {
			line.ID = t.word(idBytes)
		}
		if commands[line.Do] != nil {
			return t.obey(who, line)
		}
		return t.play(who, line)
	})
}

func (t *Table) play(who Who, line record.Line) error {
	seat, err := t.actor(who)
	if err := cmp.Or(err, t.checkGame(line.Stamp), t.confirm(who.Device)); err != nil {
		return err
	}
	current := t.game.match
	if current.Has(seat, line.ID) {
		return nil
	}
	line.Via, line.Host, line.Rolled = seat, seat == trackers.Nobody, false
	if line, err = t.vouch(who.Device, current.Sided(line, seat)); err != nil {
		return err
	}
	next, line, err := current.Add(current.Roll(line, t.die))
	if errors.Is(err, trackers.ErrRepeat) {
		return nil
	}
	if err == nil {
		err = t.doubt(who.Device, line)
	}
	if err != nil {
		return err
	}
	return t.commit(next, line)
}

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
	case "seats":
		return line, t.keepsSeated(device, line)
	}
	return line, nil
}

// lastToAgree reports whether every other device that could have entered a
// secret has agreed to reveal. A device agrees for all the seats that it holds.
func (t *Table) lastToAgree(device Device) bool {
	agreed := map[Device]bool{device: true}
	for _, seat := range t.seats() {
		if t.game.match.Agreed(seat) && t.holder(seat) != "" {
			agreed[t.holder(seat)] = true
		}
	}
	return !slices.ContainsFunc(t.seats(), func(seat trackers.Seat) bool {
		held, used := t.seating().Seats[seat]
		return (used && !held.Reserved || t.seating().Offered) && !agreed[held.Device] && !t.game.match.Agreed(seat)
	})
}

// keepsSeated refuses to remove a seat from under a connected device.
func (t *Table) keepsSeated(device Device, line record.Line) error {
	next, _, err := t.game.match.Add(line)
	if err != nil {
		return err
	}
	for _, seat := range t.seats() {
		if holder := t.holder(seat); holder != device && t.connected(holder) && !slices.Contains(next.Setup().Seats, seat) {
			return refuse(Forbidden, "%s’s device is connected, so only it can give up the seat.", t.name(seat))
		}
	}
	return nil
}

// commit saves a line, and only then lets it be seen.
func (t *Table) commit(next *match.Match, line record.Line) error {
	g := t.game
	if err := g.journal.Append(line.Bytes()); err != nil {
		return unsaved(err)
	}
	g.arrive(t.now())
	g.match = next
	g.dropStaleForecasts()
	return nil
}
