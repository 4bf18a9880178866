package intel

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/internal/english"
)

// Clue is the evidence about one enemy piece, taken on its own: the markers
// that a paper sheet would have.
type Clue struct {
	Why     string
	weights board.PerPiece[float64]
	entries []string
}

// Markers are the pieces that the clue allows.
func (c Clue) Markers() board.Set {
	var set board.Set
	for _, piece := range board.Pieces {
		if c.weights[piece] > 0 {
			set |= board.SetOf(piece)
		}
	}
	return set
}

// Clue is the evidence about an enemy lot.
func (d *Dossier) Clue(lot *history.Lot) Clue { return d.clues[lot] }

func evenly(set board.Set) (weights board.PerPiece[float64]) {
	for _, piece := range set.Pieces() {
		weights[piece] = 1
	}
	return weights
}

func (c Clue) within(set board.Set) Clue {
	for _, piece := range (board.AnyPiece &^ set).Pieces() {
		c.weights[piece] = 0
	}
	return c
}

func publicClue(lot *history.Lot) Clue {
	clue := Clue{weights: evenly(lot.Candidates), entries: []string{lot.Entry}}
	switch {
	case lot.Drawn != nil:
		clue.Why = fmt.Sprintf("Turn %d drew %s.", lot.Turn, english.And(lot.Drawn))
		if lot.Candidates.Only() != 0 {
			clue.Why = fmt.Sprintf("Turn %d drew three alike.", lot.Turn)
		}
		for _, piece := range lot.Drawn {
			clue.weights[piece] = float64(board.TallyOf(lot.Drawn...).Of(piece))
		}
	case lot.Origin == history.Dealt:
		clue.Why = "Dealt at set-up."
	case lot.Candidates != board.AnyPiece:
		clue.Why = "Printed on the board."
	default:
		clue.Why = map[history.Origin]string{
			history.Printed: "Its printed piece is not entered.",
			history.Built:   fmt.Sprintf("The draw of turn %d is not recorded.", lot.Turn),
			history.Found:   "Built before the board was copied.",
		}[lot.Origin]
		for piece, count := range board.Box {
			clue.weights[piece] = float64(count)
		}
	}
	return clue
}

// readClue narrows the public clue by the reject seen, then by markers set by
// hand, then by the treaty that showed the piece.
func (d *Dossier) readClue(lot *history.Lot) Clue {
	clue, because := publicClue(lot), source(lot)
	if seen := d.Notes.Seen[lot]; seen.Pieces != 0 && lot.Drawn != nil {
		// Each piece is kept, and each reject seen, equally often: so the
		// piece kept is either of the two unseen, with equal chances.
		clue.weights[seen.Pieces.Only()]--
		clue.Why += fmt.Sprintf(" You saw %s rejected.", seen.Pieces)
		clue.entries, because = append(clue.entries, seen.Entry), because+", with the reject you saw,"
	}
	if mark := d.Notes.Marks[lot]; mark.Pieces != 0 {
		clue, because = d.marked(lot, clue, mark), "your marking"
	}
	if lot.Treaty == nil {
		return clue
	}
	if shown := board.SetOf(lot.Treaty.Piece); clue.Markers()&shown != 0 {
		clue = clue.within(shown)
		clue.entries = append(clue.entries, lot.Treaty.Entry)
	} else if d.Board.Numbered(lot) {
		d.enemyProblems = append(d.enemyProblems, treatyProblem(lot, clue.Markers(), because, clue.entries...))
	}
	return clue
}

// marked lets markers set by hand overrule the reject seen, but no public fact.
func (d *Dossier) marked(lot *history.Lot, clue Clue, mark history.Note) Clue {
	switch {
	case mark.Pieces&lot.Candidates == 0:
		d.enemyProblems = append(d.enemyProblems, Problem{
			Text:    fmt.Sprintf("You marked %s as %s, but %s makes it %s.", lot, mark.Pieces, source(lot), lot.Candidates),
			Entries: []string{mark.Entry},
		})
		return clue
	case lot.Candidates == board.AnyPiece:
		clue.weights = evenly(mark.Pieces)
	case mark.Pieces&^clue.Markers() != 0:
		clue = publicClue(lot)
	}
	clue.Why, clue.entries = "You marked it so.", append(clue.entries, mark.Entry)
	return clue.within(mark.Pieces)
}
