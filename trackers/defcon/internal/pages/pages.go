// Package pages shows a game of Defcon: its tabs, its status, its set-up, the remarks in its log and its ending.
package pages

import (
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/pictures"
	"hotline/trackers/defcon/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The names of the pages. Each power also has one, named by OfPower.
const (
	Consensus = "consensus"
	Invest    = "invest"
	Markers   = Consensus + "/markers"
	Roll      = Consensus + "/roll"
)

// OfPower names the page about one power.
func OfPower(seat trackers.Seat) string { return Consensus + "/" + string(seat) }

// PowerOn returns the power that a page is about, or nil.
func PowerOn(b *board.Board, page string) *board.Power {
	seat, found := strings.CutPrefix(page, Consensus+"/")
	if !found {
		return nil
	}
	return b.Power(trackers.Seat(seat))
}

// Writer writes a game's pages in one language.
type Writer struct {
	history *replay.History
	board   *board.Board
	setup   trackers.Setup
	seat    trackers.Seat
	text    *text.Printer
}

// New returns the Writer for a seat's view of a replayed game.
func New(h *replay.History, setup trackers.Setup, p *text.Printer, seat trackers.Seat) Writer {
	return Writer{history: h, board: h.Board, setup: setup, seat: seat, text: p}
}

// Tabs lists the game's two tabs.
func (w Writer) Tabs() []trackers.Tab {
	return []trackers.Tab{
		{Page: Consensus, Label: w.text.Sprintf("Consensus")},
		{Page: Invest, Label: w.text.Sprintf("Invest")},
	}
}

// Blocks is the content of a page. It is empty for an unknown one.
func (w Writer) Blocks(page string) []screen.Block {
	switch page {
	case Consensus:
		return w.consensus()
	case Invest:
		return w.investments()
	case Roll:
		return w.placing()
	case Markers:
		return append([]screen.Block{screen.Heading{Text: w.text.Sprintf("Copy the markers")}}, w.standings()...)
	}
	if p := PowerOn(w.board, page); p != nil {
		return w.power(*p)
	}
	return nil
}

// Spread has the powers on the left, where nothing moves them, and the board or the page on the right.
func (w Writer) Spread(page string) (left, right []screen.Block) {
	table := []screen.Block{pictures.New(w.history, w.setup, w.text).Table()}
	switch {
	case page == Markers:
		return w.Blocks(page), table
	case page != Consensus:
		return w.standings(), w.Blocks(page)
	case w.board.Over:
		return slices.Concat([]screen.Block{w.result()}, w.surplusNote(), w.standings(), w.markersToMove()),
			append(table, w.chart()...)
	}
	return slices.Concat(w.standings(), w.markersToMove(), w.notices(), w.initiative()),
		slices.Concat(table, []screen.Block{w.ifEndedNow()}, w.chart())
}

// player names a power, with whoever plays it where the table knows.
func (w Writer) player(seat trackers.Seat) string {
	if person := w.setup.ShortPerson(seat); person != "" {
		return w.text.Sprintf("%[1]s (%[2]s)", person, w.setup.Names.Of(seat))
	}
	return w.setup.Names.Of(seat)
}
