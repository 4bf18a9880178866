// Package view draws a scene's frame on a Fyne canvas and hands back the taps.
// It knows every kind of block, and no game.
package view

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/sound"
	"hotline/trackers/screen"
)

// Page is a frame, with what only the app can add to one.
type Page struct {
	scene.Frame
	QRPanel *QRPanel
	// Mute keeps the cues silent, because another window plays them.
	Mute bool
	// AfterTap is set if the player's own tap brought the page, and AfterMove if
	// that tap recorded a move.
	AfterTap, AfterMove bool
}

// Viewport fills a canvas with one page at a time.
type Viewport struct {
	// OnResize, if it is set, is called after the canvas has got another size.
	OnResize func()
	// Speaker, if it is set, starts a sound. It returns a function that cuts the sound short, or nil.
	Speaker func(sound.Sound) (hush func())

	surface fyne.Canvas
	clock   Clock
	onTap   func(screen.Tap)

	latest  Page  // the last one given to Show
	waiting *Page // held back until the finger that is down lifts
	// shown is the last page that came fully into sight, and page is the one that is drawn. Both are the same as
	// latest, except while cues play.
	shown, page Page
	held        string  // the secret being peeked at
	heard       string  // the key of the latest news
	number      *string // the digits so far, while a number is being typed
	notice      *notice
	playback    playback
	motion      motion
	needle      *canvas.Raster // while it spins
	touches     int            // how many taps there have been
	size        fyne.Size
	gate        gate

	sheet                              *flow.Sheet
	question                           *question
	pageScroll, asideScroll, padScroll *flow.Scroller
	search, field                      *field
	code, emblem                       *canvas.Image
	// room is the height that the blocks usually have, to which pictures and grids are sized.
	room float32
	zoom float32
}

// New makes a viewport, and sets it as the content of a canvas.
func New(surface fyne.Canvas, clock Clock, onTap func(screen.Tap)) *Viewport {
	v := &Viewport{
		surface: surface, clock: clock, onTap: onTap, emblem: newEmblem(),
		pageScroll: flow.NewScroller(), asideScroll: flow.NewScroller(), padScroll: flow.NewScroller(),
	}
	v.gate.view = v
	v.playback, v.needle = playback{start: (*fyne.Animation).Start, seen: map[string]bool{}}, newNeedle()
	v.search = newField(func(query string) {
		v.reading().ToTop()
		v.tap(screen.Tap{Query: &query})
	})
	v.field = newField(func(string) {})
	v.field.OnSubmitted = func(string) {
		if v.gate.Admit(screen.Button{}, flow.Touch{Key: enterKey}) {
			v.submitField()
		}
	}
	v.sheet = flow.NewSheet(fyne.NewSize(320, 300), v.compose)
	v.sheet.Gate = &v.gate
	v.sheet.OnRelease = func() {
		if v.waiting != nil {
			v.Show(*v.waiting)
		}
	}
	surface.SetContent(v.sheet.Accessible())
	return v
}

// Show draws a page. While a tap is under way it waits, so that nothing moves
// from under the finger.
func (v *Viewport) Show(page Page) {
	if v.sheet.Pressed() {
		if v.waiting != nil {
			page.AfterMove, page.AfterTap = page.AfterMove || v.waiting.AfterMove, page.AfterTap || v.waiting.AfterTap
		}
		v.waiting = &page
		return
	}
	last := v.latest
	moved := page.Place != last.Place
	if moved {
		v.held = ""
		v.dropQuestion()
		v.pageScroll.ToTop()
		v.asideScroll.ToTop()
	}
	if !hasSecret(page, v.held) {
		v.held = "" // Its widget has gone, and will not be told of the release.
	}
	if page.Question != last.Question {
		v.number = nil
	}
	if page.QRPanel != last.QRPanel {
		v.code = codeImage(page.QRPanel)
	}
	if page.AfterMove {
		v.gate.guard.Recorded()
		v.field.close(v.surface) // The pad may ask for another name.
	}
	// The confirmation of a move waits for the end of its spin.
	page.AfterMove = page.AfterMove || last.AfterMove && v.playback.spinning()
	v.latest, v.waiting = page, nil
	if v.playCues(last) {
		return
	}
	if !page.AfterTap && page.Question != last.Question && last.Title != "" {
		v.gate.questionChanged()
	}
	v.reveal(page.Frame, false)
}

// Shown returns the frame that the player is looking at.
func (v *Viewport) Shown() scene.Frame { return v.shown.Frame }

// Conceal hides whatever is being peeked at, for when the app loses the focus.
func (v *Viewport) Conceal() { v.sheet.LetGo() }

// reveal draws the latest page with the given frame, which is its own or its Lead.
func (v *Viewport) reveal(frame scene.Frame, afterSpin bool) {
	page, before := v.latest, v.shown.Frame
	page.Frame, v.latest.AfterMove = frame, false
	v.announce(page)
	if frame.Turn.Mine && !before.Turn.Mine && before.Title != "" {
		v.sound(sound.Chime())
	}
	v.shown, v.page = page, page
	v.startMotion(before, frame, afterSpin)
	asking := v.prepareFields()
	v.sheet.Refresh()
	if asking && !fyne.CurrentDevice().IsMobile() {
		v.surface.Focus(v.field)
	}
}

func (v *Viewport) tap(tap screen.Tap) {
	v.notice = nil
	if v.playback.playing() {
		v.nextCue()
		return
	}
	if v.page.Television != nil {
		v.hideControlsWhenIdle()
	}
	v.onTap(tap)
}

// prepareFields sets up the search box and the pad's field for the page. It reports whether the pad has
// just begun to ask for text.
func (v *Viewport) prepareFields() (asking bool) {
	if search := v.page.Search; search == nil {
		v.search.close(v.surface)
	} else if !v.search.ask("search", search.Label, search.Query, scene.MaxQuery) && v.surface.Focused() != v.search {
		v.search.replace(search.Query)
	}
	pad := v.page.Pad
	if pad == nil || pad.Field == nil {
		v.field.close(v.surface)
		return false
	}
	f := pad.Field
	return v.field.ask(f.Label+"\n"+f.Prefix+"\n"+f.Value, f.Label, f.Value, f.MaxLength)
}

// AccessibilityLabel is what the field shows: its text, or else its placeholder.
func (f *field) AccessibilityLabel() string { return cmp.Or(f.Text, f.PlaceHolder) }

// AccessibilityRole is that of text, since Fyne has no role for a field.
func (*field) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
