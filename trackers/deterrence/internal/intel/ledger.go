package intel

import (
	"fmt"
	"maps"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
)

// Ledger is one of the side's own cities: its last stock, and all since.
type Ledger struct {
	Stock    []board.Piece
	Added    []*history.Lot
	Treaties []*history.Treaty
	// Missing are the side's unrecorded turns, any of which may have built here.
	Missing []int
}

// Ledger gathers the entries about one of the side's own cities.
func (d *Dossier) Ledger(city board.City) Ledger {
	var ledger Ledger
	stock := d.Notes.Stocks[city]
	since := func(when history.Moment) bool { return stock == nil || stock.Taken.Before(when) }
	if stock != nil {
		ledger.Stock = stock.Pieces
	}
	for _, lot := range d.Board.Lots {
		goneBeforeCopy := lot.Lost || lot.Treaty != nil && lot.Treaty.Made.Before(d.Board.Copied)
		if lot.City == city && since(lot.Placed) && !goneBeforeCopy {
			ledger.Added = append(ledger.Added, lot)
		}
	}
	for _, treaty := range d.Board.Treaties {
		if treaty.City == city && since(treaty.Made) && d.Board.Copied.Before(treaty.Made) {
			ledger.Treaties = append(ledger.Treaties, treaty)
		}
	}
	ledger.Missing = slices.DeleteFunc(d.Board.Missing(d.Side), func(turn int) bool {
		return stock != nil && turn <= stock.Taken.TurnsPlayed()
	})
	return ledger
}

// Holdings lists, in order, every tally that one of the side's own cities may
// have. It is empty if its stock does not fit the builds and treaties.
func (d *Dossier) Holdings(city board.City) []board.Tally {
	if stock := d.Notes.Stocks[city]; stock != nil && !d.BoardSize(city, stock.Taken.TurnsPlayed()).Holds(d.Size(city)) {
		return nil
	}
	ledger := d.Ledger(city)
	room := min(board.Spaces+len(ledger.Treaties), board.MaxTally)
	tallies := map[board.Tally]bool{board.TallyOf(ledger.Stock...): true}
	for _, lot := range ledger.Added {
		tallies = grown(tallies, d.own[lot], room)
	}
	for newest, left := tallies, len(ledger.Missing); left > 0 && len(newest) > 0; left-- {
		newest = grown(newest, board.AnyPiece, room)
		maps.Copy(tallies, newest)
	}
	holdings := slices.Sorted(maps.Keys(tallies))
	for _, treaty := range ledger.Treaties {
		holdings = slices.DeleteFunc(holdings, func(t board.Tally) bool { return t.Of(treaty.Piece) == 0 })
		for i := range holdings {
			holdings[i] -= board.TallyOf(treaty.Piece)
		}
	}
	return slices.DeleteFunc(holdings, func(t board.Tally) bool { return t.Size() > board.Spaces })
}

func grown(tallies map[board.Tally]bool, by board.Set, room int) map[board.Tally]bool {
	larger := map[board.Tally]bool{}
	for tally := range tallies {
		for _, piece := range board.Pieces {
			if by.Has(piece) && tally.Size() < room {
				larger[tally.Plus(piece)] = true
			}
		}
	}
	return larger
}

func (d *Dossier) holdingsProblem(city board.City) Problem {
	problem := Problem{Text: fmt.Sprintf("Your list of %s's pieces does not fit its builds and treaties.", city)}
	if stock := d.Notes.Stocks[city]; stock != nil {
		problem.Entries = append(problem.Entries, stock.Entry)
	}
	for _, treaty := range d.Ledger(city).Treaties {
		problem.Entries = append(problem.Entries, treaty.Entry)
	}
	return problem
}

// Recorded lists a city's pieces by space, as far as its entries go without a
// gap, and reports whether that is all of them.
func (d *Dossier) Recorded(city board.City) (pieces []board.Piece, whole bool) {
	ledger := d.Ledger(city)
	pieces = slices.Clone(ledger.Stock)
	for _, lot := range ledger.Added {
		pieces = append(pieces, d.own[lot].Only())
	}
	for _, treaty := range ledger.Treaties {
		if i := slices.Index(pieces, treaty.Piece); i >= 0 {
			pieces = slices.Delete(pieces, i, i+1)
		}
	}
	var bySpace []board.Piece
	for _, lot := range d.Board.Standing(city) {
		bySpace = append(bySpace, d.own[lot].Only())
	}
	if len(bySpace) == len(pieces) && board.TallyOf(bySpace...) == board.TallyOf(pieces...) {
		pieces = bySpace
	}
	if unknown := slices.Index(pieces, 0); unknown >= 0 {
		return pieces[:unknown], false
	}
	return pieces[:min(len(pieces), board.Spaces)], true
}

// Size is how many pieces a city is known to have.
func (d *Dossier) Size(city board.City) int {
	if city.Side() != d.Side || d.Notes.Stocks[city] == nil {
		return len(d.Board.Standing(city))
	}
	ledger := d.Ledger(city)
	return max(len(ledger.Stock)+len(ledger.Added)-len(ledger.Treaties), 0)
}

// BoardSize is how many pieces the public entries allow in a city that was
// looked at after some turn, when its side may just have built.
func (d *Dossier) BoardSize(city board.City, lookedAt int) board.Span {
	side, size := city.Side(), len(d.Board.Standing(city))
	span := board.Span{Least: size, Most: size + len(d.Board.Missing(side))}
	if lookedAt == d.Board.Played && board.Builder(lookedAt+1) == side {
		span.Most++
	}
	return span
}
