// Package pages lays out the sheet, the war room and the pages under them.
package pages

import (
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/replay"
	"hotline/trackers/deterrence/internal/warroom"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Renderer lays out the pages of one seat, in one language.
type Renderer struct {
	*deduce.Analysis
	*text.Printer
	Verdicts *warroom.Verdicts                   // nil until the forecast is in
	Truth    map[*replay.PlacedPiece]board.Piece // nil until the secrets are revealed
	Setup    trackers.Setup
	// StandIns is set if a game against Hotline has first pieces that are not the printed ones.
	StandIns bool
	// Review is nil unless the game can be reviewed.
	Review *Review
}

// Blocks is the content of a page.
func (r Renderer) Blocks(page string) []screen.Block {
	switch page {
	case pad.SheetPage:
		return slices.Concat(r.attackMap(), r.result(), r.sheet())
	case pad.WarPage:
		if r.Review != nil {
			return r.review()
		}
		return slices.Concat(r.attackMap(), r.result(), r.war())
	case pad.SheetPage + "/" + needsPage, pad.WarPage + "/" + needsPage:
		return r.standings()
	}
	if trial, trying := pad.TrialOn(page); trying {
		return r.trial(trial)
	}
	if strings.HasPrefix(page, verdict{}.page()) {
		return r.reasons(page)
	}
	for _, city := range board.Cities {
		switch {
		case page == r.pageOf(city) && city.Side() == r.Side:
			return r.ownCity(city)
		case page == r.pageOf(city):
			return r.enemyCity(city)
		}
	}
	return nil
}

// Spread has the sheet or a page under it on the left, and the war room on the right.
func (r Renderer) Spread(page string) (left, right []screen.Block) {
	top := page == pad.SheetPage || page == pad.WarPage
	switch {
	case top && r.Review != nil:
		return slices.Concat(r.attackMap(), r.result()), r.review()
	case top && r.Board.Ending != nil:
		return r.cities(), slices.Concat(r.attackMap(), r.result())
	case top:
		return slices.Concat(r.cities(), r.progress(page)), r.warRoom()
	case strings.HasPrefix(page, verdict{}.page()), r.Board.Ending != nil:
		return r.cities(), r.Blocks(page)
	}
	if _, trying := pad.TrialOn(page); trying {
		return r.cities(), r.Blocks(page)
	}
	return r.Blocks(page), r.warRoom()
}

func (r Renderer) pageOf(city board.City) string {
	if city.Side() == r.Side {
		return pad.WarPage + "/" + city.ID()
	}
	return pad.SheetPage + "/" + city.ID()
}

// flowButton is a button that starts the sheet's pad on something.
func flowButton(label string, flow pad.Flow, args ...any) screen.Button {
	return screen.Button{Label: label, Tap: screen.Open(pad.SheetPage, flow.Answer(args...))}
}

// sentences joins the sentences that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// deduces reports whether there are deductions, and the sheet is reliable enough to show them.
func (r Renderer) deduces() bool { return r.Model != nil && !r.Unreliable() }
