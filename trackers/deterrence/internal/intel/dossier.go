// Package intel is what one side knows: the markers on its sheet, its own
// pieces, and what follows from them. It never sees the other side's notes.
package intel

import (
	"fmt"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
)

// Level is how much help the table has chosen.
type Level string

// The levels of help.
const (
	Sheet      Level = "sheet"
	Deductions Level = "deductions"
	Counting   Level = "counting"
)

// Problem is a contradiction, with the entries that cannot all be right.
type Problem struct {
	Text    string   `json:"text"`
	Entries []string `json:"-"`
}

// Dossier is the board together with one side's notes.
type Dossier struct {
	Side  board.Side // empty for the table's display
	Board *history.Board
	Notes *history.Notes
	Level Level

	clues map[*history.Lot]Clue
	own   map[*history.Lot]board.Set
	// enemyProblems leave the enemy no arrangement; ownProblems are the rest.
	enemyProblems, ownProblems []Problem
}

// Open reads a side's notes against the board.
func Open(side board.Side, b *history.Board, notes *history.Notes, level Level) *Dossier {
	d := &Dossier{Side: side, Board: b, Notes: notes, Level: level, clues: map[*history.Lot]Clue{}, own: map[*history.Lot]board.Set{}}
	for _, lot := range b.Lots {
		if lot.City.Side() == side {
			d.own[lot] = d.readOwn(lot)
		} else {
			d.clues[lot] = d.readClue(lot)
		}
	}
	if d.Seated() {
		d.readStocks()
		d.checkOwnDeal()
		d.checkClashes()
	}
	return d
}

// Seated reports whether the dossier is a player's.
func (d *Dossier) Seated() bool { return d.Side != "" }

// Problems lists the contradictions that show without weighing anything.
func (d *Dossier) Problems() []Problem { return slices.Concat(d.enemyProblems, d.ownProblems) }

func (d *Dossier) checkClashes() {
	for _, clash := range d.Notes.Clashes {
		subject := clash.Lot.String()
		if clash.Lot.City.Side() != d.Side {
			subject = fmt.Sprint("the reject of turn ", clash.Lot.Turn)
		}
		d.ownProblems = append(d.ownProblems, Problem{
			Text:    fmt.Sprintf("You noted %s as %s, and again as %s.", subject, clash.First.Pieces, clash.Second.Pieces),
			Entries: []string{clash.First.Entry, clash.Second.Entry},
		})
	}
}

func treatyProblem(lot *history.Lot, was board.Set, because string, entries ...string) Problem {
	return Problem{
		Text:    fmt.Sprintf("A treaty took %s from %s, but %s makes it %s.", lot.Treaty.Piece.One(), lot, because, was),
		Entries: append(entries, lot.Treaty.Entry),
	}
}

// source names the public fact behind a lot's candidates.
func source(lot *history.Lot) string {
	switch lot.Origin {
	case history.Printed:
		return "the printed first piece"
	case history.Dealt:
		return "the set-up deal"
	default:
		return fmt.Sprint("the draw of turn ", lot.Turn)
	}
}
