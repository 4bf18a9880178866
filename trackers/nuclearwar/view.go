package nuclearwar

import (
	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/lesson"
	"hotline/trackers/nuclearwar/internal/pad"
	"hotline/trackers/nuclearwar/internal/pages"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// ledgerPage is the game's only page.
const ledgerPage = "ledger"

// view is the game as one seat knows it.
type view struct {
	known   replay.Knowledge
	printer *text.Printer
	// brief prints the game in play, where each player has one short name. The log and the recap have room for the whole.
	brief *text.Printer
}

func (v view) Status() trackers.Status { return pages.Status(v.brief, v.known) }

func (v view) Turn() trackers.Turn { return pages.Turn(v.brief, v.known) }

func (v view) SetUp() []trackers.SetUpStep { return lesson.SetUp(v.printer, v.known.Setup) }

func (v view) Opening() bool { return v.known.Turn.Opening && v.known.AwaitsTotal() }

func (v view) Display(canvas screen.Canvas) screen.Picture {
	return pages.Display(v.brief, v.known, canvas)
}

func (v view) Moments() []screen.Moment { return pages.Moments(v.brief, v.known) }

func (v view) Ending() (trackers.Ending, bool) {
	if !v.known.Over() {
		return trackers.Ending{}, false
	}
	return pages.Ending(v.brief, v.known), true
}

func (v view) Chart() screen.Picture { return pages.Chart(v.printer, v.known) }

func (v view) Recap() trackers.Recap { return pages.Recap(v.printer, v.known) }

func (v view) Tabs() []trackers.Tab {
	return []trackers.Tab{{Page: ledgerPage, Label: v.printer.Sprintf("Ledger")}}
}

func (v view) Blocks(page string) []screen.Block {
	if page != ledgerPage {
		return nil
	}
	return pages.Ledger(v.brief, v.known)
}

func (v view) Spread(page string) (left, right []screen.Block) {
	if page != ledgerPage {
		return nil, nil
	}
	return pages.Spread(v.brief, v.known)
}

func (v view) Ask(draft trackers.Draft) trackers.Step {
	if draft.Page != ledgerPage {
		return trackers.Step{}
	}
	return pad.Ask(v.brief, v.known, draft)
}

func (v view) Retrace(action trackers.Action) trackers.Draft {
	return trackers.Draft{Page: ledgerPage, Answers: pad.Retrace(v.known, action), Correcting: action}
}

func (v view) Remark(id string) trackers.Remark {
	if doubt := v.known.Own.Doubt; doubt != nil && doubt.EntryID == id {
		return trackers.Remark{Problem: v.printer.Print(doubt.Message())}
	}
	report, public := v.known.Reports[id]
	if !public {
		return trackers.Remark{}
	}
	return pages.Remark(v.printer, v.known, report)
}

func (v view) Section(id string) trackers.Section {
	return trackers.Section{Name: pages.Section(v.printer, v.known.Names, v.known.Reports[id].During)}
}
