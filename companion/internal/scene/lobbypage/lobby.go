// Package lobbypage has the screens on which the table sets up its next game together.
package lobbypage

import (
	"slices"
	"strconv"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The pages under the lobby, besides that of each chair.
const addPage, joinPage = "add", "join"

// How many of the regulars, and of their groups, are on offer.
const regularsOnOffer, groupsOnOffer = 8, 2

// lobby is the screens of one device.
type lobby struct {
	room.Device
	box trackers.Box
}

func open(d room.Device) lobby { return lobby{d, d.Games.Box(d.Printer, d.Lobby.Box)} }

// Page returns the lobby, or a page under it.
func Page(d room.Device, sub string) (room.Page, bool) {
	if d.Lobby == nil {
		return room.Page{}, false
	}
	s := open(d)
	switch {
	case sub == "":
		return s.page(), true
	case sub == joinPage:
		return s.joinPage(), !s.Host
	case sub == addPage && d.Lobby.Leads && d.Lobby.HasRoom:
		return s.addPage(), true
	case sub == addPage:
		return s.page(), true
	}
	chair, found := s.find(func(c table.ChairView) bool { return string(c.Seat) == sub })
	return s.chairPage(chair), found && d.Lobby.Leads
}

// Notice leads to the lobby from any other page, while a game is being set up.
func Notice(d room.Device) []screen.Block {
	if d.Lobby == nil {
		return nil
	}
	note := screen.Note{
		Title: d.Sprintf("A game of %s is being set up", open(d).box.Title), Tone: screen.Accent,
		Buttons: []screen.Button{{Label: d.Sprintf("See who is playing"), Tap: screen.Open(room.LobbyPage)}},
	}
	if d.Lobby.MayLead {
		note.Buttons = append(note.Buttons, screen.Button{
			Label: d.Sprintf("Call it off"), Tap: d.Gather(table.CloseLobby, table.Command{}),
		})
	}
	return []screen.Block{note}
}

func (s lobby) page() room.Page {
	page := room.Page{
		Blocks: func() []screen.Block { return slices.Concat(s.people(), s.invitation(), s.options()) },
		Columns: func() (left, right []screen.Block) {
			if s.JoinURL != "" && s.Lobby.Leads { // The code needs a column to itself.
				return slices.Concat(s.people(), s.options()), s.invitation()
			}
			return slices.Concat(s.people(), s.invitation()), s.options()
		},
		Ask: s.guestsPad(),
	}
	if s.Lobby.MayLead {
		page.Parent = room.ShelfPage
	}
	if s.Lobby.Leads {
		page.Parting, page.Ask = s.Gather(table.BackOut, table.Command{}), room.Fixed(s.pad())
	}
	return page
}

func (s lobby) find(wanted func(table.ChairView) bool) (table.ChairView, bool) {
	if i := slices.IndexFunc(s.Lobby.Chairs, wanted); i >= 0 {
		return s.Lobby.Chairs[i], true
	}
	return table.ChairView{}, false
}

func named(c table.ChairView) bool { return c.Person != "" }

// people is the table, with the quickest ways to fill it.
func (s lobby) people() []screen.Block {
	ring := Ring(s.Device)
	var claims []screen.Block
	if !s.Lobby.Joined && !s.Host {
		claims = s.claims()
	}
	if !s.Lobby.Leads {
		return append(claims, ring)
	}
	for i, chair := range s.Lobby.Chairs {
		ring.Chairs[i].Tap = room.Open(room.LobbyPage, string(chair.Seat))
	}
	var more []screen.Block
	add := screen.Button{Label: s.Sprintf("Add a player"), Tone: screen.Muted, Tap: room.Open(room.LobbyPage, addPage)}
	if s.Lobby.HasRoom {
		more = tiles(s.Sprintf("Regulars"), s.regulars(table.AddPeople, table.Command{}))
	}
	if len(ring.Chairs) < s.box.MaxSeats {
		ring.Chairs = append(ring.Chairs, add)
	} else if s.Lobby.HasRoom {
		more = append(more, screen.Tiles{Tiles: []screen.Button{add}})
	}
	return slices.Concat(claims, s.groups(), []screen.Block{ring}, more, s.counts())
}

func tiles(heading string, buttons []screen.Button) []screen.Block {
	if len(buttons) == 0 {
		return nil
	}
	return []screen.Block{screen.Heading{Text: heading}, screen.Tiles{Tiles: buttons}}
}

// groups offers the people of recent games, until somebody else is added.
func (s lobby) groups() []screen.Block {
	var rows []screen.Row
	for _, group := range s.Library.Groups() {
		absent := slices.DeleteFunc(slices.Clone(group), s.seated)
		_, stranger := s.find(func(c table.ChairView) bool { return named(c) && !slices.Contains(group, c.Person) })
		fits := len(absent) > 0
		if stranger {
			fits = !s.Lobby.Gathered
		}
		if fits && len(rows) < groupsOnOffer && len(group) <= s.box.MaxSeats {
			rows = append(rows, screen.Row{
				Marks: []screen.Mark{{Symbol: "person", Tone: screen.Accent}},
				Text:  s.Print(text.And(group)),
				Trail: s.Sprintf("Seat them"),
				Tone:  screen.Accent,
				Tap:   s.Gather(table.AddPeople, table.Command{People: group}),
			})
		}
	}
	if rows == nil {
		return nil
	}
	return []screen.Block{screen.List{Rows: rows}}
}

func (s lobby) seated(person string) bool {
	_, found := s.find(func(c table.ChairView) bool { return names.Same(c.Person, person) })
	return found
}

// regulars has a button for each person of the recent games who has no chair. It takes a step with their name.
func (s lobby) regulars(step string, command table.Command) (buttons []screen.Button) {
	var people []string
	for _, place := range s.Seats {
		people = append(people, place.Person)
	}
	people = append(people, s.Library.Recent()...)
	listed := map[string]bool{"": true}
	for _, person := range people {
		if len(buttons) < regularsOnOffer && !listed[person] && !s.seated(person) {
			command.Name, listed[person] = person, true
			buttons = append(
				buttons, screen.Button{Label: room.ShortAmong(people, person), Tap: s.Gather(step, command)},
			)
		}
	}
	return buttons
}

// counts sets how many players there are, in a box with no printed sides and until all are named.
func (s lobby) counts() []screen.Block {
	if _, unnamed := s.find(func(c table.ChairView) bool { return !named(c) }); !unnamed || s.box.HasSides() {
		return nil
	}
	var buttons []screen.Button
	for count := s.box.MinSeats; count <= s.box.MaxSeats; count++ {
		buttons = append(buttons, screen.Button{
			Label: strconv.Itoa(count), Selected: count == len(s.Lobby.Chairs),
			Tap: s.Gather(table.SetCount, table.Command{Count: count}),
		})
	}
	return tiles(s.Sprintf("How many players?"), buttons)
}
