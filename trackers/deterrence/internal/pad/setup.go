package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/screen"
)

// firstPieces asks for the printed pieces that the rulebook does not name, or
// for all eight to correct them. Even with none given, they count as asked.
func (d desk) firstPieces(all bool) trackers.Step {
	first := map[board.City]board.Piece{}
	for _, city := range board.Cities {
		if piece := d.Board.First[city]; piece != 0 {
			first[city] = piece
		}
	}
	for _, city := range board.Cities {
		if !all && first[city] != 0 {
			continue
		}
		tag, pieces := answer("first", city), pieceButtons(answer("first", city), board.AnyPiece)
		for i, piece := range board.Pieces {
			pieces[i].Selected = piece == first[city]
		}
		given, ok := d.Choose(screen.Pad{
			Prompt: fmt.Sprintf("First piece printed in %s?", city), Hint: "Read it off your board. Hotline asks only once.",
			Rule: look.Rule("first-pieces"),
			Rows: [][]screen.Button{pieces, {button("Skip this city", tag, skip), button("Skip the rest", tag, done)}},
		})
		if !ok {
			return d.Step()
		}
		if valueOf(given) == done {
			break
		}
		if piece := pieceOf(given); piece != 0 {
			first[city] = piece
		}
	}
	return d.Finish(trackers.SetOptions(map[string]any{"first": first}))
}

// catchUp copies the board, to start in mid-game or to make up for lost turns.
func (d desk) catchUp() trackers.Step {
	copied := moves.CatchUp{Sizes: map[board.City]int{}, Treaties: map[board.Side]int{}}
	var ok bool
	copied.Turn, ok = keypad.Ask(d.Dialogue, screen.Pad{
		Prompt: "Which turn is next?", Hint: "Count the pieces in cities and treaties, and take away 15.", Rule: look.Rule("game-length"),
	}, 1, board.LastTurn)
	if !ok {
		return d.Step()
	}
	for _, city := range board.Cities {
		question := screen.Pad{Prompt: fmt.Sprintf("How many pieces in %s?", city), Rule: look.Rule("spaces")}
		if copied.Sizes[city], ok = d.chooseNumber(question, answer("size", city), 0, board.Spaces); !ok {
			return d.Step()
		}
	}
	for _, side := range board.Sides {
		question := screen.Pad{Prompt: fmt.Sprintf("How many treaties has the %s?", side), Rule: look.Rule("treaty-limit")}
		if copied.Treaties[side], ok = d.chooseNumber(question, answer("treaties", side), 0, board.MaxTreaties); !ok {
			return d.Step()
		}
	}
	for _, side := range board.Sides {
		d.checkCopy(copied, side)
	}
	return d.send(copied)
}

func (d desk) checkCopy(copied moves.CatchUp, side board.Side) {
	const atSetUp = 2
	counted, expected := copied.Treaties[side], 0
	for _, city := range side.Cities() {
		counted, expected = counted+copied.Sizes[city], expected+atSetUp
	}
	for turn := side.TurnAfter(0); turn < copied.Turn; turn += 2 {
		expected++
	}
	if counted != expected {
		d.Warn(fmt.Sprintf("Before turn %d the %s should have %d pieces, treaties included, not %d.", copied.Turn, side, expected, counted), look.Rule("turn"))
	}
}
