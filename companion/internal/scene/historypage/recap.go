package historypage

import (
	"cmp"
	"slices"

	"hotline/companion/internal/game/perspective"
	"hotline/companion/internal/library/stats"
	"hotline/companion/internal/scene/chart"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/seatpage"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// recap is one game of the history, in its public view.
type recap struct {
	history
	game   stats.Game
	public perspective.Perspective
}

func (s history) recall(game stats.Game) (recap, error) {
	public, err := s.Library.Recall(s.Printer, game.ID)
	return recap{s, game, public}, err
}

func (s history) routeGame(name, id, seat string) (room.Page, bool) {
	game, listed := s.past.Game(id)
	if !listed {
		return s.route("", "", "")
	}
	r, err := s.recall(game)
	if err != nil {
		return room.Failure(s.Printer, room.HistoryPage, err), true
	}
	switch name {
	case recapPage:
		page := room.InColumns(r.columns)
		page.Parent, page.Next, page.Ask = room.HistoryPage, historyPath(deletedPage), room.Fixed(r.pad())
		return page, true
	case stepsPage:
		return r.stepsPage(), true
	case bgStatsPage:
		return r.bgStatsPage(), game.Counts()
	case playerPage:
		return r.playerPage(trackers.Seat(seat))
	case picturePage:
		return room.FilePage(func() room.File {
			return room.File{Name: game.ID + ".png", Type: "image/png", Picture: new(r.poster().Picture())}
		}), true
	case recordPage:
		return room.Export(s.Device, s.export, game.ID, r.path()), true
	}
	return room.Page{}, false
}

func (r recap) path() string { return historyPath(recapPage, r.game.ID) }

// ending returns the game's ending. For a game that was not played to its end, it returns one that
// says where the game stands.
func (r recap) ending() trackers.Ending {
	if ending, over := r.public.View.Ending(); over && r.game.Counts() {
		return ending
	}
	return trackers.Ending{Title: r.game.Result(r.Printer, r.public.Box()), Reason: r.public.View.Status().Text}
}

// chart is empty for a game that was not played to its end.
func (r recap) chart() screen.Picture {
	if r.game.Counts() {
		return r.public.View.Chart()
	}
	return screen.Picture{}
}

func (r recap) when() string {
	return text.Join(" · ", r.dateOf(r.game), r.game.Terms(r.Printer, r.public.Box()), r.game.Length(r.Printer))
}

func (r recap) highlights(story trackers.Recap) []chart.Highlight {
	var highlights []chart.Highlight
	if story.TurningPoint != "" {
		highlights = append(highlights, chart.Highlight{
			Symbol: "flag", Title: r.Sprintf("Turning point"), Detail: story.TurningPoint,
		})
	}
	for _, award := range story.Awards {
		title := text.Join(" · ", award.Title, room.SeatLabel(r.Printer, r.public.Setup(), award.Seat))
		highlights = append(highlights, chart.Highlight{
			Symbol: cmp.Or(award.Symbol, "person"), Title: title, Detail: award.Reason,
		})
	}
	return highlights
}

func (r recap) columns() (left, right []screen.Block) {
	p, ending, story := r.Printer, r.ending(), r.public.View.Recap()
	left = []screen.Block{
		screen.Heading{Text: text.Join(" · ", r.public.Box().Title, r.when())},
		screen.Note{Title: ending.Title, Detail: ending.Reason, Tone: ending.Tone, Banner: true},
	}
	if course := r.chart(); course.Width > 0 {
		left = append(left, course)
	}
	var highlights []screen.Row
	for _, h := range r.highlights(story) {
		highlights = append(highlights, screen.Row{
			Marks: []screen.Mark{{Symbol: h.Symbol, Tone: screen.Accent}}, Text: h.Title, Detail: h.Detail,
		})
	}
	return slices.Concat(left, room.Section(p.Sprintf("Highlights"), highlights), screen.ReadOnly(story.Blocks)),
		slices.Concat(
			room.Section(p.Sprintf("Players"), r.playerRows()),
			room.Section(p.Sprintf("This game"), r.fileRows()),
		)
}

func (r recap) playerRows() (rows []screen.Row) {
	p := r.Printer
	for _, player := range r.game.Players {
		row := screen.Row{
			Side: r.public.Setup().Tones[player.Seat], Text: room.SeatLabel(p, r.public.Setup(), player.Seat),
			Tap: openHistory(playerPage, r.game.ID, string(player.Seat)),
		}
		if player.Seat == r.game.Practice.Computer {
			row.Tap = screen.Tap{}
		} else if player.Person == "" {
			row.Detail = p.Sprintf("Tap to say who played.")
		}
		if player.Won {
			row.Trail, row.Tone = p.Sprintf("a player’s result|won"), screen.Good
		}
		rows = append(rows, row)
	}
	return rows
}

func (r recap) fileRows() (rows []screen.Row) {
	p := r.Printer
	rows = append(r.bgStatsRows(), screen.Row{
		Text: p.Sprintf("Export the record"), Detail: p.Sprintf("The game as a file, less what is secret from you."),
		Tap: openHistory(recordPage, r.game.ID),
	})
	if r.Host && r.game.ID != r.Game {
		deletion := r.Send(table.DeleteGame, table.Command{Saved: r.game.ID})
		rows = append(rows, screen.Row{
			Text: p.Sprintf("Delete the game"), Detail: p.Sprintf("You can restore it afterwards."), Tap: deletion,
		})
	}
	return rows
}

func (r recap) pad() screen.Pad {
	p := r.Printer
	return screen.Pad{Prompt: p.Sprintf("Recap"), Rows: [][]screen.Button{{
		{Label: p.Sprintf("Move by move"), Tap: openHistory(stepsPage, r.game.ID)},
		{Label: p.Sprintf("Save as a picture"), Primary: true, Tap: openHistory(picturePage, r.game.ID)},
	}}}
}

func (r recap) poster() chart.Poster {
	p, box, ending := r.Printer, r.public.Box(), r.ending()
	return chart.Poster{
		Box: box.Title, When: r.when(), Footer: p.Sprintf("Recorded with Hotline"),
		Title: ending.Title, Reason: ending.Reason, Tone: ending.Tone, Lineup: r.game.Lineup(p, box),
		Chart: r.chart(), Highlights: r.highlights(r.public.View.Recap()),
	}
}

// playerPage asks who played a seat of a game in the history.
func (r recap) playerPage(seat trackers.Seat) (room.Page, bool) {
	i := slices.IndexFunc(r.game.Players, func(p stats.Player) bool { return p.Seat == seat })
	if i < 0 {
		return room.Page{}, false
	}
	var seated []string
	for _, player := range r.game.Players {
		seated = append(seated, player.Person)
	}
	title := r.Sprintf("Who played as %s?", r.game.SeatName(r.Printer, r.public.Box(), i))
	p := seatpage.Who{
		Device: r.Device,
	}.Choice(title, seated[i], r.past.People, seated, table.Command{Saved: r.game.ID, Seat: string(seat)})
	p.Parent, p.Next = r.path(), r.path()
	return p, true
}
