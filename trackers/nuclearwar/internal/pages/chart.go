package pages

import (
	"cmp"
	"maps"
	"slices"

	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

// revealed is the part of the page that shows the revealed populations.
func (g page) revealed() []screen.Block {
	blocks := []screen.Block{g.chart()}
	for _, seat := range g.Withheld {
		blocks = append(blocks, screen.Note{
			Title: g.p.Sprintf("%s’s line ends early", g.Names.Of(seat)), Rule: rule.OpenPopulations,
			Detail: g.p.Sprintf("The rest would tell what a player who has not revealed had left."),
		})
	}
	return append(blocks, g.roster())
}

// chart draws the revealed populations, with a step for each change.
func (g page) chart() screen.Block {
	steps, bounded := g.withBounds()
	changes := slices.CompactFunc(steps, maps.Equal)
	var lines []draw.Series
	for _, seat := range g.Seats {
		if values := totalsOf(seat, changes); values != nil {
			lines = append(lines, draw.Series{
				Name: cmp.Or(bounded[seat], g.Names.Short(seat)), Tone: g.Tones[seat], Values: values,
			})
		}
	}
	if lines == nil {
		return screen.Note{
			Title: g.p.Sprintf("Nothing to chart"), Detail: g.p.Sprintf("Nobody entered a population."),
			Rule: rule.OpenPopulations,
		}
	}
	labels := make([]string, len(changes))
	labels[len(labels)-1], labels[0] = g.p.Sprintf("end"), g.p.Sprintf("deal")
	chart := draw.Chart(g.p, g.p.Sprintf("Populations in millions"), labels, lines)
	chart.Rule = rule.OpenPopulations
	return chart
}

// withBounds returns the PastTotals with a line for each player who kept their cards, and that line's name. Their
// losses are public, so the line is the most that they can have had if they are out, and otherwise the least.
func (g page) withBounds() (steps []map[trackers.Seat]int, named map[trackers.Seat]string) {
	for _, totals := range g.PastTotals {
		steps = append(steps, maps.Clone(totals))
	}
	named = map[trackers.Seat]string{}
	for _, seat := range g.Seats {
		net := g.netChanges(seat)
		if !g.Shows(seat) && !g.HasNoPhone(seat) || totalsOf(seat, steps) != nil || slices.Min(net) == 0 {
			continue
		}
		start := 1 - slices.Min(net)
		named[seat] = g.p.Sprintf("%s, at least", g.Names.Short(seat))
		if latest := g.Latest(); g.IsOut(seat) && (!latest.WorldEnds || !slices.Contains(latest.Eliminated, seat)) {
			start = max(-net[len(net)-1], 1)
			named[seat] = g.p.Sprintf("%s, at most", g.Names.Short(seat))
		}
		for i := range steps {
			steps[i][seat] = max(start+net[i], 0)
		}
	}
	return steps, named
}

// netChanges adds up a seat's gains and losses, as they stood before each public entry and at the end.
func (g page) netChanges(seat trackers.Seat) []int {
	net := []int{0}
	for _, report := range g.Story {
		sum := net[len(net)-1]
		if report.Victim == seat {
			sum -= report.Millions
		}
		if report.Gainer == seat {
			sum += report.Gained
		}
		net = append(net, sum)
	}
	return net
}

// totalsOf lists a seat's total at each step, up to where it is withheld. Steps
// before the first total repeat that total.
func totalsOf(seat trackers.Seat, steps []map[trackers.Seat]int) []int {
	first := slices.IndexFunc(steps, func(totals map[trackers.Seat]int) bool { return totals[seat] > 0 })
	if first < 0 {
		return nil
	}
	var values []int
	for step := range steps {
		total, shown := steps[max(step, first)][seat]
		if !shown {
			break
		}
		values = append(values, total)
	}
	return values
}
