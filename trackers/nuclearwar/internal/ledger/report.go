package ledger

import (
	"fmt"

	"hotline/trackers/nuclearwar/internal/move"
)

// Report is what came of a public entry. Its amounts are those of the cards and
// the chart, never the smaller ones that a population could bear.
type Report struct {
	Action move.Action
	Result News
	// Sequels are what the result set off: war, an elimination, peace.
	Sequels []News
	// Fatal is set when the entry put someone out.
	Fatal bool
	// Attacks counts the game's attacks so far, to tell one spin from the next.
	Attacks int
}

// News is one thing that happened, and why.
type News struct{ Headline, Detail, Rule string }

func (l *Ledger) tell(rule, headline, detail string) {
	l.report.Result = News{Headline: headline, Detail: detail, Rule: rule}
}

func (l *Ledger) follow(rule, headline, detail string) {
	l.report.Sequels = append(l.report.Sequels, News{Headline: headline, Detail: detail, Rule: rule})
}

func loses(name string, millions int) string {
	if millions == 0 {
		return name + " loses nobody"
	}
	return fmt.Sprintf("%s loses %d million", name, millions)
}
