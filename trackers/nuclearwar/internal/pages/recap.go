package pages

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/internal/award"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/text"
)

// Recap looks back on the game, from its public entries.
func Recap(p *text.Printer, known replay.Knowledge) trackers.Recap {
	g := page{known, p}
	return trackers.Recap{TurningPoint: g.turningPoint(), Awards: g.awards()}
}

// turningPoint is the end of the world, or else the first elimination.
func (g page) turningPoint() string {
	first := slices.IndexFunc(g.Story, func(report replay.Report) bool { return len(report.Eliminated) > 0 })
	if first < 0 {
		return ""
	}
	if last := g.Latest(); last.WorldEnds {
		return g.p.Sprintf(
			"%[1]s fired 100 megatons at %[2]s, and hit the stockpile.", g.Names.Of(last.Shot.By),
			g.Names.Of(last.Shot.Target),
		)
	}
	report := g.Story[first]
	victim, by := g.Names.Of(report.Eliminated[0]), g.Names.Of(report.During.Player)
	_, propaganda := report.Action.(moves.Propaganda)
	switch {
	case report.Victim == trackers.Nobody || report.Victim == report.During.Player:
		return g.p.Sprintf("%s was the first to go out.", victim)
	case propaganda:
		return g.p.Sprintf("%[1]s's propaganda made %[2]s the first to go out.", by, victim)
	case report.Shot != nil:
		return g.p.Sprintf("%[1]s's warhead made %[2]s the first to go out.", by, victim)
	default:
		return g.p.Sprintf("%[1]s's Secret made %[2]s the first to go out.", by, victim)
	}
}

// scores is what each player did, in the measures that awards go by.
type scores struct{ biggestHit, luck, interceptions, propaganda, knockouts map[trackers.Seat]int }

func (g page) scores() scores {
	s := scores{
		map[trackers.Seat]int{}, map[trackers.Seat]int{}, map[trackers.Seat]int{}, map[trackers.Seat]int{},
		map[trackers.Seat]int{},
	}
	for _, report := range g.Story {
		by, dealt := report.During.Player, report.Millions
		if report.Victim == by {
			dealt = 0
		}
		if dealt > 0 {
			s.knockouts[by] += len(report.Eliminated)
		}
		_, propaganda := report.Action.(moves.Propaganda)
		switch shot := report.Shot; {
		case propaganda && dealt > 0:
			s.propaganda[by] += dealt
		case shot == nil || report.WorldEnds:
		case shot.Intercepted:
			s.interceptions[shot.Target]++
		default:
			s.biggestHit[by] = max(s.biggestHit[by], dealt)
			if shot.Fallout != nil {
				s.luck[by] += dealt - shot.BaseLoss()
			}
		}
	}
	return s
}

func (g page) awards() []trackers.Award {
	s, p := g.scores(), g.p
	return award.Give(g.Seats,
		award.Contest{
			Title: p.Sprintf("Biggest hit"), Symbol: "nuke", Figure: award.Of(s.biggestHit), Least: 10,
			Reason: func(n int) string {
				return p.Plural(n, "%d million with one warhead.", "%d million with one warhead.")
			},
		},
		award.Contest{
			Title: p.Sprintf("Most dangerous"), Symbol: "range", Figure: award.Of(s.knockouts), Least: 2,
			Reason: func(n int) string { return p.Plural(n, "Put %d player out.", "Put %d players out.") },
		},
		award.Contest{
			Title: p.Sprintf("Best defence"), Symbol: "antimissile", Figure: award.Of(s.interceptions), Least: 2,
			Reason: func(n int) string { return p.Plural(n, "Intercepted %d shot.", "Intercepted %d shots.") },
		},
		award.Contest{
			Title: p.Sprintf("Most persuasive"), Symbol: "megaphone", Figure: award.Of(s.propaganda), Least: 15,
			Reason: func(n int) string { return p.Plural(n, "Won over %d million.", "Won over %d million.") },
		},
		award.Contest{
			Title: p.Sprintf("Luckiest spinner"), Symbol: "wheel", Figure: award.Of(s.luck), Least: 10,
			Reason: func(n int) string {
				return p.Plural(n, "The wheel added %d million in all.", "The wheel added %d million in all.")
			},
		},
	)
}
