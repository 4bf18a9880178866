package playout

import (
	"slices"

	"hotline/trackers/deterrence/internal/board"
)

// Bag is the pieces that nobody has built: first those in the bag, and then the rejects.
type Bag struct {
	pieces        [board.BoxSize]board.Piece
	left, unbuilt int
}

// NewBag takes the pieces that nobody has built, of which the first so many are in the bag.
func NewBag(unbuilt []board.Piece, left int) Bag {
	b := Bag{left: min(left, len(unbuilt))}
	b.unbuilt = copy(b.pieces[:], unbuilt)
	return b
}

// Refill puts the rejects back.
func (b *Bag) Refill() { b.left = b.unbuilt }

// draw moves three pieces among the rejects. It returns no pieces if the bag has run out.
func (b *Bag) draw(luck uint64, wanted board.Piece) (drawn [board.DrawSize]board.Piece) {
	if b.left < board.DrawSize {
		return drawn
	}
	for i := range drawn {
		at := int(uint16(luck>>(16*i))) * b.left >> 16
		if i == 0 && wanted != 0 {
			// The player holds the piece, so it was in the bag even if this guess at the bag lacks it.
			if found := slices.Index(b.pieces[:b.left], wanted); found >= 0 {
				at = found
			}
			b.pieces[at] = wanted
		}
		b.left--
		b.pieces[at], b.pieces[b.left] = b.pieces[b.left], b.pieces[at]
		drawn[i] = b.pieces[b.left]
	}
	return drawn
}

// remove takes a piece of the last draw out for good.
func (b *Bag) remove(piece board.Piece) {
	at := b.left + slices.Index(b.pieces[b.left:b.unbuilt], piece)
	b.unbuilt--
	b.pieces[at] = b.pieces[b.unbuilt]
}
