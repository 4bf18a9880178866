package history

import (
	"maps"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/text"
)

// uncover takes the whole list or none of it. A later list of a city replaces an earlier one.
func (b *Board) uncover(list moves.Uncover) error {
	if b.Ending == nil {
		return text.Errorf("the pieces stay hidden until the game is over")
	}
	kinds, changes := map[*PlacedPiece]board.Piece{}, false
	for _, city := range list.Cities() {
		standing := b.Standing(city)
		if len(standing) != len(list.Pieces[city]) {
			return text.Errorf("%v", text.Plural(len(standing), "%[2]v has %[1]d piece recorded, not %[3]d", "%[2]v has %[1]d pieces recorded, not %[3]d", city, len(list.Pieces[city])))
		}
		for i, placed := range standing {
			kind := list.Pieces[city][i]
			if !placed.Candidates.Has(kind) {
				return text.Errorf("%[1]v can only be %[2]v", placed, placed.Candidates)
			}
			kinds[placed], changes = kind, changes || b.Uncovered[placed] != kind
		}
	}
	if !changes {
		return trackers.ErrRepeat
	}
	maps.Copy(b.Uncovered, kinds)
	return nil
}
