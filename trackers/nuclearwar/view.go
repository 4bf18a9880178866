package nuclearwar

import (
	"fmt"
	"strings"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/ledger"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/pad"
	"hotline/trackers/screen"
)

const ledgerPage = "ledger"

// view is the game as one seat knows it.
type view struct{ ledger.Knowledge }

type facts struct {
	Population  *int                  `json:"population,omitempty"`
	Populations map[trackers.Seat]int `json:"populations,omitzero"`
	War         bool                  `json:"war"`
	Out         []trackers.Seat       `json:"out"`
	Retaliating []trackers.Seat       `json:"retaliating"`
	Over        bool                  `json:"over"`
	Winners     []trackers.Seat       `json:"winners"`
}

func (v view) Facts() any {
	known := facts{
		Populations: v.Totals, War: v.AtWar, Over: v.Over(), Winners: []trackers.Seat{},
		Out: append([]trackers.Seat{}, v.Out...), Retaliating: append([]trackers.Seat{}, v.Retaliating...),
	}
	if v.Own.Known {
		known.Population = new(v.Own.Millions)
	}
	if winner := v.Winner(); winner != trackers.Nobody {
		known.Winners = append(known.Winners, winner)
	}
	return known
}

func (v view) Status() trackers.Status {
	left := fmt.Sprintf("%d of %d left", len(v.Living()), len(v.Seats))
	switch {
	case v.Over():
		return trackers.Status{Text: v.ending().Title, Flag: "over", Tone: screen.Accent, Over: true}
	case v.AtWar:
		return trackers.Status{Text: left, Flag: "at war", Tone: screen.Bad}
	default:
		return trackers.Status{Text: left, Flag: "at peace", Tone: screen.Good}
	}
}

func (view) Tabs() []trackers.Tab { return []trackers.Tab{{Page: ledgerPage, Label: "Ledger"}} }

func (v view) Ask(draft trackers.Draft) trackers.Step {
	if draft.Page != ledgerPage {
		return trackers.Step{}
	}
	return pad.Ask(v.Knowledge, draft)
}

func (v view) Retrace(action trackers.Action) trackers.Draft {
	return trackers.Draft{Page: ledgerPage, Answers: pad.Retrace(v.Knowledge, action), Correcting: action}
}

func (v view) Remark(id string) trackers.Remark {
	report, public := v.Reports[id]
	if !public {
		return trackers.Remark{}
	}
	remark := trackers.Remark{Rule: report.Result.Rule}
	sentences := []string{sentence(report.Result)}
	switch action := report.Action.(type) {
	case move.Secret, move.Announce:
		sentences = nil // the entry's own sentence has said it
	case move.Out:
		sentences = []string{report.Result.Detail}
	case move.Attack:
		if action.Roll != nil && !action.Intercepted {
			sentences = []string{fmt.Sprintf("Roll %02d.", *action.Roll), sentences[0]}
		}
		if action.HasResult() {
			remark.Tweaks = []trackers.Tweak{{Label: "Intercepted", On: action.Intercepted, With: map[string]any{"intercepted": !action.Intercepted}}}
		}
	}
	remark.Text = strings.Join(append(sentences, sequels(report)...), " ")
	return remark
}

func sentence(news ledger.News) string { return strings.TrimSpace(news.Headline + ". " + news.Detail) }

func sequels(report ledger.Report) []string {
	var sentences []string
	for _, news := range report.Sequels {
		sentences = append(sentences, sentence(news))
	}
	return sentences
}
