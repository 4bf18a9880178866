package pages

import (
	"fmt"
	"strconv"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/words"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

func heading(city board.City) screen.Heading {
	return screen.Heading{Text: fmt.Sprintf("%s, %s Centre", city, city.Centre())}
}

// enemyCity is one column of the sheet at full size.
func (b Book) enemyCity(city board.City) []screen.Block {
	blocks := append([]screen.Block{heading(city)}, b.doubts()...)
	if b.deduces() {
		blocks = append(blocks, reportNote(city, b.Report(city)))
	}
	var rows []screen.Row
	for space := 1; space <= board.Spaces; space++ {
		if lot := b.Board.At(city, space); lot != nil {
			rows = append(rows, b.lotRow(lot))
		} else if space == b.Board.FreeSpace(city) || b.hole(city, space) != nil {
			rows = append(rows, b.emptyRow(city, space))
		}
	}
	return append(blocks, screen.List{Rows: rows})
}

func reportNote(city board.City, report intel.Report) screen.Note {
	note := screen.Note{Title: "Can it launch?", Rule: look.CentreRule(city), Detail: fmt.Sprintf("Defence %s. Money %s. Bonuses are included.", report.Defence, report.Money)}
	switch report.Launch {
	case intel.Certain:
		note.Verdict, note.Tone = "Certain", screen.Bad
	case intel.Possible:
		note.Verdict, note.Tone = "Possible", screen.Accent
	default:
		note.Verdict, note.Tone = "Impossible", screen.Muted
	}
	for _, target := range board.Cities {
		strike, reply := report.Targets[target], report.Replies[target]
		if strike > 0 {
			note.Lines = append(note.Lines, fmt.Sprintf("A strike of up to %d on %s.", strike, target))
		}
		if reply > strike {
			note.Lines = append(note.Lines, fmt.Sprintf("If attacked, it needs no Command: up to %d on %s.", reply, target))
		}
	}
	if note.Lines == nil {
		note.Lines = []string{"No arrangement has both a Missile and Ranges that reach you."}
	}
	return note
}

func (b Book) lotRow(lot *history.Lot) screen.Row {
	markers := b.Markers(lot)
	row := screen.Row{Lead: strconv.Itoa(lot.Space), Marks: look.Pieces(markers.Pieces()), Detail: b.Why(lot)}
	if b.Model != nil && markers.Only() == 0 {
		for i, piece := range markers.Pieces() {
			row.Marks[i].Label += " " + words.Percent(b.Chances(lot)[piece])
		}
	}
	if truth := b.Truth[lot]; truth != 0 {
		row.Trail, row.Tone = "was "+truth.String(), look.Piece(truth).Tone
	}
	if b.Seated() {
		row.Tap = screen.Open(b.pageOf(lot.City), pad.Mark.Answer(lot.City, lot.Space))
	}
	return row
}

// hole is the last treaty made from a space, if any.
func (b Book) hole(city board.City, space int) (last *history.Treaty) {
	for _, treaty := range b.Board.Treaties {
		if treaty.City == city && treaty.Space == space {
			last = treaty
		}
	}
	return last
}

func (b Book) emptyRow(city board.City, space int) screen.Row {
	row := screen.Row{Lead: strconv.Itoa(space), Text: "Empty", Rule: look.Rule("spaces")}
	if treaty := b.hole(city, space); treaty != nil {
		row.Detail, row.Rule = fmt.Sprintf("A treaty took %s.", treaty.Piece.One()), look.Rule("treaty-hole")
	}
	if space != b.Board.FreeSpace(city) {
		return row
	}
	row.Detail = sentences(row.Detail, "The next build here takes this space.")
	turn := append(b.Board.Missing(city.Side()), city.Side().TurnAfter(b.Board.Played))[0]
	if turn <= board.LastTurn && b.Board.Ending == nil {
		row.Buttons = []screen.Button{enterTurn(turn)}
	}
	return row
}

// ownCity is what the player has entered of one of their cities.
func (b Book) ownCity(city board.City) []screen.Block {
	pieces, whole := b.Recorded(city)
	note := screen.Note{Title: "All its pieces are entered", Detail: english.Capitalised(board.TallyOf(pieces...).String()) + ".", Rule: look.CentreRule(city)}
	switch missing := b.Ledger(city).Missing; {
	case len(missing) > 0:
		note.Title, note.Tone = "It may have grown", screen.Accent
		note.Detail = fmt.Sprintf("You may have built here in %s, which went unrecorded.", words.Turns(missing))
	case !whole:
		note.Title, note.Tone, note.Detail = "Some of its pieces are not entered", screen.Accent, "Answer below. Only you see them."
	}
	blocks := []screen.Block{heading(city), note}
	if len(pieces) > 0 {
		blocks = append(blocks, screen.List{Rows: []screen.Row{{Marks: look.Pieces(pieces)}}})
	}
	if needed := b.needed(city); needed != nil {
		return append(blocks, b.askFor("The war room also needs", needed))
	}
	return append(blocks, screen.Tiles{Tiles: []screen.Button{{Label: "To the war room", Tap: screen.Open(pad.WarPage)}}})
}
