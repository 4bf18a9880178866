package warroom

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/odds"
)

func (f forces) wealth() (total board.Span) {
	for _, force := range f {
		total.Least, total.Most = total.Least+force.wealth.Least, total.Most+force.wealth.Most
	}
	return total
}

// detente is the verdict on my winning on Money.
func (r *room) detente() Verdict {
	totals := r.model.Ask(odds.Question{Score: board.City.Wealth, Join: odds.Sum})
	theirs := board.Span{Least: totals[0].Score, Most: totals[0].Score}
	for _, total := range totals {
		theirs = theirs.With(total.Score)
	}
	verdict := r.judge(func(f forces) float64 {
		own := f.wealth().Most
		return totals.Chance(func(enemy int) bool { return r.side.WinsDetente(own, enemy) })
	})
	verdict.Reason = fmt.Sprintf("Your Money is %s and theirs %s. A tie goes to the USSR.", r.forces.wealth(), theirs)
	return verdict
}
