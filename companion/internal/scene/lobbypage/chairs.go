package lobbypage

import (
	"cmp"
	"slices"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Ring is the lobby's table, with no taps.
func Ring(d room.Device) screen.Ring {
	s := open(d)
	ring := screen.Ring{Middle: screen.Mark{Symbol: s.box.Symbol, Tone: s.box.Tone, Label: s.box.SeatOrder}}
	for _, chair := range s.Lobby.Chairs {
		button := screen.Button{Label: s.name(chair), Tone: s.tone(chair), Selected: s.Lobby.Picked && chair.Turn == 0}
		var side, device, first string
		if printed, is := s.box.Side(chair.Seat); is && named(chair) {
			side = s.Print(printed.Name)
		}
		switch {
		case chair.NoPhone:
			device = s.Sprintf("no phone")
		case chair.Status == seating.Mine && !s.Television, chair.Status == seating.Away:
			device = s.Print(chair.Status.Message())
		case chair.Status != seating.Free:
			device = s.Sprintf("joined")
		}
		if chair.Turn == 0 && s.box.SeatOrder != "" {
			first = s.Sprintf("goes first")
		}
		button.Preview = text.Join(" · ", side, device, first)
		ring.Chairs = append(ring.Chairs, button)
	}
	return ring
}

// ringAround is the table with one chair picked out.
func (s lobby) ringAround(chair table.ChairView) screen.Ring {
	ring := Ring(s.Device)
	for i, other := range s.Lobby.Chairs {
		ring.Chairs[i].Selected = other == chair
	}
	return ring
}

// name is the short name of a chair's person, or else of the seat that it will be.
func (s lobby) name(chair table.ChairView) string {
	if named(chair) {
		people := trackers.Names{}
		for _, other := range s.Lobby.Chairs {
			people[other.Seat] = other.Person
		}
		return people.Short(chair.Seat)
	}
	if side, printed := s.box.Side(chair.Seat); printed {
		return s.Print(side.Name)
	}
	_, numbered := names.Numbered(chair.Turn + 1)
	return s.Print(numbered)
}

// tone is the colour that the chair will have in the game.
func (s lobby) tone(chair table.ChairView) screen.Tone {
	seats := make([]trackers.Seat, len(s.Lobby.Chairs))
	for _, other := range s.Lobby.Chairs {
		seats[other.Turn] = other.Seat
	}
	return s.box.Tones(seats)[chair.Seat]
}

func (s lobby) askName(prompt, step string, command table.Command) func([]string) trackers.Step {
	command.Step = step
	return room.AskName(s.Printer, prompt, table.Gather, command)
}

// addPage stays open for one name after another, until the table is full.
func (s lobby) addPage() room.Page {
	choices := s.regulars(table.AddPeople, table.Command{})
	if count := len(s.Lobby.Chairs) + 1; count <= s.box.MaxSeats {
		choices = append(choices, screen.Button{
			Label: s.Sprintf("No name yet"), Tap: s.Gather(table.SetCount, table.Command{Count: count}),
		})
	}
	choices = append(
		choices, screen.Button{Label: s.Sprintf("Done"), Tone: screen.Accent, Tap: screen.Open(room.LobbyPage)},
	)
	page := room.Page{Parent: room.LobbyPage, Blocks: room.Showing(screen.Tiles{Tiles: choices}, Ring(s.Device))}
	page.Ask = s.askName(s.Sprintf("Add a player"), table.AddPeople, table.Command{})
	return page
}

// joinPage asks a phone who it is.
func (s lobby) joinPage() room.Page {
	return room.Page{
		Parent: room.LobbyPage, Next: room.LobbyPage, Blocks: room.Showing(append(s.claims(), Ring(s.Device))...),
		Ask: s.askToJoin(),
	}
}

func (s lobby) askToJoin() func([]string) trackers.Step {
	return s.askName(s.Sprintf("Type your name to join"), table.JoinLobby, table.Command{})
}

// claims offers a phone that has not joined its own person, and those in the lobby who have no device.
func (s lobby) claims() []screen.Block {
	var people []string
	if owner := s.Lobby.Owner; owner != "" && !s.seated(owner) && s.Lobby.HasRoom {
		people = append(people, owner)
	}
	for _, chair := range s.Lobby.Chairs {
		if named(chair) && (chair.Status == seating.Free || chair.Status == seating.Away) {
			people = append(people, chair.Person)
		}
	}
	var buttons []screen.Button
	for _, person := range people {
		buttons = append(buttons, screen.Button{
			Label: s.Sprintf("I am %s", room.ShortAmong(people, person)),
			Tap:   s.Gather(table.JoinLobby, table.Command{Name: person}),
		})
	}
	return tiles(s.Sprintf("Who are you?"), buttons)
}

// guestsPad is for a phone that only joins, and waits.
func (s lobby) guestsPad() func([]string) trackers.Step {
	if !s.Lobby.Joined {
		return s.askToJoin()
	}
	return room.Fixed(screen.Pad{
		Prompt: s.Sprintf("You have joined. The game opens here when it starts."),
		Links: []screen.Button{{
			Label: s.Sprintf("Leave the seat"), Tap: s.Gather(table.QuitLobby, table.Command{}),
		}},
	})
}

// chairPage says who sits in a chair, on which device, and where.
func (s lobby) chairPage(chair table.ChairView) room.Page {
	command := table.Command{Seat: string(chair.Seat)}
	var choices, sides []screen.Button
	offer := func(wanted bool, label, step string) {
		if wanted {
			choices = append(choices, screen.Button{Label: label, Tap: s.Gather(step, command)})
		}
	}
	if chair.Status != seating.Connected && chair.Status != seating.OnHost {
		choices = append(choices, screen.Button{
			Label:    s.Sprintf("Plays on this device"),
			Switch:   true,
			Selected: chair.Status == seating.Mine,
			Tap:      s.Gather(table.JoinLobby, command),
		})
	}
	offer(s.box.SeatOrder != "" && chair.Turn > 0, s.Sprintf("Goes first"), table.SetFirst)
	offer(s.box.SeatOrder != "", s.Sprintf("Move one place on"), table.MoveChair)
	offer(named(chair) || len(s.Lobby.Chairs) > s.box.MinSeats, s.Sprintf("Remove from the game"), table.DropChair)
	choices = append(choices, screen.Button{
		Label: s.Sprintf("No phone"), Switch: true, Selected: chair.NoPhone, Tap: s.Gather(table.NoPhone, command),
	})
	for _, side := range s.box.Sides {
		sides = append(sides, screen.Button{
			Label: s.Print(side.Name), Tone: side.Tone, Selected: side.Seat == chair.Seat,
			Tap: s.Gather(table.TakeSide, table.Command{Seat: command.Seat, Side: side.Seat}),
		})
	}
	return room.Page{
		Parent: room.LobbyPage,
		Next:   room.LobbyPage,
		Ask:    s.askName(s.Sprintf("Type a name"), table.NameChair, command),
		Blocks: func() []screen.Block {
			return slices.Concat(
				[]screen.Block{
					screen.Note{Title: cmp.Or(chair.Person, s.name(chair)), Tone: s.tone(chair), Buttons: choices},
				},
				tiles(s.Sprintf("in a game|Side"), sides),
				tiles(s.Sprintf("Regulars"), s.regulars(table.NameChair, command)),
				[]screen.Block{s.ringAround(chair)},
			)
		},
	}
}
