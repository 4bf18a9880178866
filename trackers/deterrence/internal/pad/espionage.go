package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/screen"
)

// unanswered is the earlier of the two sides' latest builds that still has a
// private question open, or nil.
func (d desk) unanswered() *history.Lot {
	if !d.Seated() {
		return nil
	}
	var open *history.Lot
	if lot := d.Board.LastEntered(d.Side.Enemy()); lot != nil && lot.Standing() && lot.Candidates.Only() == 0 {
		_, seen := d.Notes.Seen[lot]
		if _, marked := d.Notes.Marks[lot]; !seen && !marked {
			open = lot
		}
	}
	if lot := d.Board.LastEntered(d.Side); lot != nil && !d.Notes.Skipping && d.Own(lot).Only() == 0 {
		if _, noted := d.Notes.Own[lot]; !noted && (open == nil || lot.Turn < open.Turn) {
			open = lot
		}
	}
	return open
}

func (d desk) afterBuild(lot *history.Lot) []screen.Button {
	links := []screen.Button{WrongCity.button("Wrong city", lot.Turn)}
	if !d.Board.Counters[lot.Turn] && d.Board.TokensOf(lot.City.Side()) > 0 {
		links = append(links, Spend.button("Counter-spy", lot.Turn))
	}
	return links
}

func (d desk) spy(lot *history.Lot) trackers.Step {
	piece, ok := d.choosePiece(screen.Pad{
		Prompt: "Reject seen?", Hint: fmt.Sprintf("Turn %d built %s. Tap the reject that you saw.", lot.Turn, lot),
		Rule: look.Rule("spy"), Links: d.afterBuild(lot),
	}, answer("spy", lot.Turn), lot.Candidates, "Didn't see")
	if !ok {
		return d.Step()
	}
	return d.send(moves.Spy{Actor: by(d.Side), Turn: lot.Turn, Piece: piece, Unseen: piece == 0})
}

// candidates marks a build with no draw by the two pieces that were not spied.
func (d desk) candidates(lot *history.Lot) trackers.Step {
	tag := answer("candidate", lot.Turn)
	question := screen.Pad{
		Prompt: fmt.Sprint(lot, " may be…"), Hint: "Tap the two pieces that you did not see.",
		Rule: look.Rule("spy"), Links: []screen.Button{WrongCity.button("Wrong city", lot.Turn)},
	}
	var pieces []board.Piece
	for range board.DrawSize - 1 {
		piece, ok := d.choosePiece(question, tag, board.AnyPiece, "Didn't see")
		switch {
		case !ok:
			return d.Step()
		case piece == 0:
			return d.send(moves.Spy{Actor: by(d.Side), Turn: lot.Turn, Unseen: true})
		}
		pieces = append(pieces, piece)
		question.Links, question.Hint = nil, fmt.Sprintf("%s or which other? It may be the same.", piece)
	}
	return d.send(moves.Mark{Actor: by(d.Side), Turn: lot.Turn, Pieces: board.SetOf(pieces...).Pieces()})
}

// mark toggles the markers of an enemy space. It does not apply to an empty one.
func (d desk) mark(city board.City, space int) (step trackers.Step, applies bool) {
	if space < 1 || space > board.Spaces || d.Board.At(city, space) == nil {
		return step, false
	}
	lot := d.Board.At(city, space)
	mark := moves.Mark{Actor: by(d.Side), Turn: lot.Turn}
	question := screen.Pad{Prompt: fmt.Sprint("Mark ", lot), Hint: "Choose every piece that it may be.", Rule: look.Rule("sheet")}
	if lot.Origin == history.Built {
		question.Links = append(question.Links, WrongCity.button("Wrong city", lot.Turn))
	} else {
		mark.City, mark.Space = city, space
	}
	if lot.Drawn != nil && d.Notes.Seen[lot].Pieces == 0 {
		question.Links = append(question.Links, Spy.button("Reject seen", lot.Turn))
	}
	for chosen := board.Set(0); ; {
		pieces := pieceButtons("mark", board.AnyPiece)
		for i, piece := range board.Pieces {
			pieces[i].Selected, pieces[i].Disabled = chosen.Has(piece), !lot.Candidates.Has(piece)
		}
		finish := screen.Button{Label: "Done", Primary: true, Disabled: chosen == 0, Tap: screen.Answer(done)}
		undo := screen.Button{Label: "Remove my marks", Disabled: d.Notes.Marks[lot].Pieces == 0, Tap: screen.Answer(reset)}
		question.Rows = [][]screen.Button{pieces, {undo, finish}}
		switch given, ok := d.Choose(question); {
		case !ok:
			return d.Step(), true
		case given == reset:
			chosen = 0
			fallthrough
		case given == done:
			mark.Pieces = chosen.Pieces()
			return d.send(mark), true
		default:
			chosen, question.Links = chosen^board.SetOf(pieceOf(given)), nil
		}
	}
}
