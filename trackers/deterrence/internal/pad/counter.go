package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/screen"
)

// counter asks whose token was spent: on the build just made, or the one in hand.
func (d desk) counter() trackers.Step {
	var buttons []screen.Button
	for turn := max(d.Board.Played, 1); turn <= min(d.Board.Played+2, board.LastTurn); turn++ {
		choice := Spend.button(fmt.Sprintf("%s, turn %d", board.Builder(turn), turn), turn)
		choice.Preview, choice.Disabled = fmt.Sprint(d.Board.TokensOf(board.Builder(turn)), " left"), d.Board.Counters[turn]
		buttons = append(buttons, choice)
	}
	return d.menu(screen.Pad{Prompt: "Who spent a token?", Rule: look.Rule("counter-espionage"), Rows: [][]screen.Button{buttons}})
}

func (d desk) spend(turn int) trackers.Step {
	side := board.Builder(turn)
	if d.Board.TokensOf(side) == 0 {
		d.Warn(fmt.Sprintf("The %s has spent both its counter-espionage tokens.", side), look.Rule("counter-espionage"))
	}
	return d.send(moves.Counter{Actor: by(side), Turn: turn})
}
