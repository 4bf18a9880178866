package odds

import "hotline/trackers/deterrence/internal/board"

// Draw is three pieces seen to come out of the bag.
type Draw struct {
	Turn    int
	Pieces  board.Tally
	PutBack bool
}

// Bag is what a player who counts has seen.
type Bag struct {
	// Pool is the box less the printed pieces and the player's own deal.
	Pool  board.PerPiece[int]
	Draws []Draw // in order
	// Kept is the player's own piece of each of their turns.
	Kept [board.LastTurn + 1]board.Piece
}

// The pieces kept matter to the bag only when the rejects go back in. That
// happens at up to three times, which cut the game into stages.
const (
	beforeRefill = iota
	atRefill     // build 24, when it is redrawn from all that was never built
	afterRefill  // when build 40 is redrawn likewise
	stages
	uncounted = stages
)

// link is the counts through which a city depends on the other three: the Missiles
// dealt to it, and the pieces that it kept from the bag in each stage.
type link struct {
	dealtMissiles int32
	kept          [stages]board.Tally
}

func (l link) plus(other link) link {
	l.dealtMissiles += other.dealtMissiles
	for stage, tally := range other.kept {
		l.kept[stage] += tally
	}
	return l
}

// linkOf is what an unknown adds to its city's link if it is the given piece.
func (b *Bag) linkOf(unknown Unknown, piece board.Piece) (added link) {
	if unknown.Dealt && piece == board.Missile {
		added.dealtMissiles = 1
	}
	if stage := b.stage(unknown.Turn); stage != uncounted {
		added.kept[stage] = board.TallyOf(piece)
	}
	return added
}

// stage says under which stage a turn's piece is counted, if any draw seen
// so far depends on it.
func (b *Bag) stage(turn int) int {
	if b == nil || turn == 0 || len(b.Draws) == 0 {
		return uncounted
	}
	last := b.Draws[len(b.Draws)-1].Turn
	switch {
	case turn < board.RefillTurn && (last > board.RefillTurn || b.redrawn(board.RefillTurn)):
		return beforeRefill
	case turn == board.RefillTurn && last > turn && b.redrawn(turn):
		return atRefill
	case turn == board.RefillTurn && last > turn:
		return beforeRefill
	case turn < board.LastTurn && b.redrawn(board.LastTurn):
		return afterRefill
	default:
		return uncounted
	}
}

func (b *Bag) redrawn(turn int) bool {
	for _, draw := range b.Draws {
		if draw.Turn == turn && draw.PutBack {
			return true
		}
	}
	return false
}

// dealWays counts the deals of 3+3 that give four named cities so many Missiles.
func dealWays(missiles int) float64 {
	return arrangements(board.DealtOfEach, missiles) * arrangements(board.DealtOfEach, 4-missiles)
}

// arrangements counts the ways to draw k of n things in order.
func arrangements(n, k int) float64 {
	if n < k {
		return 0
	}
	ways := 1.0
	for i := range k {
		ways *= float64(n - i)
	}
	return ways
}

// likelihood weighs the draws, given the enemy's deal and kept pieces. If they
// are impossible, it also says how many were possible first.
func (b *Bag) likelihood(enemy link) (weight float64, possible int) {
	pool := b.Pool
	pool[board.Missile] -= int(enemy.dealtMissiles)
	pool[board.Antimissile] -= 4 - int(enemy.dealtMissiles)
	weight, bag, refilled := 1, pool, false
	for i, draw := range b.Draws {
		if draw.Turn > board.RefillTurn && !refilled {
			bag, refilled = b.unbuilt(pool, board.RefillTurn, enemy.kept[:afterRefill]), true
		}
		for _, piece := range board.Pieces {
			n := draw.Pieces.Of(piece)
			weight *= arrangements(bag[piece], n)
			if !draw.PutBack {
				bag[piece] -= n
			} else if n > 0 && bag[piece] == 2*board.DrawSize && board.NextToLast(draw.Turn) {
				weight = 0 // six alike are not redrawn in the ordinary way
			}
		}
		switch {
		case weight == 0:
			return 0, i
		case draw.PutBack && draw.Turn == board.RefillTurn:
			bag = b.unbuilt(pool, draw.Turn-1, enemy.kept[:atRefill])
		case draw.PutBack && draw.Turn == board.LastTurn:
			bag = b.unbuilt(pool, draw.Turn-1, enemy.kept[:])
		}
	}
	return weight, len(b.Draws)
}

// unbuilt is the pool less all that both sides had built by the end of a turn.
func (b *Bag) unbuilt(pool board.PerPiece[int], turn int, enemyKept []board.Tally) board.PerPiece[int] {
	for _, piece := range b.Kept[:turn+1] {
		pool[piece]--
	}
	for _, tally := range enemyKept {
		for _, piece := range board.Pieces {
			pool[piece] -= tally.Of(piece)
		}
	}
	return pool
}
