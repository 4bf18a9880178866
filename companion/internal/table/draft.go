package table

import (
	"encoding/json"
	"reflect"
	"slices"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/record"
	"hotline/companion/internal/library"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
)

// draft is the state while one move or command changes it.
type draft struct {
	state
	client Client
	table  *Table

	// added has the game's new lines.
	added []byte
	// edited is the draft's own copy of the register. It is nil until people is called.
	edited *library.Register
	// other is a game that is not in play, with its new lines.
	other library.Change
}

// commit saves whatever differs from the table's state, in one write.
func (d *draft) commit() error {
	t, change := d.table, library.Change{Save: d.game, Added: d.added, Erase: d.other.Erase}
	if d.other.Save.Match != nil {
		change = d.other
	}
	if !reflect.DeepEqual(d.stored, t.snapshot().stored) {
		change.Table, _ = json.Marshal(d.stored) // Strings, numbers and booleans always encode.
	}
	if d.edited != nil && t.library.PeopleError() == nil && !reflect.DeepEqual(d.edited, t.library.People()) {
		change.People = d.edited
	}
	saved, err := t.library.Commit(change)
	if saved.ID == d.game.ID {
		d.game = saved
	}
	if change.People != nil && err == nil {
		d.recast() // Commit may have merged in a people.json that another program wrote.
	}
	d.offerCards(t.library.People())
	d.revision++
	return err
}

// people returns the register, to be changed.
func (d *draft) people() *library.Register {
	if d.edited == nil {
		d.edited = d.table.library.People().Clone()
	}
	return d.edited
}

func (d *draft) seat(seats seating.Seating) { d.Seatings = with(d.Seatings, d.game.ID, seats) }

// authored makes the line for one of the table's own moves. If author is trackers.Nobody, the
// line is marked as the host's.
func (d *draft) authored(author trackers.Seat, move trackers.Move) record.Line {
	move.By = author
	return record.Line{Move: move, ID: d.table.word(idBytes), Host: author == trackers.Nobody}
}

// write adds one of the table's own moves to the game.
func (d *draft) write(author trackers.Seat, move trackers.Move) error {
	next, line, err := d.game.Match.Add(d.authored(author, move))
	if err == nil {
		d.record(next, line)
	}
	return err
}

// record moves the draft on to next, which is its game with the line added.
func (d *draft) record(next *match.Match, line record.Line) {
	last := d.game.Match
	d.arrivals = d.arrivals.with(d.table.now(), last.Seen())
	if next.Seen() != last.Seen() {
		d.shelved.moves++
	}
	if it := next.Newest(); it.Action != nil && !it.Private() && !line.Computer {
		d.closeLobby() // The table has gone back to its game.
	}
	d.game.Match, d.added = next, append(d.added, line.Bytes()...)
	d.refuseRemovedSeats()
	for _, seat := range next.Setup().Seats {
		if next.Person(seat) != last.Person(seat) {
			d.learn(seat)
		}
	}
}

// refuseRemovedSeats ends the requests for seats that the game no longer has.
func (d *draft) refuseRemovedSeats() {
	d.requests.Refuse(func(r seating.Request) bool { return !slices.Contains(d.seats().All(), r.Seat) })
}
