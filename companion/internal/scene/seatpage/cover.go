// Package seatpage has the screens about seats: picking one, saying who plays it, handing it
// over, and revealing its secrets.
package seatpage

import (
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/television"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Cover is the choice of seats. It is a guest's first screen. On the host it also
// hides one player's secrets before the device is passed to the next.
type Cover struct{ room.Device }

// Page returns the screen.
func (s Cover) Page() room.Page {
	var seats []screen.Button
	for _, place := range s.Seats {
		seats = append(seats, s.seatButton(place))
	}
	pad := screen.Pad{Prompt: s.Sprintf("Which seat is yours?"), Rows: screen.InRows(seatsPerRow(len(seats)), seats)}
	display := screen.Button{Label: s.Sprintf("Just watch"), Tap: room.Do(room.OpenPublic)}
	if s.Host {
		display.Label, display.Symbol = s.Sprintf("Table display"), "eye"
		row := []screen.Button{display}
		if s.Invites() {
			row = append(row, room.InviteButton(s.Printer))
		}
		pad.Rows = append(pad.Rows, row)
	} else {
		pad.Links = []screen.Button{display, {Label: s.Sprintf("Big screen"), Tap: television.Tap(s.Device)}}
	}
	blocks := []screen.Block{s.greeting()}
	if s.Host { // The art would add a quarter to a guest's first visit.
		blocks = append(blocks, room.BoxArt(s.Box()))
	}
	return room.Page{Blocks: room.Showing(blocks...), Ask: room.Fixed(pad)}
}

func seatsPerRow(seats int) int {
	if seats > 4 {
		return 3
	}
	return 2
}

func (s Cover) seatButton(place table.SeatInfo) screen.Button {
	button := screen.Button{
		Label:   s.Setup().Names.Short(place.Seat),
		Preview: s.Print(place.Status.Message()),
		Tone:    s.Setup().Tones[place.Seat],
	}
	command := table.Command{Seat: string(place.Seat)}
	switch {
	case place.Status == seating.Mine:
		button.Tap = room.Do(room.OpenSeat, string(place.Seat))
	case place.Status == seating.Free:
		button.Tap = s.Send(table.Sit, command)
	case s.Host || place.Status == seating.Computer:
		button.Disabled = true
	default:
		button.Tap = s.Send(table.AskSeat, command)
		button.Preview = s.Sprintf("taken: ask for it")
		button.Tone = screen.Muted
	}
	button.Preview = text.Join(" · ", s.Setup().ShortPerson(place.Seat), button.Preview)
	return button
}

func (s Cover) greeting() screen.Note {
	secret := s.Box().Secret
	switch {
	case s.Lost != trackers.Nobody && !s.Host:
		return screen.Note{
			Banner: true,
			Tone:   screen.Accent,
			Title:  s.Sprintf("Your seat has moved"),
			Detail: s.Sprintf(
				"%s’s seat was handed to another device. If that is wrong, tell the table and ask for it back.",
				s.NameOf(s.Lost),
			),
		}
	case !s.Host && secret == "":
		return screen.Note{
			Banner: true, Title: s.Sprintf("Pick your seat"),
			Detail: s.Sprintf("It stays with this phone from now on."),
		}
	case !s.Host:
		return screen.Note{
			Banner: true, Title: s.Sprintf("Pick your seat"),
			Detail: s.Sprintf("It stays with this phone, and only this phone shows your %s.", secret),
		}
	case len(s.Mine()) > 0 && secret != "":
		return screen.Note{
			Banner: true, Title: s.Sprintf("Covered"),
			Detail: s.Sprintf("Pass the device on. The next player taps their own name."),
		}
	}
	return screen.Note{
		Banner: true, Title: s.Sprintf("Pick your seat"),
		Detail: s.Sprintf("Several players can share this device. Table display shows only what everyone may see."),
	}
}
