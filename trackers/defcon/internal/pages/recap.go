package pages

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/replay"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/internal/award"
)

// Recap gives the entry after which the leader kept the lead, and who stood out.
func (w Writer) Recap() trackers.Recap {
	return trackers.Recap{TurningPoint: w.turningPoint(), Awards: w.awards()}
}

func (w Writer) turningPoint() string {
	leaders := w.board.AfterPenalty().Leaders()
	if len(leaders) > 1 || len(w.history.Doubts) > 0 {
		return ""
	}
	for _, played := range slices.Backward(w.history.Entries) {
		if !slices.Equal(played.Before.AfterPenalty().Leaders(), leaders) {
			return w.text.Sprintf(
				"%[1]s took the lead for good in round %[2]d.", w.setup.Names.Of(leaders[0]), played.Before.Round,
			) +
				" " + w.text.Print(played.Action.Describe(w.setup.Names))
		}
	}
	return ""
}

// tally counts, for each power, the things that an award can be given for.
type tally struct{ conquests, strikes, aid, defences map[trackers.Seat]int }

func tallyOf(entries []replay.Played) tally {
	t := tally{map[trackers.Seat]int{}, map[trackers.Seat]int{}, map[trackers.Seat]int{}, map[trackers.Seat]int{}}
	for _, played := range entries {
		if _, strike := played.Action.(moves.Offensive); strike {
			t.strikes[played.Action.Actor()]++
		}
		switch action := played.Action.(type) {
		case moves.Land:
			if action.Won {
				t.conquests[action.By]++
			} else {
				t.defences[action.Target]++
			}
		case moves.Buy:
			t.aid[action.By] += action.Basket().Count(board.Aid)
		}
	}
	return t
}

func (w Writer) awards() []trackers.Award {
	t, p := tallyOf(w.history.Entries), w.text
	// Keeping the peace is a feat only while the others fight.
	rivalsAttacks := func(seat trackers.Seat) (count int) {
		for other, strikes := range t.strikes {
			if other == seat {
				return 0
			}
			count += strikes
		}
		return count
	}
	return award.Give(w.board.Seats(),
		award.Contest{
			Title: p.Sprintf("Conqueror"), Symbol: "flag", Figure: award.Of(t.conquests), Least: 2,
			Reason: func(n int) string { return p.Sprintf("Conquered %v.", words.Territories(n)) },
		},
		award.Contest{
			Title: p.Sprintf("Peacemaker"), Symbol: "globe", Figure: rivalsAttacks, Least: 3,
			Reason: func(int) string { return p.Sprintf("The only power that never attacked.") },
		},
		award.Contest{
			Title: p.Sprintf("Benefactor"), Symbol: "aid", Figure: award.Of(t.aid), Least: 2,
			Reason: func(n int) string { return p.Sprintf("Gave %d GDP in aid.", n*board.Aid.Price()) },
		},
		award.Contest{
			Title: p.Sprintf("Defender"), Symbol: "fort", Figure: award.Of(t.defences), Least: 2,
			Reason: func(n int) string { return p.Plural(n, "Repelled %d invasion.", "Repelled %d invasions.") },
		},
		award.Contest{
			Title:  p.Sprintf("Warmonger"),
			Symbol: "missile",
			Figure: award.Of(t.strikes),
			Least:  4,
			Reason: func(n int) string { return p.Plural(n, "Made %d attack, the most.", "Made %d attacks, the most.") },
		},
	)
}
