// Package planner chooses a side's moves from that side's analysis and nothing else. It
// imagines many games that fit the sheet, and tries each move in all of them. The same
// sheet always gets the same advice.
package planner

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/playout"
)

// Choice is a move with its rating.
type Choice struct {
	playout.Move
	// Rating is the share of playouts won or, at a level with no playouts, the share of
	// imagined games in which its player makes the move.
	Rating float64
	// Space is the one that a treaty empties.
	Space int
}

// Planner advises one side at one point of a game. It is not safe for concurrent use.
type Planner struct {
	*deduce.Analysis
	level  Level
	worlds []playout.Game
	won    map[trial]float64
}

// trial is a move in a phase.
type trial struct {
	phase board.Phase
	move  playout.Move
}

// New takes a finished analysis. It fails with a message for the player if the sheet lacks something.
func New(a *deduce.Analysis, level Level) (*Planner, error) {
	if err := checkSheet(a); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(uint64(a.Board.Played), uint64(len(a.Board.Treaties))))
	return &Planner{Analysis: a, level: level, worlds: imagineAll(a, level.Worlds, random), won: map[trial]float64{}}, nil
}

// imagineAll gives each game one arrangement of the enemy's pieces as the truth, and
// others as the side's guesses.
func imagineAll(a *deduce.Analysis, count int, random *rand.Rand) []playout.Game {
	now, arrangements := pastAt(a.Board, a.Board.Now()), a.Sample(random, count+playout.Guesses)
	worlds := make([]playout.Game, len(arrangements))
	for i, arrangement := range arrangements {
		kindOf := func(placed *history.PlacedPiece) board.Piece {
			if kind := cmp.Or(arrangement[placed], a.Own(placed).Only()); kind != 0 {
				return kind
			}
			return anyOf(placed.Weights(), random) // Only a list of its city names this piece.
		}
		worlds[i] = now.imagine(kindOf, random)
		for _, city := range a.Side.Cities() {
			worlds[i].Board.Set(city, a.Held[city][0])
		}
		worlds[i].Bag = now.bag(&worlds[i].Board, kindOf, random)
	}
	for i := range count {
		for guess := range playout.Guesses {
			for _, city := range a.Side.Enemy().Cities() {
				worlds[i].Guessed[guess][city] = worlds[i+1+guess].Board[city]
			}
		}
	}
	return worlds[:count]
}

// PlaysOut reports whether a rating is a share of playouts won.
func (p *Planner) PlaysOut() bool { return p.level.Playouts > 0 }

// Wealth is what a side's Money counts for, on average over the imagined games.
func (p *Planner) Wealth(side board.Side) int {
	total := 0
	for i := range p.worlds {
		total += p.worlds[i].Board.Wealth(side)
	}
	return (total + len(p.worlds)/2) / len(p.worlds)
}

// start returns the nth imagined game, in a phase and with luck of its own.
func (p *Planner) start(n int, phase board.Phase) playout.Game {
	g := p.worlds[n%len(p.worlds)]
	g.Phase = phase
	g.Seed(uint64(n + 1))
	return g
}

// rank rates the moves and puts the best first. Of two that are equal, it prefers the one listed first.
func (p *Planner) rank(ctx context.Context, phase board.Phase, drawn [board.DrawSize]board.Piece, moves []playout.Move) []Choice {
	choices := make([]Choice, len(moves))
	for i, move := range moves {
		if choices[i].Move = move; p.PlaysOut() {
			choices[i].Rating = p.playOut(ctx, trial{phase, move})
		}
	}
	for n := 0; !p.PlaysOut() && n < len(p.worlds); n++ {
		g := p.start(n, phase)
		g.Drawn = drawn
		choices[slices.Index(moves, p.level.Player.Choose(&g, moves))].Rating += 1 / float64(len(p.worlds))
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Rating, a.Rating) })
	return choices
}

// playOut is the share of games that the side wins after a move. A build is tried with
// any two rejects, so that one figure serves for every draw that has its piece.
func (p *Planner) playOut(ctx context.Context, t trial) float64 {
	if share, tried := p.won[t]; tried || ctx.Err() != nil {
		return share
	}
	won := 0
	for n := range p.level.Playouts {
		g := p.start(n, t.phase)
		if t.move.Do == playout.Build {
			g.Draw(t.move.Piece)
		}
		if g.Play(t.move); g.Finish(p.level.Player, p.level.Player) == p.Side {
			won++
		}
	}
	p.won[t] = float64(won) / float64(p.level.Playouts)
	return p.won[t]
}
