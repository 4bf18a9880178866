package pages

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

const fewestRows = 4

func (b Book) sheet() []screen.Block {
	blocks := b.doubts()
	if b.Truth != nil {
		blocks = append(blocks, screen.Heading{Text: "Markers, then the true piece"})
	}
	if !b.Seated() {
		for _, side := range board.Sides {
			blocks = append(blocks, b.grid(side))
		}
		return append(blocks, b.standings()...)
	}
	blocks = append(blocks, b.grid(b.Side.Enemy()))
	if b.Board.Ending == nil {
		blocks = append(blocks, b.summary())
	}
	if b.Fallback != "" {
		blocks = append(blocks, b.fallback())
	}
	return blocks
}

// grid shows a side's cities down to the last row in use, to leave room for the pad.
func (b Book) grid(side board.Side) screen.Grid {
	rows := fewestRows
	for _, city := range side.Cities() {
		for _, lot := range b.Board.Standing(city) {
			rows = max(rows, lot.Space)
		}
	}
	var grid screen.Grid
	for _, city := range side.Cities() {
		column := screen.Column{Title: city.String(), Subtitle: string(city.Centre()), Tap: screen.Open(b.pageOf(city))}
		for space := 1; space <= rows; space++ {
			column.Cells = append(column.Cells, b.cell(city, space))
		}
		if b.deduces() {
			column.Footer = footer(b.Report(city))
		}
		grid.Columns = append(grid.Columns, column)
	}
	return grid
}

func (b Book) cell(city board.City, space int) screen.Cell {
	lot := b.Board.At(city, space)
	if lot == nil {
		return screen.Cell{Alt: fmt.Sprintf("%s %d: empty", city, space)}
	}
	markers := b.Markers(lot)
	cell := screen.Cell{Marks: look.Pieces(markers.Pieces()), Certain: markers.Only() != 0, Alt: fmt.Sprintf("%s: %s", lot, markers)}
	if markers == board.AnyPiece {
		cell.Marks, cell.Text = nil, "?"
	}
	if lot == b.Board.LastEntered(city.Side()) && b.Board.Ending == nil {
		cell.Outline = screen.Accent
	}
	if truth := b.Truth[lot]; truth != 0 {
		cell.Truth, cell.Alt = new(look.Piece(truth)), fmt.Sprintf("%s; really %s", cell.Alt, truth.One())
		if !markers.Has(truth) {
			cell.Outline = screen.Bad
		}
	}
	return cell
}

func footer(report intel.Report) []string {
	strongest := 0
	for _, strength := range report.Targets {
		strongest = max(strongest, strength)
	}
	strike := "no strike"
	if strongest > 0 {
		strike = fmt.Sprint("strike up to ", strongest)
	}
	return []string{strike, fmt.Sprint("defence ", report.Defence)}
}

// summary is what the enemy can hit, and where the game stands.
func (b Book) summary() screen.Note {
	note := screen.Note{Title: "Tap a city to read or mark it", Detail: sentences(b.bag(), b.gates()), Rule: look.Rule("sheet")}
	if !b.deduces() {
		return note
	}
	var reaches []string
	for _, city := range b.Side.Enemy().Cities() {
		if targets := targetsOf(b.Report(city).Targets); targets != nil {
			reaches = append(reaches, fmt.Sprintf("%s may hit %s.", city, english.Or(targets)))
		}
	}
	note.Title, note.Rule = "No city of theirs can strike until it builds.", look.Rule("target")
	if reaches != nil {
		note.Title, note.Tone = sentences(reaches...), screen.Accent
	}
	return note
}

func targetsOf(strengths map[board.City]int) []board.City {
	var targets []board.City
	for _, city := range board.Cities {
		if strengths[city] > 0 {
			targets = append(targets, city)
		}
	}
	return targets
}
