package lobbypage

import (
	"hotline/companion/internal/scene/boxpage"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// options lists those that can be changed later too. The others are on the pad, where nobody can miss them.
func (s lobby) options() []screen.Block {
	if !s.Lobby.Leads {
		return nil
	}
	var rows []screen.Row
	for _, option := range s.box.Options {
		if !option.AtStart {
			rows = append(rows, screen.Row{
				Text: option.Label, Detail: option.Values[option.Chosen(s.Lobby.Options)].Hint, Rule: option.Rule,
				Buttons: s.values(option),
			})
		}
	}
	checklist := screen.Row{Text: s.Sprintf("Set-up checklist"), Tap: screen.Explain(s.box.ID + "/setup")}
	return room.Section(s.Sprintf("Options"), append(rows, checklist, boxpage.Row(s.Device, s.box)))
}

func (s lobby) values(option trackers.Option) (buttons []screen.Button) {
	for i, value := range option.Values {
		buttons = append(buttons, screen.Button{
			Label: value.Label, Selected: i == option.Chosen(s.Lobby.Options),
			Tap: s.Gather(table.SetOptions, table.Command{Options: table.Options{option.Key: value.JSON}}),
		})
	}
	return buttons
}

func (s lobby) pad() screen.Pad {
	pad, chairs := screen.Pad{Prompt: s.Sprintf("Ready when the box is")}, s.Lobby.Chairs
	if s.box.HasSides() && s.box.SeatOrder != "" {
		pad.Prompt, pad.Hint = s.box.SeatOrder, s.Sprintf("Tap the sides that play, in their order.")
		pad.Rows = screen.InRows(4, s.sides())
	}
	if waiting := s.Lobby.Waiting; len(waiting) > 0 {
		pad.Hint = s.Sprintf("With no side yet: %v.", text.And(waiting))
	}
	for _, option := range s.box.Options {
		if option.AtStart {
			values := s.values(option)
			for i := range values {
				values[i].Preview = option.Values[i].Hint
			}
			pad.Prompt, pad.Rule = s.Sprintf("%s: this cannot be changed later", option.Label), option.Rule
			pad.Rows = append(pad.Rows, values)
		}
	}
	if !s.Lobby.Joined && !s.Host {
		pad.Links = []screen.Button{{Label: s.Sprintf("I am playing"), Tap: room.Open(room.LobbyPage, joinPage)}}
	}
	order := screen.Button{Label: s.Sprintf("Pick who starts"), Tap: s.Gather(table.SetFirst, table.Command{})}
	if table.CanSwapSides(s.box) && len(chairs) == 2 {
		order.Label = s.Sprintf("Swap sides")
		order.Tap = s.Gather(table.TakeSide, table.Command{Seat: string(chairs[0].Seat), Side: chairs[1].Seat})
	}
	pad.Rows = append(pad.Rows, []screen.Button{order, {
		Label: s.Sprintf("Start"), Preview: s.Plural(len(chairs), "%d player", "%d players"), Primary: true,
		Key:      "Enter", // It has no letter, since somebody may still be typing names.
		Disabled: len(chairs) < s.box.MinSeats, Tap: s.Gather(table.StartGame, table.Command{}),
	}})
	return pad
}

func (s lobby) sides() (buttons []screen.Button) {
	for _, side := range s.box.Sides {
		button := screen.Button{
			Label: s.Print(side.Name), Tone: side.Tone, Preview: s.Sprintf("not playing"),
			Tap: s.Gather(table.ToggleSide, table.Command{Side: side.Seat}),
		}
		if chair, plays := s.find(func(c table.ChairView) bool { return c.Seat == side.Seat }); plays {
			button.Selected, button.Preview = s.Lobby.Ordering, s.Sprintf("no. %d", chair.Turn+1)
		}
		buttons = append(buttons, button)
	}
	return buttons
}
