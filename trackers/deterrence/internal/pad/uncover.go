package pad

import (
	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/rule"
	"hotline/trackers/screen"
)

// uncover asks for each of a side's pieces that is not public already. It offers all five
// kinds, since a draw may have been entered wrongly.
func (a asker) uncover(side board.Side) trackers.Step {
	list := moves.Uncover{Pieces: map[board.City][]board.Piece{}}
	for _, city := range side.Cities() {
		list.Pieces[city] = []board.Piece{}
		for _, placed := range a.Board.Standing(city) {
			piece := placed.Candidates.Only()
			if piece == 0 {
				keys := repeatable(a.pieceButtons(answer("uncover", city, placed.Space), board.AnyPiece))
				given, ok := a.Choose(screen.Pad{
					Prompt: a.p.Sprintf("What is on space %[2]d of %[1]v?", city, placed.Space), Hint: a.p.Sprintf("Everyone will see the answers."),
					Rule: rule.Hidden, Rows: [][]screen.Button{keys},
				})
				if piece = pieceOf(given); !ok {
					return a.Step()
				}
			}
			list.Pieces[city] = append(list.Pieces[city], piece)
		}
	}
	return a.send(list)
}

func (a asker) retraceUncover(list moves.Uncover) []string {
	side := list.Cities()[0].Side()
	answers := []string{Uncover.Answer(side)}
	for _, city := range side.Cities() {
		for i, placed := range a.Board.Standing(city) {
			if placed.Candidates.Only() == 0 && i < len(list.Pieces[city]) {
				answers = append(answers, answer("uncover", city, placed.Space, list.Pieces[city][i]))
			}
		}
	}
	return answers
}
