package pages

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Ending says who won a game that is over, and why.
func Ending(p *text.Printer, known replay.Knowledge) trackers.Ending {
	g := page{known, p}
	note := g.ending()
	ending := trackers.Ending{
		Title: note.Title, Reason: note.Detail, Scenery: screen.Ruin, Tone: note.Tone, Results: g.results(),
	}
	if winner := g.Winner(); winner != trackers.Nobody {
		ending.Winners, ending.Scenery, ending.Tone = []trackers.Seat{winner}, screen.Survivor, g.Tones[winner]
	} else if g.Latest().WorldEnds {
		ending.Scenery = screen.Doom
	}
	return ending
}

// results lists the players by how long they lasted.
func (g page) results() (players []screen.Player) {
	cards := g.cards(g.Story)
	if winner := slices.Index(g.Seats, g.Winner()); winner >= 0 {
		cards[winner].Active = true
		players = append(players, cards[winner])
	}
	for _, report := range slices.Backward(g.Story) {
		for _, seat := range report.Eliminated {
			players = append(players, cards[slices.Index(g.Seats, seat)])
		}
	}
	return players
}

// Chart follows the hits taken, or the populations once they are revealed.
func Chart(p *text.Printer, known replay.Knowledge) screen.Picture {
	g := page{known, p}
	if g.Revealed {
		if populations, drawn := g.chart().(screen.Picture); drawn {
			populations.Rule = ""
			return populations
		}
	}
	return g.hitsChart()
}

func (g page) ending() screen.Note {
	note := screen.Note{
		Title: g.p.Sprintf("Nobody wins"), Detail: g.p.Sprintf("No player has any people left."), Tone: screen.Bad,
		Rule: rule.NoWinner, Banner: true,
	}
	if winner := g.Winner(); winner != trackers.Nobody {
		note.Title = g.p.Sprintf("%s wins", g.Names.Of(winner))
		note.Detail = g.p.Sprintf("The last player with any people left.")
		note.Tone, note.Rule = screen.Good, rule.Winning
	} else if g.Latest().WorldEnds {
		note.Detail = g.p.Sprintf("100 megatons hit a nuclear stockpile, and the world ended.")
		note.Rule = rule.EndOfWorld
	}
	return note
}

// hitsChart follows the hits that each player has taken.
func (g page) hitsChart() screen.Picture {
	lines := make([]draw.Series, len(g.Seats))
	steps := 1
	for i, seat := range g.Seats {
		values := []int{0}
		for _, report := range g.Story {
			switch total := values[len(values)-1]; {
			case report.Millions == 0:
			case report.Victim == seat:
				values = append(values, total+report.Millions)
			default:
				values = append(values, total)
			}
			if slices.Contains(report.Eliminated, seat) {
				break
			}
		}
		lines[i] = draw.Series{Name: g.Names.Short(seat), Tone: g.Tones[seat], Values: values}
		steps = max(steps, len(values))
	}
	names := make([]string, steps)
	names[steps-1], names[0] = g.p.Sprintf("end"), g.p.Sprintf("deal")
	return draw.Chart(g.p, g.p.Sprintf("Hits taken, in millions"), names, lines)
}
