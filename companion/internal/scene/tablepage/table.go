// Package tablepage is the Table tab: the players, the options, and what can be done to the
// game as a whole.
package tablepage

import (
	"slices"

	"hotline/companion/internal/scene/boxpage"
	"hotline/companion/internal/scene/gamepage"
	"hotline/companion/internal/scene/historypage"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/seatpage"
	"hotline/companion/internal/scene/shelfpage"
	"hotline/companion/internal/scene/television"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The pages under the Table tab that no other screen links to.
const (
	optionPage  = room.TablePage + "/option" // key
	abandonPage = room.TablePage + "/abandon"
)

// Table is the Table tab.
type Table struct {
	room.Device
	Export room.Exporter
}

// Page returns the tab, or a page under it.
func (s Table) Page(sub, arg string) (room.Page, bool) {
	place, isSeat := s.Place(arg)
	switch path := room.Path(room.TablePage, sub); {
	case sub == "":
		page := room.InColumns(s.columns)
		page.Ask = s.pad()
		return page, true
	case path == room.ExportPage:
		return room.Export(s.Device, s.Export, "", room.TablePage), true
	case !s.Acts():
	case path == room.SeatPage && isSeat:
		return seatpage.Seats{Device: s.Device}.Page(place), true
	case path == room.WhoPage && isSeat:
		return seatpage.Who{Device: s.Device}.Page(place), true
	case path == room.RevealPage:
		return seatpage.Reveal{Device: s.Device}.Page()
	case path == room.RevealOwnPage:
		return seatpage.Reveal{Device: s.Device}.OwnPage()
	case path == optionPage:
		return options{s.Device}.page(arg)
	case path == abandonPage:
		return s.abandonPage(), s.mayAbandon()
	}
	return room.Page{}, false
}

func (s Table) pad() func([]string) trackers.Step {
	if !s.MayChoose {
		return nil
	}
	row := []screen.Button{{
		Label: s.Sprintf("Another game"), Preview: s.Sprintf("this one is kept"), Tap: screen.Open(room.ShelfPage),
	}}
	if s.Invites() {
		row = append(row, screen.Button{
			Label: s.Sprintf("Invite"), Preview: s.Sprintf("show the code"), Primary: true,
			Tap: screen.Tap{Command: room.Invite},
		})
	}
	return room.Fixed(screen.Pad{Prompt: s.Sprintf("Every entry is saved as it is made"), Rows: [][]screen.Button{row}})
}

func (s Table) columns() (left, right []screen.Block) {
	heading := s.Sprintf("Players")
	if order := s.Box().SeatOrder; order != "" {
		heading = order
	}
	left = slices.Concat(
		room.ProblemNotes(s.Device), room.Section(heading, seatpage.Seats{Device: s.Device}.Rows()),
		room.Section(s.Sprintf("Options"), options{s.Device}.rows()),
	)
	return left, slices.Concat(
		room.Section(s.Sprintf("This game"), s.gameRows()), room.Section(s.Sprintf("More"), historypage.Rows(s.Device)),
	)
}

func (s Table) gameRows() []screen.Row {
	var rows []screen.Row
	switch {
	case s.Picking():
	case s.Host:
		rows = append(rows, screen.Row{
			Text: s.Sprintf("Change seat"), Detail: s.Sprintf("Take a seat, or be the table’s display."),
			Tap: screen.Open(room.CoverPage),
		})
	case !s.Seated():
		rows = append(rows, screen.Row{Text: s.Sprintf("Take a seat"), Tap: room.Do(room.OpenSeat, "")})
	}
	rows = append(rows, s.deviceRows()...)
	if s.MayChoose {
		rows = append(rows, boxpage.Row(s.Device, s.Box()))
	}
	if s.Box().Gadget != nil {
		rows = append(rows, shelfpage.GadgetRow(s.Printer, s.Box()))
	}
	rows = append(rows, seatpage.Reveal{Device: s.Device}.Rows()...)
	export := screen.Row{
		Text: s.Sprintf("Export the record"), Detail: s.Sprintf("The whole game, as a file."),
		Tap: screen.Open(room.ExportPage),
	}
	if !s.ExportsAll {
		export.Detail = s.Sprintf("The game as a file, less what is secret from you.")
	}
	rows = append(rows, export)
	if s.mayAbandon() {
		rows = append(rows, screen.Row{
			Text: s.Sprintf("Abandon the game"), Detail: s.Sprintf("Your export then has every secret in it."),
			Tap: screen.Open(abandonPage),
		})
	}
	return rows
}

func (s Table) mayAbandon() bool {
	return s.Host && s.Box().Secret != "" && !s.Setup().Revealed && !s.Abandoned()
}

func (s Table) abandonPage() room.Page {
	note := screen.Note{
		Title: s.Sprintf("Abandon the game?"),
		Tone:  screen.Bad,
		Detail: s.Sprintf(
			"Every screen will say so, and you can then export the record with all its secrets. This cannot be undone.",
		),
	}
	return room.Confirm(s.Device, note, text.New("Abandon"), s.Send(trackers.DoAbandon, nil))
}

// deviceRows change only what this device shows.
func (s Table) deviceRows() []screen.Row {
	rows := []screen.Row{{
		Text: s.Sprintf("Big screen"), Detail: s.Sprintf("The game for a television or a tablet, with no secrets."),
		Tap: television.Tap(s.Device),
	}}
	if !s.Practising() {
		rows = append(rows, screen.Row{Text: s.Sprintf("Set-up, step by step"), Tap: screen.Open(gamepage.StepPath(1))})
	}
	if s.Setup().Guided() && s.Acts() && !s.Practising() {
		wanted := s.Preferences
		wanted.NoCoaching = !wanted.NoCoaching
		rows = append(rows, screen.Row{
			Text:   s.Sprintf("On this device"),
			Detail: s.Sprintf("Coaching explains your first turns, and then stops by itself."),
			Buttons: []screen.Button{{
				Label: s.Sprintf("Coaching"), Switch: true, Selected: wanted.NoCoaching, Tap: s.Prefer(wanted),
			}},
		})
	}
	return append(rows, screen.Row{
		Text: s.Sprintf("Sound"), Detail: s.Sprintf("Ticks, a siren and a chime for your turn, on this device."),
		Buttons: []screen.Button{SoundSwitch(s.Device)},
	})
}

// SoundSwitch turns the device's sound on or off.
func SoundSwitch(s room.Device) screen.Button {
	wanted := s.Preferences
	wanted.Sound = !wanted.Sound
	return screen.Button{Label: s.Sprintf("Sound"), Switch: true, Selected: s.Preferences.Sound, Tap: s.Prefer(wanted)}
}
