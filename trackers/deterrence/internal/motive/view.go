package motive

import (
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
)

// view is what a builder could see of the other side's cities, from the open draws.
// It takes the counts of different pieces to be independent, which is near enough for a trait.
type view struct {
	from     board.City // the city being built in
	defences board.PerCity[count]
	// strikes is the strength of the shots that are aimed at that city, and replies
	// the same with the cities that have no Command.
	strikes, replies count
}

// count is the chance of each number of pieces, or of each strength with a bonus.
type count [board.Spaces + 2]float64

func (c *count) above(n int) (chance float64) {
	for _, part := range c[min(n+1, len(c)):] {
		chance += part
	}
	return chance
}

// countOf gives the chance that so many of the pieces are of the kinds.
func countOf(pieces []*history.PlacedPiece, kinds board.Set) count {
	c := count{1}
	for i, placed := range pieces[:min(len(pieces), board.Spaces)] {
		var among, all float64
		for piece, weight := range placed.Weights() {
			among, all = among+weight*oneIf(kinds.Has(board.Piece(piece))), all+weight
		}
		for n := i; n >= 0; n-- {
			c[n], c[n+1] = c[n]*(1-among/all), c[n+1]+c[n]*among/all
		}
	}
	return c
}

func viewOf(b *history.Board, built *history.PlacedPiece) view {
	v := view{from: built.City}
	for _, city := range built.City.Side().Enemy().Cities() {
		pieces := b.StandingAt(city, built.Placed)
		defenders, missiles := countOf(pieces, city.Defenders()), countOf(pieces, board.SetOf(board.Missile))
		commanded := 1.0
		if city.Centre() != board.CommandCentre {
			commanded -= countOf(pieces, board.SetOf(board.Command))[0]
		}
		for n := range board.Spaces + 1 {
			v.defences[city][city.Shield(n)] += defenders[n]
		}
		for ranges, aimed := range countOf(pieces, board.SetOf(board.Range)) {
			for n := 1; n <= board.Spaces && city.Target(ranges) == v.from; n++ {
				strength := city.Fire(n, ranges).Strength
				v.replies[strength] += aimed * missiles[n]
				v.strikes[strength] += aimed * missiles[n] * commanded
			}
		}
	}
	return v
}

// breach is the chance that the city would destroy its target with so many Missiles and Ranges.
func (v *view) breach(missiles, ranges int) float64 {
	shot := v.from.Fire(missiles, ranges)
	if shot.Target == 0 {
		return 0
	}
	return 1 - v.defences[shot.Target].above(shot.Strength-1)
}
