package history

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/english"
)

// Notes are one side's private entries.
type Notes struct {
	// Own is what its own lots are, and Seen the reject it saw of an enemy's.
	// A note with no pieces is a question that was passed over.
	Own, Seen map[*Lot]Note
	Marks     map[*Lot]Note
	Stocks    board.PerCity[*Stock]
	// Skipping is set while the side would rather not note what it builds.
	Skipping bool
	// Waiting holds the entries about a turn whose build is not recorded.
	Waiting map[string]int
	Clashes []Clash
}

// Clash is a lot noted in two ways. The first holds until one is corrected.
type Clash struct {
	Lot           *Lot
	First, Second Note
}

// Note is what one entry says of a lot.
type Note struct {
	Pieces board.Set
	Entry  string
}

// Stock is the latest list of a city's pieces.
type Stock struct {
	Pieces []board.Piece
	Entry  string
	Taken  Moment
}

// NewNotes returns the notes of someone who has made none.
func NewNotes() *Notes {
	return &Notes{Own: map[*Lot]Note{}, Seen: map[*Lot]Note{}, Marks: map[*Lot]Note{}, Waiting: map[string]int{}}
}

func (n *Notes) apply(b *Board, e event) error {
	switch action := e.action.(type) {
	case moves.Deal:
		return n.deal(b, action, e.id)
	case moves.Keep:
		err := n.noteTurn(n.Own, b, action.Turn, Note{board.SetOf(action.Piece), e.id})
		if err == nil {
			n.Skipping = action.Skipped
		}
		return err
	case moves.Spy:
		return n.noteTurn(n.Seen, b, action.Turn, Note{board.SetOf(action.Piece), e.id})
	case moves.Mark:
		return n.mark(b, action, e)
	case moves.Stock:
		if b.Copied.Before(e.when) {
			n.Stocks[action.City] = &Stock{action.Pieces, e.id, e.when}
		}
	}
	return nil
}

func (n *Notes) deal(b *Board, deal moves.Deal, entry string) error {
	news := false
	for _, lot := range b.Lots {
		if piece := deal.Pieces[lot.City]; lot.Origin == Dealt && piece != 0 {
			news = n.write(n.Own, lot, Note{board.SetOf(piece), entry}) || news
		}
	}
	if !news {
		return trackers.ErrRepeat
	}
	return nil
}

func (n *Notes) noteTurn(notes map[*Lot]Note, b *Board, turn int, note Note) error {
	lot := b.Builds[turn]
	if lot == nil {
		n.Waiting[note.Entry] = turn
		return nil
	}
	if err := lot.admits(note.Pieces); err != nil {
		return err
	}
	if !n.write(notes, lot, note) {
		return trackers.ErrRepeat
	}
	return nil
}

// write adds a note, and reports whether it says anything new.
func (n *Notes) write(notes map[*Lot]Note, lot *Lot, note Note) bool {
	switch earlier, noted := notes[lot]; {
	case noted && (note.Pieces == 0 || note.Pieces == earlier.Pieces):
		return false
	case earlier.Pieces != 0:
		n.Clashes = append(n.Clashes, Clash{lot, earlier, note})
	default:
		notes[lot] = note
	}
	return true
}

func (l *Lot) admits(pieces board.Set) error {
	if l.Drawn != nil && pieces != 0 && pieces&l.Candidates == 0 {
		return fmt.Errorf("turn %d drew %s, not %s", l.Turn, english.And(l.Drawn), pieces)
	}
	return nil
}

func (n *Notes) mark(b *Board, mark moves.Mark, e event) error {
	lot := b.Builds[mark.Turn]
	if mark.Turn == 0 {
		lot = b.stoodAt(mark.City, mark.Space, e.when)
	}
	pieces := board.SetOf(mark.Pieces...)
	switch {
	case lot == nil && mark.Turn == 0:
		return fmt.Errorf("%s %d is empty: record its build first", mark.City, mark.Space)
	case lot == nil:
		n.Waiting[e.id] = mark.Turn
		return nil
	}
	if err := lot.admits(pieces); err != nil {
		return err
	}
	n.Marks[lot] = Note{pieces, e.id}
	return nil
}

func (b *Board) stoodAt(city board.City, space int, when Moment) *Lot {
	var last *Lot
	for _, lot := range b.Lots {
		if lot.City == city && lot.Space == space && lot.stood(when) {
			last = lot
		}
	}
	return last
}

func (l *Lot) stood(when Moment) bool {
	return l.Placed.Before(when) && (l.Treaty == nil || when.Before(l.Treaty.Made))
}

// Stocked matches a stock's pieces with the lots that stood in the city when it
// was taken. It returns nil unless they line up, space by space.
func (b *Board) Stocked(city board.City, stock *Stock) map[*Lot]board.Piece {
	var lots []*Lot
	for space := 1; space <= board.Spaces; space++ {
		if lot := b.stoodAt(city, space, stock.Taken); lot != nil && !lot.Lost {
			lots = append(lots, lot)
		}
	}
	if len(lots) != len(stock.Pieces) {
		return nil
	}
	pieces := map[*Lot]board.Piece{}
	for i, lot := range lots {
		if !lot.Candidates.Has(stock.Pieces[i]) {
			return nil
		}
		pieces[lot] = stock.Pieces[i]
	}
	return pieces
}
