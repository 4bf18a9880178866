package warroom

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/odds"
)

// Detente is the verdict on my winning on Money.
type Detente struct {
	Verdict
	Own, Enemy board.Span
}

func (f forces) wealth() (total board.Span) {
	for _, force := range f {
		total.Least, total.Most = total.Least+force.wealth.Least, total.Most+force.wealth.Most
	}
	return total
}

func (r *room) detente() Detente {
	totals := r.model.Ask(odds.Question{Score: board.City.Wealth, Join: odds.Sum})
	d := Detente{Own: r.forces.wealth(), Enemy: board.Span{Least: totals[0].Score, Most: totals[0].Score}}
	for _, total := range totals {
		d.Enemy = d.Enemy.With(total.Score)
	}
	d.Verdict = r.judge(func(f forces) float64 {
		own := f.wealth().Most
		return totals.Chance(func(enemy int) bool { return r.side.WinsDetente(own, enemy) })
	})
	d.Reason = fmt.Sprintf("Your Money is %s and theirs %s. A tie goes to the USSR.", d.Own, d.Enemy)
	return d
}
