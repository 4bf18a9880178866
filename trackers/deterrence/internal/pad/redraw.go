package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/screen"
)

func redrawButtons(tag string, turns []int) []screen.Button {
	var buttons []screen.Button
	for _, turn := range turns {
		buttons = append(buttons, button(fmt.Sprint(board.Builder(turn), " redraws"), tag, "redraw", turn))
	}
	return buttons
}

func (d desk) redrawIn(turn int) trackers.Step {
	piece, ok := d.choosePiece(screen.Pad{Prompt: "Three of what went back?", Rule: look.Rule("redraw")}, "redraw", board.AnyPiece, "")
	if !ok {
		return d.Step()
	}
	return d.redraw(turn, piece)
}

func (d desk) redraw(turn int, piece board.Piece) trackers.Step {
	redraw := moves.Redraw{Actor: by(board.Builder(turn)), Piece: piece, Turn: turn}
	if board.NextToLast(turn) {
		given, ok := d.Choose(screen.Pad{
			Prompt: "Were all of the bag's last six alike?", Rule: look.Rule("last-draw"),
			Rows: [][]screen.Button{{button("No", "six", false), button("All six alike", "six", true)}},
		})
		if !ok {
			return d.Step()
		}
		redraw.Six = given == answer("six", true)
	}
	return d.send(redraw)
}
