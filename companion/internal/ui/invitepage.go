package ui

import (
	"slices"

	"hotline/companion/internal/invite"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/table"
	"hotline/companion/internal/ui/view"
	"hotline/trackers/screen"
)

// codePixels is large enough for the code to stay sharp across a laptop's screen.
const codePixels = 1024

var done = screen.Button{Label: "Done", Primary: true, Tap: screen.Tap{Leave: true}}

// page is the one screen that no phone has, and so the one that the app makes itself.
func (i *invitation) page() view.Page {
	sight := i.table.Sight(table.Who{Device: table.Host})
	page := view.Page{Frame: scene.Frame{Title: "Invite", Place: scene.Invite, Back: done.Tap}}
	if sight.Playing {
		page.Subtitle = sight.Box().Title
	}
	if i.host == nil || !i.table.Invitation().Open {
		page.Blocks = append([]screen.Block{screen.Note{
			Banner: true, Title: "Not inviting", Detail: "No new phone can join. Those that have seats keep them.",
		}}, guests(sight)...)
		again := screen.Button{Label: "Invite again", Tap: screen.Tap{Command: scene.Invite}}
		page.Pad = &screen.Pad{Prompt: "The table is closed", Rows: [][]screen.Button{{again, done}}}
		return page
	}
	card := i.host.Card()
	page.Pad = i.pad(card)
	page.Blocks = slices.Concat(guests(sight), addresses(card), []screen.Block{screen.Note{Title: "If nobody gets through", Lines: invite.Advice()}})
	poster, err := i.posterFor(card)
	if page.Poster = poster; poster == nil {
		note := screen.Note{Title: "No code to scan yet", Tone: screen.Accent, Detail: invite.NoNetwork}
		if err != nil {
			note.Detail = table.Sentence(err)
		}
		page.Blocks = append([]screen.Block{note}, page.Blocks...)
	}
	return page
}

// posterFor draws a card's code, once. A card with no address has no poster.
func (i *invitation) posterFor(card invite.Card) (*view.Poster, error) {
	if card.URL == "" {
		return nil, nil
	}
	if card.URL != i.posterURL {
		code, err := card.Image(codePixels)
		if err != nil {
			return nil, err
		}
		i.posterURL = card.URL
		i.poster = &view.Poster{Code: code, Caption: "No camera? Type this into a browser.", Address: card.Typed, Pass: "code " + card.Short}
	}
	return i.poster, nil
}

func (i *invitation) pad(card invite.Card) *screen.Pad {
	if i.typing {
		return &screen.Pad{
			Prompt: "This device’s address", Hint: "Its Wi-Fi or hotspot settings show it.",
			Links: []screen.Button{{Label: "Back", Tap: screen.Tap{Back: true}}},
			Field: &screen.Field{Label: "192.168.1.20", Prefix: addressAnswer, Submit: "Use", MaxLength: 64},
		}
	}
	prompt := "Scan, then tap a seat"
	if card.URL == "" {
		prompt = "Waiting for a network"
	}
	return &screen.Pad{
		Prompt: prompt,
		Links:  []screen.Button{{Label: "Type an address", Tap: screen.Tap{Command: typeAddress}}},
		Rows: [][]screen.Button{{
			{Label: "Stop inviting", Tap: screen.Tap{Command: stopInviting}},
			{Label: "Change code", Tap: screen.Tap{Command: changeCode}},
			done,
		}},
	}
}

var arrivals = map[table.Use]screen.Button{
	table.Free:      {Preview: "free"},
	table.Mine:      {Preview: "this device", Symbol: "person", Tone: screen.Muted},
	table.Connected: {Preview: "joined", Symbol: "check", Tone: screen.Good},
	table.Away:      {Preview: "phone asleep", Symbol: "phone", Tone: screen.Muted},
	table.Locked:    {Preview: "left", Symbol: "lock", Tone: screen.Muted},
}

// guests shows who has joined, and who is waiting to be handed a seat.
func guests(sight table.Sight) []screen.Block {
	if !sight.Playing {
		return []screen.Block{screen.Note{Title: "No game yet", Detail: "Phones can scan now. They get their seats when you start a game."}}
	}
	var blocks []screen.Block
	if len(sight.Asks) > 0 {
		blocks = append(blocks, screen.List{Rows: []screen.Row{{Text: "A device asks for a seat", Trail: "See who", Tone: screen.Accent, Tap: done.Tap}}})
	}
	var seats screen.Tiles
	for _, place := range sight.Seats {
		tile := arrivals[place.Use]
		tile.Label = place.Name
		seats.Tiles = append(seats.Tiles, tile)
	}
	return append(blocks, seats)
}

// addresses is the chooser, for a machine on several networks.
func addresses(card invite.Card) []screen.Block {
	if len(card.Addresses) == 0 || len(card.Addresses) == 1 && card.Addresses[0].IP == card.Address.IP {
		return nil
	}
	note := screen.Note{Title: "Which network are the phones on?"}
	for _, address := range card.Addresses {
		note.Buttons = append(note.Buttons, screen.Button{
			Label: address.IP.String(), Preview: address.Label, Selected: address.IP == card.Address.IP,
			Tap: screen.Answer(addressAnswer + address.IP.String()),
		})
	}
	return []screen.Block{note}
}
