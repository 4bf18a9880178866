// Package pages lays out the sheet, the war room and the pages under them.
package pages

import (
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/warroom"
	"hotline/trackers/screen"
)

// Book is all that one seat's pages are made from.
type Book struct {
	*intel.Analysis
	Briefing *warroom.Briefing            // nil until the forecast is in
	Truth    map[*history.Lot]board.Piece // nil until the secrets are revealed
	Names    trackers.Names
}

// Blocks is the content of a page.
func (b Book) Blocks(page string) []screen.Block {
	switch page {
	case pad.SheetPage:
		return slices.Concat(b.result(), b.sheet())
	case pad.WarPage:
		return slices.Concat(b.result(), b.war())
	}
	for _, city := range board.Cities {
		switch {
		case page == b.pageOf(city) && city.Side() == b.Side:
			return b.ownCity(city)
		case page == b.pageOf(city):
			return b.enemyCity(city)
		}
	}
	return nil
}

func (b Book) pageOf(city board.City) string {
	if city.Side() == b.Side {
		return pad.WarPage + "/" + city.ID()
	}
	return pad.SheetPage + "/" + city.ID()
}

// errand is a button that starts the sheet's pad on something.
func errand(label string, errand pad.Errand, args ...any) screen.Button {
	return screen.Button{Label: label, Tap: screen.Open(pad.SheetPage, errand.Answer(args...))}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// deduces reports whether there are deductions fit to show.
func (b Book) deduces() bool { return b.Model != nil && !b.doubtful() }
