// Package shelfpage has the screens for choosing what to play: the shelf, a game against
// Hotline, and a box's gadget.
package shelfpage

import (
	"slices"
	"strconv"

	"hotline/companion/internal/game/perspective"
	"hotline/companion/internal/scene/historypage"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Shelf is the first screen: the boxes, the saved games, and the way to the rest.
type Shelf struct {
	room.Device
	// Answers are the choices that have been made for a game against Hotline.
	Answers []string
	// Erasable is set in a browser that may erase the saved games.
	Erasable bool
}

// Page is the shelf, a page of older games by its number, or the page that starts a game against Hotline.
func (s Shelf) Page(box, sub string) (room.Page, bool) {
	if !s.MayChoose {
		return room.Page{}, false
	}
	if box == "" {
		p := room.InColumns(s.columns)
		if s.HasGame {
			p.Parent = s.Home()
		}
		return p, true
	}
	if number, err := strconv.Atoi(box); err == nil {
		return s.olderGamesPage(number)
	}
	game, err := s.Games.Find(box)
	if err != nil || sub != practicePage {
		return room.Page{}, false
	}
	return practice{s.Device, game.Box(s.Printer)}.page(s.Answers)
}

func (s Shelf) columns() (left, right []screen.Block) {
	var alone, boxes []screen.Block
	var extras, saved []screen.Row
	for _, box := range s.Games.Boxes(s.Printer) {
		boxes = append(boxes, s.boxCard(box))
		if len(box.Levels) > 0 && !s.Television {
			alone = append(alone, screen.List{Rows: []screen.Row{practice{s.Device, box}.row()}})
		}
		if box.Gadget != nil {
			extras = append(extras, GadgetRow(s.Printer, box))
		}
	}
	extras = slices.Concat(historypage.Rows(s.Device), extras, s.fileRows())
	if s.HasGame {
		row := s.savedRow(s.Perspective)
		row.Trail, row.Tone, row.Tap = s.Sprintf("on the table"), screen.Good, screen.Open(s.Home())
		saved = append(saved, row)
	}
	saved = append(saved, s.savedRows(0)...)
	welcome := screen.Note{
		Title: s.Sprintf("Pick a box to start a game"),
		Detail: s.Sprintf(
			"Hotline keeps the books while you play with the real box. Phones can join, with nothing to install.",
		),
	}
	if s.Solo {
		welcome.Detail = s.Sprintf("Hotline keeps the books while you play with the real box.")
	}
	return slices.Concat(room.ProblemNotes(s.Device), s.erasureWarning(), []screen.Block{welcome}, boxes),
		slices.Concat(alone, room.Section(s.Sprintf("Saved games"), saved), room.Section(s.Sprintf("More"), extras))
}

func (s Shelf) boxCard(box trackers.Box) screen.Feature {
	card := screen.Feature{
		Title:  box.Title,
		Detail: box.Blurb,
		Tone:   box.Tone,
		Tap:    s.Gather(table.OpenLobby, table.Command{Box: box.ID}),
	}
	card.Note = s.Sprintf("%[1]d to %[2]d players", box.MinSeats, box.MaxSeats)
	if box.MinSeats == box.MaxSeats {
		card.Note = s.Plural(box.MinSeats, "%d player", "%d players")
	}
	if box.Art != nil {
		card.Art = box.Art()
	}
	return card
}

func (s Shelf) olderGamesPage(number int) (room.Page, bool) {
	rows := s.savedRows(number)
	p := room.Page{
		Parent: room.ShelfPage,
		Blocks: room.Showing(
			slices.Concat(room.ProblemNotes(s.Device), room.Section(s.Sprintf("Older games"), rows))...),
	}
	if number > 1 {
		p.Parent = room.Path(room.ShelfPage, strconv.Itoa(number-1))
	}
	return p, number > 0 && len(rows) > 0
}

// savedRows lists a page of saved games, and leads on to the next.
func (s Shelf) savedRows(number int) []screen.Row {
	var rows []screen.Row
	games, more := s.Library.Shelf(number)
	for _, game := range games {
		public, err := s.Library.Recall(s.Printer, game.ID)
		if err != nil {
			continue // The host is told why.
		}
		row := s.savedRow(public)
		row.Trail, row.Tap = s.Sprintf("No date"), s.Send(table.Resume, table.Command{Saved: game.ID})
		if !game.Started.IsZero() {
			row.Trail = s.Print(room.DateAndTime(game.Started))
		}
		rows = append(rows, row)
	}
	if more {
		rows = append(rows, screen.Row{
			Text: s.Sprintf("Older games"), Tap: room.Open(room.ShelfPage, strconv.Itoa(number+1)),
		})
	}
	return rows
}

func (s Shelf) savedRow(game perspective.Perspective) screen.Row {
	var players []string
	for _, seat := range game.Setup().Seats {
		players = append(players, room.SeatLabel(s.Printer, game.Setup(), seat))
	}
	status := game.View.Status()
	return screen.Row{
		Text: text.Join(" · ", game.Box().Title, status.Text, status.Flag), Detail: s.Print(text.List(players)),
		Tone: screen.Muted,
	}
}

// fileRows bring games in from a file. A browser has no data folder to copy, so it also makes backups.
func (s Shelf) fileRows() []screen.Row {
	if !s.Host {
		return nil
	}
	row := screen.Row{
		Text: s.Sprintf("Import a record"), Detail: s.Sprintf("Open a game from a file."),
		Tap: screen.Tap{Command: room.Import},
	}
	if !s.Solo {
		return []screen.Row{row}
	}
	row.Detail = s.Sprintf("Open a game from a file, or restore a backup.")
	if !s.HasGame {
		return []screen.Row{row}
	}
	return []screen.Row{
		row,
		{
			Text: s.Sprintf("Back up all games"), Detail: s.Sprintf("One file, with every secret in it."),
			Tap: screen.Tap{Command: room.Backup},
		},
	}
}

func (s Shelf) erasureWarning() []screen.Block {
	if !s.Erasable {
		return nil
	}
	note := screen.Note{
		Title: s.Sprintf("Add Hotline to your Home Screen"),
		Tone:  screen.Accent,
		Detail: s.Sprintf(
			"Otherwise Safari erases your games after a week without a visit. Tap Share, then Add to Home Screen.",
		),
	}
	if s.HasGame {
		note.Detail += " " + s.Sprintf("Hotline starts empty there, so back up here and import the file.")
		note.Buttons = []screen.Button{{Label: s.Sprintf("Back up all games"), Tap: screen.Tap{Command: room.Backup}}}
	}
	return []screen.Block{note}
}
