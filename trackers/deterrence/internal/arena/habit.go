package arena

import (
	"math"
	"math/rand/v2"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/playout"
)

// Habit is a player made up at random, for Hotline's figures to be fitted to.
type Habit struct {
	random *rand.Rand
	// likes is its liking for each piece, and saves is added for Money from turn savesFrom.
	likes     board.PerPiece[float64]
	saves     float64
	savesFrom int
	// These weigh how a piece suits a city. wary makes it defend against what it has spied.
	aims, arms, commands, shields, banks, wary float64
	// spreads draws it to small cities, and hurries to those that are too small for an attack.
	spreads, hurries float64
	// pieceFirst makes it keep a piece before it looks at the cities.
	pieceFirst bool
	whim       float64
	// daring is the number of winning guesses on which it attacks.
	daring  int8
	disarms float64 // the chance of a treaty that it has no need of
}

// NewHabit makes up a habit. It is not safe for concurrent use.
func NewHabit(random *rand.Rand) *Habit {
	sometimes := func(chance, most float64) float64 {
		if random.Float64() < chance {
			return most * random.Float64()
		}
		return 0
	}
	h := &Habit{
		random: random, saves: sometimes(0.35, 6), savesFrom: 12 + random.IntN(18), spreads: sometimes(0.7, 2), hurries: sometimes(0.5, 3),
		whim: 0.1 + sometimes(0.6, 0.8), daring: int8(playout.Guesses - random.IntN(3)), disarms: sometimes(0.3, 0.15), banks: sometimes(0.6, 3),
	}
	suits := 3 + 5*random.Float64()
	switch kind := random.Float64(); {
	case kind < 0.25: // It keeps Money.
		h.likes[board.Money], h.pieceFirst, suits = 12, true, sometimes(0.5, 4)
	case kind < 0.5: // It has favourites.
		h.pieceFirst, suits = random.IntN(2) == 0, sometimes(0.6, 4)
		for _, piece := range board.Pieces {
			h.likes[piece] = 2 * random.NormFloat64()
		}
	default: // It builds what a city needs.
		for _, piece := range board.Pieces {
			h.likes[piece] = 0.6 * random.NormFloat64()
		}
		h.likes[board.Money] += sometimes(0.7, suits/2)
	}
	about := func(share float64) float64 { return suits * share * (0.6 + 0.8*random.Float64()) }
	h.aims, h.arms, h.commands, h.shields, h.wary = about(1), about(0.8), about(0.7), about(0.6), sometimes(0.4, suits)
	return h
}

// Choose takes the move that it likes best, with some whim.
func (h *Habit) Choose(g *playout.Game, moves []playout.Move) playout.Move {
	if !g.Phase.Builds() {
		return cautious(g, moves, h.daring, h.random.Float64() < h.disarms)
	}
	var whims board.PerPiece[float64]
	for _, piece := range board.Pieces {
		whims[piece] = h.whim * h.random.NormFloat64()
	}
	return highest(moves, func(move playout.Move) float64 {
		liking := h.likes[move.Piece] + whims[move.Piece]
		if move.Piece == board.Money && g.Played >= h.savesFrom {
			liking += h.saves
		}
		if h.pieceFirst {
			liking *= 5
		}
		size := g.Board[move.City].Size
		if size < board.PiecesToAttack {
			liking += h.hurries
		}
		return liking + h.suitability(g, move) - h.spreads*float64(size) + h.whim*h.random.NormFloat64()
	})
}

func (h *Habit) suitability(g *playout.Game, build playout.Move) float64 {
	city, weight := g.Board[build.City], 0.3
	if city.Commanded {
		weight = 1
	}
	switch aimed := city.Target != 0; {
	case build.Piece == board.Range && !aimed:
		return h.aims * weight
	case build.Piece == board.Missile && aimed:
		return h.arms * weight
	case build.Piece == board.Missile:
		return h.arms * weight * 0.6
	case build.Piece == board.Command && !city.Commanded && aimed:
		return h.commands
	case build.Piece == board.Command && !city.Commanded:
		return h.commands * 0.4
	case build.Piece == board.Antimissile:
		return h.shields/float64(1+city.Defence) + h.wary*float64(g.Outlook().Pierced[build.City])/playout.Guesses
	case build.Piece == board.Money && build.City.Centre() == board.FinancialCentre && city.Of(board.Money) < 2:
		return h.banks
	}
	return 0
}

// cautious ends the game when enough of its guesses say that it wins. It makes a treaty
// when it needs one to attack, or when told to.
func cautious(g *playout.Game, moves []playout.Move, daring int8, disarm bool) playout.Move {
	side, outlook := g.Phase.Side(), g.Outlook()
	disarm = disarm || outlook.Best >= daring && *g.Treaties(side) < *g.Treaties(side.Enemy())
	return highest(moves, func(move playout.Move) float64 {
		switch city := g.Board[move.City]; {
		case move.Do == playout.Attack && outlook.Wins[move.City] >= daring:
			return float64(outlook.Wins[move.City])
		case move.Do == playout.Detente && outlook.Ahead >= daring:
			return float64(outlook.Ahead)
		case move.Do == playout.Treaty && disarm && move.Piece == board.Missile && city.Target == 0:
			return float64(20 + city.Size)
		case move.Do == playout.Treaty && disarm && outlook.Wins[move.City] == 0:
			return float64(city.Size)
		case move.Do == playout.Pass:
			return 0
		}
		return -1
	})
}

func highest(moves []playout.Move, rate func(playout.Move) float64) (best playout.Move) {
	top := math.Inf(-1)
	for _, move := range moves {
		if rating := rate(move); rating > top {
			best, top = move, rating
		}
	}
	return best
}
