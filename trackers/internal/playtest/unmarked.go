package playtest

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

var (
	// idFields are the string fields that players do not read.
	idFields = []string{
		"ID",
		"Key",
		"Flight",
		"Page",
		"Path",
		"Prefix",
		"Rule",
		"Symbol",
		"Answer",
		"Start",
		"Answers",
		"Send",
		"Command",
		"Do",
		"Remembered",
	}

	word        = regexp.MustCompile(`\pL+`)
	number      = regexp.MustCompile(`\d+`)
	plainLetter = regexp.MustCompile(`[a-zA-Z]`)
)

// Unmarked lists the texts in blocks, pads, remarks, a Box and the like that
// were not printed by text.Pseudo. It passes over ids, and over the words in
// allowed, such as the names of players.
func Unmarked(allowed []string, within ...any) []string {
	allowedWords := word.FindAllString(strings.Join(allowed, " "), -1)
	unmarked := func(word string) bool { return plainLetter.MatchString(word) && !slices.Contains(allowedWords, word) }
	var found []string
	walk(reflect.ValueOf(within), "", func(field string, value reflect.Value) {
		// A tone or a seat has a string type of its own.
		shown, isText := value.Interface().(string)
		if isText && !slices.Contains(idFields, field) && slices.ContainsFunc(word.FindAllString(shown, -1), unmarked) {
			found = append(found, shown)
		}
	})
	slices.Sort(found)
	return slices.Compact(found)
}

// Unmarked shows the game as it stands in text.Pseudo, and lists the texts that
// missed the catalogue. It reads the box, the log and, for every seat and the
// display, all that Screens reaches. Players' names and the words in allowed pass.
func (p *Table) Unmarked(allowed ...string) []string {
	p.t.Helper()
	pseudo := *p
	pseudo.Printer = text.Pseudo
	box := p.game.Box(text.Pseudo)
	shown := []any{box, pseudo.logLines()}
	if gadget := box.Gadget; gadget != nil {
		shown = append(shown, gadget.Blocks("", 0))
		for roll := range gadget.Sides {
			shown = append(shown, gadget.Blocks("key", roll))
		}
	}
	for _, seat := range append([]trackers.Seat{trackers.Nobody}, p.Setup.Seats...) {
		allowed = append(allowed, p.Setup.Names.Of(seat))
		view := pseudo.View(seat)
		shown = append(shown, view.Status(), view.Tabs(), Screens(view))
		for _, entry := range p.Entries {
			shown = append(shown, view.Remark(entry.ID))
		}
	}
	return Unmarked(allowed, shown...)
}

// logLines prints each entry's sentence in text.Pseudo, and why it is stranded.
func (p *Table) logLines() []string {
	p.t.Helper()
	var lines []string
	state := p.State()
	for _, entry := range p.Entries {
		lines = append(lines, text.Pseudo.Print(entry.Action.Describe(p.Setup.Names)))
		if err := state.Stranded(entry.ID); err != nil {
			lines = append(lines, text.Pseudo.Error(err))
		}
	}
	return lines
}

// Screens lists the blocks and pads that taps reach from a view's tabs. To keep
// the walk short, it follows the buttons of a question only the first time that
// a page asks it, and only a few times if nothing but its numbers change.
func Screens(view trackers.View) []any {
	const mostVariants = 4
	type question struct{ page, prompt string }
	var (
		shown  []any
		drafts []trackers.Draft
		drawn  = map[string]bool{}
		asked  = map[question][]string{} // the prompts followed, by their text without digits
	)
	for _, tab := range view.Tabs() {
		drafts = append(drafts, trackers.Draft{Page: tab.Page})
	}
	for ; len(drafts) > 0; drafts = drafts[1:] {
		page, step := drafts[0].Page, view.Ask(drafts[0])
		var taps []screen.Tap
		if !drawn[page] {
			blocks := view.Blocks(page)
			drawn[page], shown, taps = true, append(shown, blocks), Find[screen.Tap](blocks)
		}
		if pad := step.Pad; pad != nil {
			shown = append(shown, pad)
			q := question{page, number.ReplaceAllString(pad.Prompt, "")}
			if len(asked[q]) < mostVariants && !slices.Contains(asked[q], pad.Prompt) {
				asked[q], taps = append(asked[q], pad.Prompt), append(taps, Find[screen.Tap](pad)...)
			}
		}
		for _, tap := range taps {
			if tap.Answer != "" {
				tap.Start = append(slices.Clone(step.Answers), tap.Answer)
			}
			if tap.Page != "" || tap.Answer != "" {
				drafts = append(drafts, trackers.Draft{Page: cmp.Or(tap.Page, page), Answers: tap.Start})
			}
		}
	}
	return shown
}
