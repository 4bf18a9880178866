package pages

import (
	"math"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/lesson"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/review"
	"hotline/trackers/deterrence/internal/rule"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// practiceCities shows what Hotline has just done, its cities, and the player's own.
func (r Renderer) practiceCities() (blocks []screen.Block) {
	if r.Setup.Practice.Level == trackers.Lesson && r.Awaits() != "" {
		blocks = append(blocks, lesson.Note(r.Printer, r.Board.Played))
	}
	if rows := r.lastTurn(); rows != nil {
		blocks = append(blocks, screen.List{Rows: rows})
	}
	blocks = append(blocks, r.grid(r.Side.Enemy()), r.ownPicture())
	if r.StandIns && r.Board.Played < 2 {
		blocks = append(blocks, screen.Note{
			Title: r.Sprintf("Stand-in first pieces"),
			Tone:  screen.Muted,
			Rule:  rule.FirstPieces,
			Detail: r.Sprintf(
				"These are not the ones printed on the board. Hotline uses those once you have entered them in a game with the box.",
			),
		})
	}
	return blocks
}

// lastTurn shows the computer's last turn as it would be seen across a table.
func (r Renderer) lastTurn() []screen.Row {
	b, enemy := r.Board, r.Side.Enemy()
	if launch := b.Launch; launch != nil {
		return []screen.Row{{Side: style.Side(launch.By), Text: r.Print(launch.Description()), Rule: rule.Attack}}
	}
	placed := b.LastEntered(enemy)
	if placed == nil {
		return nil
	}
	row := screen.Row{Side: style.Side(enemy), Marks: style.Pieces(r.Printer, placed.Drawn), Rule: rule.Spy}
	seen := r.Notes.Seen[placed].Pieces.Only()
	if i := slices.Index(placed.Drawn, seen); i >= 0 {
		row.Marks[i].Tone = screen.Muted
	}
	row.Detail = r.Sprintf("Hotline drew these and built in %[1]v. You saw %[2]v rejected.", placed.City, seen.One())
	if b.Counters[placed.Turn] {
		row.Detail = r.Sprintf(
			"Hotline drew these and built in %[1]v. It spent a token to show you %[2]v.", placed.City, seen.One(),
		)
	}
	var before string
	for _, treaty := range b.Treaties {
		if treaty.Turn() == placed.Turn {
			before = r.Sprintf("Hotline gave up %[1]v from %[2]v in a treaty.", treaty.Piece.One(), treaty.City)
		}
	}
	for _, redraw := range b.Redraws[placed.Turn] {
		before = sentences(before, r.Sprintf("Hotline put back %v and drew again.", redraw.Piece.Times(board.DrawSize)))
	}
	if before == "" {
		return []screen.Row{row}
	}
	return []screen.Row{{Side: row.Side, Text: before}, row}
}

// ownPicture draws the player's cities in a third of the room of a grid. Nobody is there to hide them from.
func (r Renderer) ownPicture() screen.Picture {
	const width, column, perRow, icon, top = 340.0, 85.0, 5, 15.0, 22.0
	rows := 1
	for _, city := range r.Side.Cities() {
		rows = max(rows, (r.Tally(city).Size()+perRow-1)/perRow)
	}
	picture := screen.Picture{Width: width, Height: top + float64(rows)*(icon+2) + 20}
	for i, city := range r.Side.Cities() {
		middle, pieces := (float64(i)+0.5)*column, r.Tally(city).Pieces()
		picture.Shapes = append(picture.Shapes, screen.Shape{
			Path: draw.Box(draw.Point{X: middle, Y: picture.Height / 2}, column-4, picture.Height, 8),
			Fill: screen.Card,
		})
		for n, piece := range pieces {
			inRow := min(perRow, len(pieces)-n/perRow*perRow)
			picture.Icons = append(picture.Icons, screen.Icon{
				Symbol: piece.ID(), Tone: style.Piece(r.Printer, piece).Tone, Size: icon,
				X: middle + (float64(n%perRow)-float64(inRow-1)/2)*icon, Y: top + icon/2 + float64(n/perRow)*(icon+2),
			})
		}
		name := screen.Label{
			Text: r.Print(city.Message()), X: middle, Y: 12, Size: 12, Bold: true, Tone: style.Side(r.Side),
		}
		aim := screen.Label{Text: r.aimOf(city), X: middle, Y: picture.Height - 10, Size: 11, Tone: screen.Muted}
		picture.Labels = append(picture.Labels, name.Fit(column-8, 9), aim.Fit(column-8, 9))
		picture.Alt = sentences(picture.Alt, r.Sprintf("%[1]v holds %[2]v.", city, r.Tally(city)))
	}
	return picture
}

// Review is what takes the place of the war room once a game is over and revealed.
type Review struct {
	// Chart draws each side's chance of winning.
	Chart func() screen.Picture
	// Costly is empty until the judging is Done.
	Costly []review.Decision
	Done   bool
}

// review names the decisions that cost most, and shows the chance of winning and both boards.
func (r Renderer) review() []screen.Block {
	blocks := []screen.Block{screen.Note{Title: r.Sprintf("Going through your decisions…"), Tone: screen.Muted}}
	if r.Review.Done {
		blocks = r.costly()
	}
	return append(blocks, r.Review.Chart(),
		screen.Heading{Text: r.Sprintf("Their cities: your markers, then the true piece")}, r.grid(r.Side.Enemy()),
		screen.Heading{Text: r.Sprintf("Your cities")}, r.ownPicture())
}

func (r Renderer) costly() (blocks []screen.Block) {
	for _, decision := range r.Review.Costly {
		blocks = append(blocks, screen.Note{
			Title:   r.Sprintf("Turn %[1]d: %[2]v", decision.Turn, decision.Made),
			Verdict: r.Sprintf("−%d%%", int(math.Round(100*decision.Cost))), Tone: screen.Bad,
			Detail:  sentences(r.Sprintf("Better: %v.", decision.Better.Move), r.Print(decision.Better.Reason)),
			Buttons: []screen.Button{{Label: r.Sprintf("Try again from here"), Tap: pad.Retry(decision.Point)}},
		})
	}
	if blocks == nil {
		return []screen.Block{screen.Note{
			Title: r.Sprintf("No decision cost you much"), Tone: screen.Good,
			Detail: r.Sprintf("Each is judged by what you could know then."),
		}}
	}
	return append(
		[]screen.Block{screen.Heading{Text: r.Sprintf("What cost most, by what you could know then")}},
		blocks...)
}
