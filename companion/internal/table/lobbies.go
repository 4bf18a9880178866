package table

import (
	"cmp"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/names"
	"hotline/companion/internal/game/record"
	"hotline/companion/internal/table/lobby"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/text"
)

// openLobby opens a box's lobby with the people of the last lobby, or else of the game in play.
func (e errand) openLobby() error {
	tracker, err := e.table.games.Find(e.Box)
	if err != nil {
		return err
	}
	box := tracker.Box(text.English)
	seats, _ := DefaultSeats(box, box.MaxSeats)
	opened := lobby.New(box, seats, UsualCount(box))
	opened.Options = UsualOptions(box, e.library.Reader(e.before.game))
	return e.change(func(d *draft) error {
		switch last := cmp.Or(d.lobby, d.closedLobby); {
		case last != nil && last.Box == box.ID:
			opened = last.Clone()
		case last != nil && last.Named():
			opened.Welcome(last)
		default:
			d.seatLastPlayers(opened)
		}
		if d.lobby == nil || d.lobby.Box != box.ID {
			opened.Displaced, opened.Edited, opened.Gathered = d.lobby, false, d.lobby != nil && d.lobby.Gathered
		}
		d.lobby, opened.Opener = opened, e.client.Device
		return nil
	})
}

// seatLastPlayers fills a new lobby from the game in play, if that is of the same box and has no printed sides.
func (d *draft) seatLastPlayers(l *lobby.Lobby) {
	last := d.game.Match
	if last == nil || last.Box().ID != l.Box || last.Box().HasSides() {
		return
	}
	l.Resize(len(last.Setup().Seats))
	for i, seat := range last.Setup().Seats {
		l.Chairs[i].Person, l.Chairs[i].NoPhone = last.Person(seat).Name, last.Setup().HasNoPhone(seat)
		if holder := d.seats().Holder(seat); len(d.seats().Of(holder)) == 1 {
			l.Chairs[i].Device = holder
		}
	}
}

// closeLobby keeps what was put in the lobby, since one stray tap at the table can close it.
func (d *draft) closeLobby() {
	if d.lobby != nil && d.lobby.Gathered {
		d.closedLobby = d.lobby
	}
	d.lobby = nil
}

// backOut leaves the table as it was before a device took a look at a box.
func (d *draft) backOut() {
	if d.lobby.Opener == d.client.Device && !d.lobby.Edited {
		d.lobby = d.lobby.Displaced
	}
}

// startFromLobby starts the game with each chair's person, on that chair's device.
func (e errand) startFromLobby() error {
	l := e.before.lobby.Settled()
	if waiting := l.Waiting(); len(waiting) > 0 {
		return refuse(Conflict, text.Errorf("%s has no side yet. Tap another side first.", waiting[0].Person))
	}
	box, chairs := e.table.games.Box(text.English, l.Box), l.InOrder()
	header := record.Header{Game: l.Box, Options: l.Options, People: map[trackers.Seat]record.Person{}}
	header.Seats, header.Names = DefaultSeats(box, len(chairs))
	devices := map[trackers.Seat]pairing.Device{}
	var opening []trackers.Move
	for i, chair := range chairs {
		if box.HasSides() {
			header.Seats[i] = chair.Seat
		} else if chair.Person != "" {
			header.Names[header.Seats[i]] = chair.Person
		}
		seat := header.Seats[i]
		if devices[seat] = chair.Device; chair.Person != "" && !names.ReadsAsNumber(chair.Person) {
			header.People[seat] = record.Person{Name: chair.Person}
		}
		if chair.NoPhone {
			opening = append(opening, noPhoneMove(seat))
		}
	}
	return e.start(header, opening, func(_ seating.Seats, seat trackers.Seat) pairing.Device { return devices[seat] })
}

func noPhoneMove(seat trackers.Seat) trackers.Move {
	return trackers.NewMove(trackers.Nobody, match.DoPhone, match.Phone{Seat: seat, None: true})
}
