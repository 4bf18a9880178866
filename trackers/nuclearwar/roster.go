package nuclearwar

import (
	"fmt"
	"maps"
	"slices"

	"hotline/trackers"
	"hotline/trackers/internal/draw"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

var hues = [maxSeats]screen.Tone{screen.Blue, screen.Orange, screen.Green, screen.Pink, screen.Yellow, screen.Purple, screen.Teal, screen.Red}

// roster is a tile for each player, in seat order, which ranks nobody.
func (v view) roster() screen.Tiles {
	var roster screen.Tiles
	for i, seat := range v.Seats {
		tile := screen.Button{Label: v.Names.Of(seat), Symbol: "person", Tone: hues[i], Preview: v.standing(seat)}
		switch {
		case v.IsRetaliating(seat):
			tile.Symbol = "missile"
		case v.IsOut(seat):
			tile.Symbol, tile.Disabled = "cross", true
		case seat == v.Winner():
			tile.Symbol = "flag"
		}
		roster.Tiles = append(roster.Tiles, tile)
	}
	return roster
}

func (v view) standing(seat trackers.Seat) string {
	total, known := v.Totals[seat]
	switch {
	case v.IsRetaliating(seat):
		return "retaliating"
	case v.IsOut(seat):
		return "out"
	case known:
		return fmt.Sprintf("%d million", total)
	case v.Totals != nil:
		return "not entered"
	case seat == v.Winner():
		return "winner"
	default:
		return "in play"
	}
}

// chart draws the revealed populations, with a step for each change.
func (v view) chart() screen.Block {
	history := slices.CompactFunc(slices.Clone(v.History), maps.Equal)
	var lines []draw.Series
	for i, seat := range v.Seats {
		if values := course(history, seat); values != nil {
			lines = append(lines, draw.Series{Name: v.Names.Of(seat), Tone: hues[i], Values: values})
		}
	}
	if lines == nil {
		return screen.Note{Title: "Nothing to chart", Detail: "Nobody entered a population.", Rule: rule.OpenPopulations}
	}
	steps := make([]string, len(history))
	steps[len(steps)-1], steps[0] = "end", "deal"
	chart := draw.Chart("Populations in millions", steps, lines)
	chart.Rule = rule.OpenPopulations
	return chart
}

// course is a seat's total at each step, level until it was first entered. It
// is nil for a player who kept the cards throughout.
func course(history []map[trackers.Seat]int, seat trackers.Seat) []int {
	first := slices.IndexFunc(history, func(totals map[trackers.Seat]int) bool { return totals[seat] > 0 })
	if first < 0 {
		return nil
	}
	values := make([]int, len(history))
	for step := range values {
		values[step] = history[max(step, first)][seat]
	}
	return values
}
