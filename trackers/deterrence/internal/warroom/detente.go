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

// Detente is the verdict on my winning on Money.
type Detente struct {
	Verdict
	// Betters is the build of mine that most raises the chance, if any does.
	Betters *Advice
}

func (r *room) detente(builds []Build) Detente {
	totals := r.model.Ask(odds.Question{Score: board.City.Wealth, Join: odds.Sum})
	theirs := board.Span{Least: totals[0].Score, Most: totals[0].Score}
	for _, total := range totals {
		theirs = theirs.With(total.Score)
	}
	chance := func(f forces) float64 {
		own := f.wealth().Most
		return totals.Chance(func(enemy int) bool { return r.side.WinsDetente(own, enemy) })
	}
	verdict := Detente{Verdict: r.judge(chance)}
	verdict.Reason = fmt.Sprintf("Your Money is %s and theirs %s. A tie goes to the USSR.", r.forces.wealth(), theirs)
	best := verdict.Chance
	for _, build := range builds {
		after := r.after(build)
		if raised := chance(after.atWorst()); raised > best && !same(raised, best) && same(raised, chance(after)) {
			best, verdict.Betters = raised, &Advice{Build: build, Chance: raised}
		}
	}
	return verdict
}
