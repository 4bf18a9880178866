package board

import (
	"slices"

	"hotline/trackers"
)

// Opening is the markers at the start of a round, in initiative order.
type Opening struct {
	Round  int
	Powers []Power
}

// GDP is what a seat began the round with.
func (o Opening) GDP(seat trackers.Seat) int {
	return o.Powers[slices.IndexFunc(o.Powers, func(p Power) bool { return p.Seat == seat })].GDP()
}

// Defcon is the alert level of a round, which counts down from 5.
func Defcon(round int) int { return Rounds + 1 - round }

// LastRound reports whether the game ends with this round.
func (b *Board) LastRound() bool { return b.Round == Rounds || b.Fallen != trackers.Nobody }

// EndRound takes the penalty for aggression, then begins the next round or
// ends the game.
func (b *Board) EndRound() {
	b.penalise()
	if b.LastRound() {
		b.Over = true
		return
	}
	b.BeginRound(b.Round + 1)
}

// Settled is the board after this round's penalty: what next round's GDP, or
// the final score, would be read from.
func (b *Board) Settled() *Board {
	settled := b.Clone()
	settled.penalise()
	return settled
}

func (b *Board) penalise() {
	for i := range b.Powers {
		p := &b.Powers[i]
		if !b.InArmageddon() {
			b.Shift(p, -p.Aggression)
		}
		p.Aggression = 0
	}
}

// BeginRound fixes a round's initiative and budgets from the markers.
func (b *Board) BeginRound(round int) {
	b.Round = round
	slices.SortStableFunc(b.Powers, Initiative.Compare)
	for i := range b.Powers {
		p := &b.Powers[i]
		p.Budget, p.Sabotaged = Budget{GDP: p.GDP()}, nil
		b.SetAggression(p, p.Aggression)
	}
	earlier := slices.DeleteFunc(slices.Clone(b.Openings), func(o Opening) bool { return o.Round >= round })
	b.Openings = slices.Concat(earlier, []Opening{{round, slices.Clone(b.Powers)}})
}
