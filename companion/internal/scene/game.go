package scene

import (
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/screen"
)

// gamePage is one of the tracker's own pages.
func (s scene) gamePage() (page, bool) {
	if s.draft.Fix.ID != "" {
		return s.fixPage()
	}
	name := s.draft.Page
	p := page{parent: parentOf(name), blocks: func() []screen.Block {
		blocks := s.Blocks(name)
		if parentOf(name) == "" {
			blocks = slices.Insert(slices.Clip(blocks), afterResult(blocks), s.afterGame()...)
		}
		if name == s.home() {
			blocks = slices.Concat(s.whoOffer(), s.flagged(), blocks, s.welcome())
		}
		return blocks
	}}
	if s.acts() {
		p.ask = func(answers []string) trackers.Step { return s.Ask(name, answers, s.keptAnswers()) }
	}
	return p, true
}

// keptAnswers is what the device has half entered on the game's other pages.
func (s scene) keptAnswers() map[string][]string {
	answers := map[string][]string{}
	for name, kept := range s.draft.Kept {
		answers[name] = kept.Answers
	}
	return answers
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

func parentOf(name string) string { return name[:max(0, strings.LastIndex(name, "/"))] }

// flagged links to the log while a correction has left some entries without effect.
func (s scene) flagged() []screen.Block {
	flags := s.Flags()
	if len(flags) == 0 {
		return nil
	}
	text := s.printer.Plural(len(flags), "An entry no longer applies", "%d entries no longer apply")
	return []screen.Block{screen.List{Rows: []screen.Row{{Text: text, Trail: s.printer.Sprintf("See the log"), Tone: screen.Accent, Tap: screen.Open(LogPage)}}}}
}

// welcome offers what is worth doing before the first move.
func (s scene) welcome() []screen.Block {
	if s.Begun() {
		return nil
	}
	var offers []screen.Button
	if s.invites() && s.seated() && s.anyFree() {
		offers = append(offers, screen.Button{Label: s.printer.Sprintf("Invite phones"), Symbol: "phone", Tap: screen.Tap{Command: Invite}})
	}
	if len(offers) == 0 {
		return nil
	}
	return []screen.Block{screen.Tiles{Tiles: offers}}
}

// afterGame offers what comes after the game. A reveal never happens by itself.
func (s scene) afterGame() []screen.Block {
	if !s.acts() || !s.View.Status().Over {
		return nil
	}
	note := screen.Note{Title: s.printer.Sprintf("After the game"), Detail: s.printer.Print(s.waiting()), Buttons: s.afterGameButtons()}
	if _, told := s.gameEnding(); told {
		note.Buttons = append(note.Buttons, screen.Button{Label: s.printer.Sprintf("See the ending"), Tap: screen.Open(path(actionPage, showEnding))})
	}
	return []screen.Block{note}
}

func (s scene) afterGameButtons() []screen.Button {
	var buttons []screen.Button
	switch {
	case s.draft.Television:
	case s.mayReveal():
		buttons = []screen.Button{{Label: s.printer.Sprintf("Reveal…"), Tap: screen.Open(path(TablePage, revealing))}}
	case s.mayRevealOwn():
		buttons = []screen.Button{{Label: s.printer.Sprintf("Reveal mine now…"), Tap: screen.Open(path(TablePage, revealingOwn))}}
	}
	buttons = append(buttons, s.recapButtons()...)
	if s.MayChoose {
		buttons = append(buttons, screen.Button{Label: s.printer.Sprintf("Next game"), Tap: screen.Open(ShelfPage)})
	}
	return buttons
}
