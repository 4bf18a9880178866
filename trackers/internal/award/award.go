// Package award picks the awards of a finished game.
package award

import (
	"slices"

	"hotline/trackers"
)

const most = 3

// Contest is an award for the seat with the highest figure.
type Contest struct {
	Title, Symbol string
	Figure        func(trackers.Seat) int
	// Least is the lowest figure that is worth an award.
	Least  int
	Reason func(figure int) string
}

// Of returns the Figure of a contest whose figures are in a map.
func Of(figures map[trackers.Seat]int) func(trackers.Seat) int {
	return func(seat trackers.Seat) int { return figures[seat] }
}

// Give returns the awards of the first few contests that have a winner. A tie has none.
func Give(seats []trackers.Seat, contests ...Contest) (awards []trackers.Award) {
	for _, c := range contests {
		ranked := slices.SortedFunc(slices.Values(seats), func(a, b trackers.Seat) int {
			return c.Figure(b) - c.Figure(a)
		})
		if best := c.Figure(ranked[0]); best >= c.Least && best > c.Figure(ranked[1]) && len(awards) < most {
			awards = append(awards, trackers.Award{
				Seat: ranked[0], Title: c.Title, Symbol: c.Symbol, Reason: c.Reason(best),
			})
		}
	}
	return awards
}
