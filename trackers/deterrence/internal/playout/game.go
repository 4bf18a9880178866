// Package playout plays a game to its end in a few microseconds. Neither side cheats in
// it: each has a few guesses at the other's cities, which follow the rejects that it spies on.
package playout

import (
	"math/rand/v2"

	"hotline/trackers/deterrence/internal/board"
)

// Guesses is how many guesses each side has.
const Guesses = 4

// Game is a whole position. A copy of it is another game.
type Game struct {
	Board Board
	// Guessed holds each city as its owner's enemy imagines it.
	Guessed [Guesses]Board
	Bag     Bag
	Played  int
	Phase   board.Phase
	// Drawn is the draw of a Construction Phase.
	Drawn [board.DrawSize]board.Piece
	// Winner is empty while the game goes on.
	Winner board.Side

	treaties [len(board.Sides)]int
	dice     rand.PCG
	// outlook is kept for the side in outlookOf until a piece moves.
	outlook   Outlook
	outlookOf board.Side
}

// Seed decides the draws and the espionage to come. Games with the same seed have
// the same luck whatever their moves, so few are needed to compare two moves.
func (g *Game) Seed(seed uint64) { g.dice.Seed(seed, seed*0x9e3779b97f4a7c15) }

// Treaties points to a side's count of treaties.
func (g *Game) Treaties(side board.Side) *int {
	if side == board.USA {
		return &g.treaties[0]
	}
	return &g.treaties[1]
}

// Player chooses for the side whose phase it is. It may look at that side's cities and guesses.
type Player interface {
	Choose(g *Game, moves []Move) Move
}

// Finish plays on from the present phase, and returns the winner. It leaves out redraws
// and counter-espionage.
func (g *Game) Finish(usa, ussr Player) board.Side {
	moves := make([]Move, 0, board.DrawSize*len(board.Cities))
	for g.Winner == "" {
		player := ussr
		if g.Phase.Side() == board.USA {
			player = usa
		}
		if g.Phase.Builds() {
			g.Draw(0)
		} else if g.isQuiet() {
			g.Play(Move{})
			continue
		}
		switch moves = g.AppendMoves(moves[:0]); len(moves) {
		case 0:
			g.endInDetente() // Only a miscopied board runs out of pieces or spaces.
		case 1:
			g.Play(moves[0])
		default:
			g.Play(player.Choose(g, moves))
		}
	}
	return g.Winner
}

// isQuiet reports whether an optional phase is not worth a thought: nobody seems to have a
// winning attack, and the side cannot declare Détente.
func (g *Game) isQuiet() bool {
	o := g.Outlook()
	return o.Best == 0 && o.Threat == 0 && (o.lacks[1] > 0 || g.Phase == board.USSRTreaty || g.Phase == board.USATreaty)
}

// Draw takes three pieces from the bag, the first of them the wanted one if that is given.
func (g *Game) Draw(wanted board.Piece) { g.Drawn = g.Bag.draw(g.dice.Uint64(), wanted) }

// Play makes one of the phase's moves, and goes on to the next phase.
func (g *Game) Play(move Move) {
	side := g.Phase.Side()
	switch move.Do {
	case Build:
		g.build(move)
	case Treaty:
		g.giveUp(move.Piece, move.City)
		*g.Treaties(side)++
	case Attack:
		if g.Winner = side.Enemy(); g.Board.Wins(move.City, &g.Board) {
			g.Winner = side
		}
	case Detente:
		g.endInDetente()
	}
	g.Phase = g.Phase%board.USAAttack + 1
}

func (g *Game) build(move Move) {
	luck := g.dice.Uint64()
	decoy := move.Decoy
	if decoy == 0 {
		decoy = Rejects(g.Drawn, move.Piece)[luck&1]
	}
	g.Place(move.City, move.Piece, decoy, luck>>1)
	g.Bag.remove(move.Piece)
	switch g.Played++; g.Played {
	case board.RefillTurn:
		g.Bag.Refill()
	case board.LastTurn:
		g.endInDetente()
	}
}

// Rejects is a draw less the piece that was kept.
func Rejects(drawn [board.DrawSize]board.Piece, kept board.Piece) [2]board.Piece {
	switch kept {
	case drawn[0]:
		return [2]board.Piece{drawn[1], drawn[2]}
	case drawn[1]:
		return [2]board.Piece{drawn[0], drawn[2]}
	default:
		return [2]board.Piece{drawn[0], drawn[1]}
	}
}

// Place adds a piece to a city. Each of the enemy's guesses takes either it or the decoy,
// by one bit of luck.
func (g *Game) Place(city board.City, piece, decoy board.Piece, luck uint64) {
	g.Board.Set(city, g.Board[city].Plus(piece))
	for i := range g.Guessed {
		guessed := [2]board.Piece{piece, decoy}[luck>>i&1]
		g.Guessed[i].Set(city, g.Guessed[i][city].Plus(guessed))
	}
	g.outlookOf = ""
}

func (g *Game) giveUp(piece board.Piece, city board.City) {
	g.Board.Set(city, g.Board[city].Tally-board.TallyOf(piece))
	for i := range g.Guessed {
		if guess := &g.Guessed[i]; guess[city].Of(piece) > 0 {
			guess.Set(city, guess[city].Tally-board.TallyOf(piece))
		}
	}
	g.outlookOf = ""
}

func (g *Game) endInDetente() {
	if g.Winner = board.USSR; board.USA.WinsDetente(g.Board.Wealth(board.USA), g.Board.Wealth(board.USSR)) {
		g.Winner = board.USA
	}
}
