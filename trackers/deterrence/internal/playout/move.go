package playout

import "hotline/trackers/deterrence/internal/board"

// Verb is a kind of move.
type Verb int8

// The kinds of move. Pass lets an optional phase go by.
const (
	Pass Verb = iota
	Build
	Treaty
	Attack
	Detente
)

// String is the verb's word in the record.
func (v Verb) String() string { return [...]string{"pass", "build", "treaty", "attack", "detente"}[v] }

// Move is what a side does in one phase.
type Move struct {
	Do    Verb
	City  board.City  // to build in, to give a piece up from, or to attack from
	Piece board.Piece // to keep, or to give up
	// Decoy is the reject that the enemy does not get to see. Without it, they pick one at random.
	Decoy board.Piece
}

// firstTreatyTurn is early enough to make all three treaties before anyone can attack.
// An earlier treaty would gain nothing, so none is considered.
const firstTreatyTurn = 11

// AppendMoves appends what the phase allows.
func (g *Game) AppendMoves(moves []Move) []Move {
	side := g.Phase.Side()
	switch g.Phase {
	case board.USSRBuild, board.USABuild:
		drawn := board.SetOf(g.Drawn[:]...)
		for _, piece := range board.Pieces {
			for _, city := range side.Cities() {
				if drawn.Has(piece) && g.Board[city].Size < board.Spaces {
					moves = append(moves, Move{Do: Build, City: city, Piece: piece})
				}
			}
		}
		return moves
	case board.USSRTreaty, board.USATreaty:
		return g.appendTreaties(append(moves, Move{}), side)
	default:
		return g.appendEndings(append(moves, Move{}), side)
	}
}

func (g *Game) appendTreaties(moves []Move, side board.Side) []Move {
	if g.Played+1 < firstTreatyTurn || *g.Treaties(side) >= board.MaxTreaties {
		return moves
	}
	for _, city := range side.Cities() {
		for _, piece := range [...]board.Piece{board.Missile, board.Antimissile} {
			if g.Board[city].Of(piece) > 0 {
				moves = append(moves, Move{Do: Treaty, City: city, Piece: piece})
			}
		}
	}
	return moves
}

func (g *Game) appendEndings(moves []Move, side board.Side) []Move {
	if g.Board.Lacks(side, board.PiecesToAttack) > 0 {
		return moves
	}
	for _, city := range side.Cities() {
		if g.Board[city].Commanded && g.Board[city].Strength > 0 && *g.Treaties(side) >= *g.Treaties(side.Enemy()) {
			moves = append(moves, Move{Do: Attack, City: city})
		}
	}
	if g.Board.Lacks(side, board.PiecesForDetente) == 0 {
		moves = append(moves, Move{Do: Detente})
	}
	return moves
}

// Best returns the first of the moves with the highest rating.
func Best(moves []Move, rate func(Move) float64) (best Move) {
	var highest float64
	for i, move := range moves {
		if rating := rate(move); i == 0 || rating > highest {
			best, highest = move, rating
		}
	}
	return best
}
