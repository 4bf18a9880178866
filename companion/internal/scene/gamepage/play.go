// Package gamepage has the screens of the game in play: the steps of its set-up, the
// tracker's own pages, and its ending.
package gamepage

import (
	"slices"

	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/seatpage"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// Play is a tracker's own page, with what Hotline adds around it.
type Play struct {
	room.Device
	// Kept is what the device has half entered on the game's other pages.
	Kept map[string][]string
	// SatAt is the last public move when the device took its seat.
	SatAt string
}

// Page returns one of the tracker's tabs, or a page under one.
func (s Play) Page(name string) room.Page {
	page := room.Page{
		Parent: room.ParentOf(name),
		Blocks: func() []screen.Block { return s.surround(name, s.View.Blocks(name)) },
		Columns: func() (left, right []screen.Block) {
			left, right = s.View.Spread(name)
			return s.surround(name, left), right
		},
	}
	if s.Acts() {
		page.Ask = func(answers []string) trackers.Step {
			return s.View.Ask(trackers.Draft{Page: name, Answers: answers, Kept: s.Kept})
		}
	}
	return page
}

func (s Play) surround(name string, blocks []screen.Block) []screen.Block {
	if room.ParentOf(name) == "" {
		blocks = slices.Insert(slices.Clip(blocks), afterResult(blocks), Ending{s.Device}.reminder()...)
	}
	if name == s.Home() {
		blocks = slices.Concat(seatpage.Who{Device: s.Device}.Offer(s.SatAt), s.flagged(), blocks)
	}
	return blocks
}

// afterResult returns the index after the last banner, or the length if there is none.
func afterResult(blocks []screen.Block) int {
	for i, block := range slices.Backward(blocks) {
		if note, is := block.(screen.Note); is && note.Banner {
			return i + 1
		}
	}
	return len(blocks)
}

// flagged links to the log while a correction has left some entries without effect.
func (s Play) flagged() []screen.Block {
	flags := s.Log().Flags()
	if len(flags) == 0 {
		return nil
	}
	count := s.Plural(len(flags), "An entry no longer applies", "%d entries no longer apply")
	return []screen.Block{screen.List{Rows: []screen.Row{{
		Text: count, Trail: s.Sprintf("See the log"), Tone: screen.Accent, Tap: screen.Open(room.LogPage),
	}}}}
}
