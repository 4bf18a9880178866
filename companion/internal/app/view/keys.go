package view

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// enterKey is the guard's name for both Enter keys, in a field or out of one.
const enterKey = "Enter"

// Back closes the question, or else takes one step back. It reports whether
// there was anywhere to go.
func (v *Viewport) Back() bool {
	if asked := v.question; asked != nil {
		v.dropQuestion()
		asked.onAnswer(false)
		return true
	}
	// A rule that is open beside the pad closes before any answer is taken back.
	if (v.playback.playing() || !v.page.Previous.Leave) && v.pressPad("Back", stepsBack) {
		return true
	}
	back := v.page.Back
	if back.IsZero() {
		back = v.page.Previous
	}
	if back.IsZero() || v.surface.Overlays().Top() != nil {
		return false
	}
	v.tap(back)
	return true
}

// TypedKey scrolls the page, or works the pad, with a key that nothing else took.
func (v *Viewport) TypedKey(key *fyne.KeyEvent) {
	const line, page = 0.1, 0.9
	if v.wake() {
		return
	}
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		if v.number != nil {
			v.endNumber(enterKey)
		} else {
			v.pressPad(enterKey, func(b screen.Button) bool { return b.Primary })
		}
	case fyne.KeyBackspace:
		if v.number != nil {
			v.number = nil
		} else {
			v.pressPad(string(key.Name), stepsBack)
		}
	case fyne.KeyLeft, fyne.KeyRight:
		v.pressKeyed("Arrow" + string(key.Name))
	case fyne.KeyHome, fyne.KeyEnd:
		v.pressKeyed(string(key.Name))
	case fyne.KeyDown:
		v.reading().By(line)
	case fyne.KeyUp:
		v.reading().By(-line)
	case fyne.KeyPageDown:
		v.reading().By(page)
	case fyne.KeyPageUp:
		v.reading().By(-page)
	}
}

// reading is the column that the keys scroll. Rules stand in the second, where there is one.
func (v *Viewport) reading() *flow.Scroller {
	if len(v.page.Aside) > 0 && (v.page.Search != nil || slices.ContainsFunc(v.page.Aside, isArticle)) {
		return v.asideScroll
	}
	return v.pageScroll
}

func isArticle(block screen.Block) bool {
	_, is := block.(screen.Article)
	return is
}

// TypedRune presses the pad's button for a character. A capital that is no key counts as its small letter.
func (v *Viewport) TypedRune(r rune) {
	if pad := v.page.Pad; unicode.IsDigit(r) && pad != nil && scene.HasLongNumber(*pad) && !v.playback.playing() {
		v.typeDigit(r)
		return
	}
	v.number = nil
	if !v.pressKeyed(string(r)) {
		v.pressKeyed(string(unicode.ToLower(r)))
	}
}

func (v *Viewport) typeDigit(digit rune) {
	typed := string(digit)
	if v.number != nil {
		typed = *v.number + typed
	}
	v.number = &typed
	v.clock.After(scene.TypingTime, func() {
		if v.number == &typed { // No key has come since.
			v.endNumber(typed)
		}
	})
}

// endNumber presses the button of the typed number, if it has one. key is what the guard is told.
func (v *Viewport) endNumber(key string) {
	typed := *v.number
	v.number = nil
	v.pressPad(key, func(b screen.Button) bool { return b.Key == typed })
}

func (v *Viewport) pressKeyed(key string) bool {
	return v.pressPad(key, func(b screen.Button) bool { return b.Key == key })
}

// FocusSearch puts the keyboard in the search box, if the page has one. Typing replaces the old query.
func (v *Viewport) FocusSearch() {
	if v.page.Search != nil {
		v.surface.Focus(v.search)
		v.search.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

func stepsBack(b screen.Button) bool { return b.Tap.Back }

func (v *Viewport) pressPad(key string, wanted func(screen.Button) bool) bool {
	if v.playback.playing() {
		v.PressKey(key, screen.Button{})
		return true
	}
	if v.page.Pad == nil || v.surface.Overlays().Top() != nil {
		return false
	}
	buttons := v.page.Pad.Buttons()
	found := slices.IndexFunc(buttons, func(b screen.Button) bool { return wanted(b) && (!b.Disabled || b.Key == key) })
	if found >= 0 && !buttons[found].Disabled {
		v.PressKey(key, buttons[found])
	}
	return found >= 0
}
