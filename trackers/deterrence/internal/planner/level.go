package planner

import (
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/playout"
)

// Level is how well a planner plays.
type Level struct {
	// Player plays both sides of a playout. With no playouts, it makes the move itself.
	Player playout.Player
	// Worlds is the number of games to imagine, and Playouts how often each move is played out.
	Worlds, Playouts int
}

// The levels that players can choose.
var (
	Easy   = Level{Player: beginner{}, Worlds: 1}
	Normal = Level{Player: playout.Trained(), Worlds: 32}
	Hard   = Level{Player: playout.Trained(), Worlds: 1024, Playouts: 1024}
)

// Levels has the levels by name.
var Levels = map[string]Level{"easy": Easy, "normal": Normal, "hard": Hard}

// beginner knows what each piece is for, and makes a beginner's mistakes. It builds without
// a look at its sheet, forgets the retaliation when it attacks, and never makes a treaty.
type beginner struct{}

func (b beginner) Choose(g *playout.Game, moves []playout.Move) (best playout.Move) {
	highest := -1
	for _, move := range moves {
		if liking := b.liking(g, move); liking > highest {
			best, highest = move, liking
		}
	}
	return best
}

func (beginner) liking(g *playout.Game, move playout.Move) int {
	city, outlook := g.Board[move.City], g.Outlook()
	switch move.Do {
	case playout.Pass:
		return 1
	case playout.Attack:
		if int(city.Strength)*playout.Guesses > int(outlook.Defence[city.Target])+playout.Guesses/2 {
			return 2
		}
	case playout.Detente:
		if outlook.Lead > 0 {
			return 3
		}
	case playout.Build:
		return board.Spaces - int(city.Size) + usefulness(move, city)
	}
	return 0
}

func usefulness(build playout.Move, city playout.City) int {
	switch {
	case build.Piece == board.Range && city.Commanded && city.Target == 0:
		return 5
	case build.Piece == board.Missile && city.Commanded, build.Piece == board.Command && !city.Commanded && city.Target != 0:
		return 4
	case build.Piece == board.Antimissile && city.Defence == 0:
		return 3
	case build.Piece == board.Money, build.Piece == board.Antimissile:
		return 2
	}
	return 0
}
