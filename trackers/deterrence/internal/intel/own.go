package intel

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
)

// Own is what one of the side's own lots may be, by its entries.
func (d *Dossier) Own(lot *history.Lot) board.Set { return d.own[lot] }

func (d *Dossier) readOwn(lot *history.Lot) board.Set {
	pieces, because, entry := lot.Candidates, source(lot), lot.Entry
	if note := d.Notes.Own[lot]; note.Pieces != 0 {
		pieces, because, entry = note.Pieces, "your own note", note.Entry
	}
	if lot.Treaty == nil || !d.Board.Numbered(lot) {
		return pieces
	}
	// A later stock overrules the note, and Holdings checks the treaty against that.
	if stock := d.Notes.Stocks[lot.City]; !pieces.Has(lot.Treaty.Piece) && (stock == nil || stock.Taken.Before(lot.Placed)) {
		d.ownProblems = append(d.ownProblems, treatyProblem(lot, pieces, because, entry))
	}
	return board.SetOf(lot.Treaty.Piece)
}

// readStocks names the lots of each stock that lines up with the board.
func (d *Dossier) readStocks() {
	for _, city := range d.Side.Cities() {
		if stock := d.Notes.Stocks[city]; stock != nil {
			for lot, piece := range d.Board.Stocked(city, stock) {
				d.own[lot] = board.SetOf(piece)
			}
		}
	}
}

func (d *Dossier) checkOwnDeal() {
	var dealt board.Set
	var entries []string
	for _, lot := range d.Board.Dealt(d.Side) {
		dealt, entries = dealt|d.own[lot], append(entries, d.Notes.Own[lot].Entry)
	}
	if piece := dealt.Only(); piece != 0 {
		d.ownProblems = append(d.ownProblems, Problem{
			Text:    fmt.Sprintf("Your second pieces are noted as %s, but the deal has only %d.", piece.Times(4), board.DealtOfEach),
			Entries: entries,
		})
	}
}

// Undealt lists the side's cities whose second piece has no note.
func (d *Dossier) Undealt() []board.City {
	var cities []board.City
	for _, lot := range d.Board.Dealt(d.Side) {
		if d.Notes.Own[lot].Pieces == 0 {
			cities = append(cities, lot.City)
		}
	}
	return cities
}
