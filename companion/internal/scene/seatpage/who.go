package seatpage

import (
	"slices"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/trackers/screen"
)

// Who asks who plays a seat.
type Who struct{ room.Device }

// How many people are offered on a seat's first screen, and on a page of their own.
const (
	peopleInOffer = 4
	peopleOnPage  = 30
)

// Offer asks a newly seated player who they are. satAt is the last public move when they sat down. The offer
// disappears at the next one.
func (s Who) Offer(satAt string) []screen.Block {
	own, seated := s.Place(string(s.Seat()))
	if !seated || own.Person != "" || s.Practising() || s.Begun() && s.Seen() != satAt {
		return nil
	}
	row := screen.Row{
		Text: s.Sprintf("Who are you?"), Trail: s.Sprintf("Set my name"), Tone: screen.Accent,
		Tap: room.Open(room.WhoPage, string(own.Seat)),
	}
	people := s.Library.Recent()
	for _, button := range s.personButtons(people, s.present(), peopleInOffer, table.Command{Seat: string(own.Seat)}) {
		button.Label = room.ShortAmong(people, button.Label)
		row.Buttons, row.Trail = append(row.Buttons, button), s.Sprintf("Someone else")
	}
	return []screen.Block{screen.List{Rows: []screen.Row{row}}}
}

// present lists the people of the game in play.
func (s Who) present() (people []string) {
	for _, place := range s.Seats {
		people = append(people, place.Person)
	}
	return people
}

// personButtons returns a button for each person who is not seated, up to the limit most.
// Each button puts its person in the command's seat.
func (s Who) personButtons(people, seated []string, most int, command table.Command) (buttons []screen.Button) {
	for _, name := range people {
		if len(buttons) < most &&
			!slices.ContainsFunc(seated, func(other string) bool { return names.Same(name, other) }) {
			command.Name = name
			buttons = append(buttons, screen.Button{Label: name, Tap: s.Send(table.Identify, command)})
		}
	}
	return buttons
}

// Page asks who plays a seat of the game in play.
func (s Who) Page(place table.SeatInfo) room.Page {
	var people []string
	if s.MayReadHistory {
		if past, err := s.History(); err == nil {
			people = past.People
		}
	}
	p := s.Choice(s.Sprintf("Who plays as %s?", place.Name), place.Person, people, s.present(), table.Command{
		Seat: string(place.Seat),
	})
	p.Parent, p.Next = room.TablePage, room.TablePage
	if place.Seat == s.Seat() {
		p.Parent, p.Next = s.Home(), s.Home()
	}
	return p
}

// Choice is a page that sends the command with a name. The player types one, or picks one of the people who are not
// seated. now is the seat's present person.
func (s Who) Choice(title, now string, people, seated []string, command table.Command) room.Page {
	blocks := []screen.Block{screen.Note{
		Title: title, Verdict: now, Detail: s.Sprintf("The game then counts in that person’s history."),
	}}
	choices := s.personButtons(people, seated, peopleOnPage, command)
	if now != "" {
		choices = append(choices, screen.Button{
			Label: s.Sprintf("Nobody"), Tone: screen.Muted, Tap: s.Send(table.Identify, command),
		})
	}
	if len(choices) > 0 {
		blocks = append(blocks, screen.Tiles{Tiles: choices})
	}
	return room.Page{
		Blocks: room.Showing(blocks...),
		Ask:    room.AskName(s.Printer, s.Sprintf("Type a name"), table.Identify, command),
	}
}
