package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"hotline/trackers/deterrence/internal/arena"
	"hotline/trackers/deterrence/internal/deduce"
)

// calibrate watches each enemy from the other seat, and compares the chances with the true board.
func calibrate(out io.Writer, games int, enemies []string) error {
	if len(enemies) == 0 {
		enemies = arena.Rivals
	}
	report := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(report, "Gap in points / Brier score\t\t\tspaces\tstrike\tthreat\tdetente\tall three verdicts")
	for _, enemy := range enemies {
		observers := []string{"random", "aimer", "money", "turtle", "easy"}
		played, err := arena.Each(games, func(game int) (*arena.Game, error) {
			return meet(observers[game/2%len(observers)], enemy, game, game%8 >= 6)
		})
		if err != nil {
			return err
		}
		for _, level := range []deduce.Level{deduce.Deductions, deduce.Counting} {
			for _, assumed := range []deduce.Enemy{deduce.Random, deduce.Purposeful} {
				claims, err := arena.Each(games, func(game int) ([]arena.Claim, error) {
					return played[game].Claims(sideIn(game), deduce.Help{Level: level, Enemy: assumed})
				})
				if err != nil {
					return err
				}
				fmt.Fprintf(report, "%s\t%s\t%s", enemy, string(level), assumed)
				for _, kinds := range append(slices.Collect(slices.Chunk(arena.Kinds, 1)), arena.Kinds[1:]) {
					gap, brier := arena.Score(slices.Concat(claims...), kinds...)
					fmt.Fprintf(report, "\t%4.1f / %.3f", 100*gap, brier)
				}
				fmt.Fprintln(report)
			}
		}
	}
	return report.Flush()
}
