package scene

import (
	"fmt"
	"slices"

	"hotline/companion/internal/match"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// The pages under the table.
const (
	seating    = "seat"
	naming     = "name"
	choosing   = "option"
	revealing  = "reveal"
	abandoning = "abandon"
)

func (s scene) tablePage(sub, arg string) (page, bool) {
	if sub == "" {
		return page{blocks: s.tableBlocks, ask: s.tablePad()}, true
	}
	place, isSeat := s.place(arg)
	switch {
	case !s.acts():
	case sub == seating && isSeat:
		return s.seatPage(place), true
	case sub == naming && isSeat:
		return s.namePage(place), true
	case sub == choosing:
		return s.optionPage(arg)
	case sub == revealing:
		return s.revealPage(), s.mayReveal()
	case sub == abandoning:
		return s.abandonPage(), s.hosting() && !s.Exportable()
	}
	return page{}, false
}

func (s scene) tablePad() func([]string) trackers.Step {
	if !s.MayChoose {
		return nil
	}
	row := []screen.Button{{Label: "Another game", Preview: "this one is kept", Tap: screen.Open(ShelfPage)}}
	if s.hosting() {
		row = append(row, screen.Button{Label: "Invite", Preview: "show the code", Primary: true, Tap: screen.Tap{Command: Invite}})
	}
	return fixed(screen.Pad{Prompt: "Every entry is saved as it is made", Rows: [][]screen.Button{row}})
}

func (s scene) tableBlocks() []screen.Block {
	heading := "Players"
	if order := s.Box().SeatOrder; order != "" {
		heading = order
	}
	return slices.Concat(s.troubles(), section(heading, s.seatRows()), section("Options", s.optionRows()), section("This game", s.gameRows()))
}

func section(heading string, rows []screen.Row) []screen.Block {
	if len(rows) == 0 {
		return nil
	}
	return []screen.Block{screen.Heading{Text: heading}, screen.List{Rows: rows}}
}

func (s scene) optionRows() []screen.Row {
	var rows []screen.Row
	for _, option := range s.Box().Options {
		value := option.Values[match.Chosen(option, s.Setup().Options)]
		row := screen.Row{Text: option.Label, Detail: value.Hint, Trail: value.Label, Tone: screen.Muted, Rule: option.Rule}
		if s.acts() && !option.AtStart {
			row.Tap, row.Tone = screen.Open(path(TablePage, choosing, option.Key)), screen.Accent
		}
		rows = append(rows, row)
	}
	return rows
}

func (s scene) optionPage(key string) (page, bool) {
	i := slices.IndexFunc(s.Box().Options, func(o trackers.Option) bool { return o.Key == key && !o.AtStart })
	if i < 0 {
		return page{}, false
	}
	option := s.Box().Options[i]
	note := screen.Note{Title: option.Label, Detail: "A change holds for the whole game, from its first entry.", Rule: option.Rule}
	var choices []screen.Button
	for v, value := range option.Values {
		note.Lines = append(note.Lines, joined(": ", value.Label, value.Hint))
		choice := screen.Button{Label: value.Label, Tap: s.readyMove(trackers.SetOptions(map[string]any{key: value.JSON}))}
		if v == match.Chosen(option, s.Setup().Options) {
			choice.Selected, choice.Tap = true, screen.Open(TablePage)
		}
		choices = append(choices, choice)
	}
	pad := screen.Pad{Prompt: "Choose for the table", Rows: screen.InRows(3, choices)}
	return page{parent: TablePage, next: TablePage, blocks: showing(note), ask: fixed(pad)}, true
}

func (s scene) gameRows() []screen.Row {
	var rows []screen.Row
	if s.hosting() && !s.picking() || !s.seated() && s.draft.Display {
		row := screen.Row{Text: "Change seat", Detail: "Take a seat, or be the table’s display.", Tap: screen.Open(CoverPage)}
		if !s.hosting() {
			row = screen.Row{Text: "Take a seat", Tap: screen.Open(path(deed, openSeat, ""))}
		}
		rows = append(rows, row)
	}
	if s.Box().Gadget != nil {
		rows = append(rows, gadgetRow(s.Box()))
	}
	if s.mayReveal() {
		rows = append(rows, screen.Row{Text: "Reveal the secrets", Detail: "Only if every player agrees.", Tap: screen.Open(path(TablePage, revealing))})
	}
	switch {
	case !s.hosting():
	case s.Exportable():
		rows = append(rows, screen.Row{Text: "Export the record", Detail: "The whole game, as a file.", Tap: screen.Tap{Command: Export}})
	default:
		rows = append(rows, screen.Row{Text: "Abandon the game", Detail: "A record can be exported once it is revealed or abandoned.", Tap: screen.Open(path(TablePage, abandoning))})
	}
	return rows
}

func (s scene) mayReveal() bool {
	return s.acts() && s.Box().Secret != "" && !s.Setup().Revealed && !s.Agreed(s.Seat())
}

func (s scene) agreed() []string {
	var names []string
	for _, place := range s.Seats {
		if s.Agreed(place.Seat) {
			names = append(names, place.Name)
		}
	}
	return names
}

// These two ask first, since Undo cannot un-tell.

func (s scene) revealPage() page {
	note := screen.Note{Title: "Reveal the secrets?", Tone: screen.Accent,
		Detail: fmt.Sprintf("Once every player with a device has agreed, everyone sees each player’s %s. This cannot be undone.", s.Box().Secret)}
	for _, name := range s.agreed() {
		note.Lines = append(note.Lines, name+" has agreed.")
	}
	return s.confirmation(note, "I agree to reveal", "reveal")
}

func (s scene) abandonPage() page {
	note := screen.Note{Title: "Abandon the game?", Tone: screen.Bad,
		Detail: "Every screen will say so, and you can then export the record with all its secrets. This cannot be undone."}
	return s.confirmation(note, "Abandon", "abandon")
}

func (s scene) confirmation(note screen.Note, label, do string) page {
	pad := screen.Pad{Prompt: note.Title, Rows: [][]screen.Button{{
		{Label: "Not now", Tap: screen.Tap{Leave: true}},
		{Label: label, Primary: true, Tap: s.ready(do, nil)},
	}}}
	return page{parent: TablePage, next: s.home(), blocks: showing(note), ask: fixed(pad)}
}

func useTone(use table.Use) screen.Tone {
	if use == table.Connected || use == table.Mine || use == table.OnHost {
		return screen.Good
	}
	return screen.Muted
}
