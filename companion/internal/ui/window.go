package ui

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"hotline/companion/internal/lan"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/table"
	"hotline/companion/internal/ui/view"
	"hotline/trackers/screen"
)

// platform is what a window needs of the machine. Tests replace it.
type platform struct {
	do        func(func()) // runs a function on the window's goroutine
	keepAwake func(bool)
	mobile    bool
	// listen and discover are as for invite.Start.
	listen   string
	discover func() []lan.Address
}

// window is the host's device: a table, and where its player is in it.
type window struct {
	platform
	frame   fyne.Window
	view    *view.View
	menu    *menu              // nil on a phone
	chooser *dialog.FileDialog // the last one shown

	table      *table.Table
	stage      scene.Stage
	draft      scene.Draft
	shown      scene.Frame
	invitation *invitation

	awake   bool
	unwatch func()
	closed  chan struct{}
}

func newWindow(frame fyne.Window, t *table.Table, p platform) *window {
	w := &window{platform: p, frame: frame, table: t, stage: scene.For(t, table.Host), closed: make(chan struct{})}
	w.view = view.New(frame.Canvas(), w.tap)
	w.invitation = &invitation{table: t, listen: p.listen, discover: p.discover, follow: func(changes, stop <-chan struct{}) {
		go w.follow(changes, stop, w.checkAddress)
	}}
	frame.Canvas().SetOnTypedKey(w.typedKey)
	frame.Canvas().SetOnTypedRune(w.view.TypedRune)
	if !p.mobile {
		w.menu = newMenu(w)
	}

	var changes <-chan struct{}
	changes, w.unwatch = t.Watch(table.Host)
	go w.follow(changes, w.closed, w.redraw)
	w.resumeInviting()
	return w
}

// follow calls react on the window's goroutine after each change.
func (w *window) follow(changes, stop <-chan struct{}, react func()) {
	for {
		select {
		case <-changes:
			w.do(react)
		case <-stop:
			return
		}
	}
}

func (w *window) redraw() {
	w.shown = w.stage.Frame(w.draft)
	page := view.Page{Frame: w.shown}
	if w.invitation.showing {
		page = w.invitation.page()
	}
	w.view.Show(page)
	if w.menu != nil {
		w.menu.update(w.shown)
	}
	if awake := w.shown.Playing || w.invitation.showing; awake != w.awake {
		w.awake = awake
		w.keepAwake(awake)
	}
}

func (w *window) tap(tap screen.Tap) {
	switch {
	case tap.Command == scene.Invite:
		w.report(w.invitation.show())
	case tap.Command == scene.Import:
		w.chooseImport()
	case tap.Command == scene.Export:
		w.chooseExport()
	case w.invitation.showing:
		w.report(w.invitation.tap(tap))
	default:
		w.play(tap)
	}
}

// play hands a tap to the scene, and sends the move that it makes, if any.
func (w *window) play(tap screen.Tap) {
	w.invitation.hide()
	outcome := w.stage.Tap(w.draft, tap)
	w.draft = outcome.Draft
	if outcome.Move == nil {
		w.redraw()
		return
	}
	w.send(outcome, false)
}

func (w *window) send(outcome scene.Outcome, sure bool) {
	err := w.stage.Send(outcome, sure)
	if err == nil {
		w.draft = outcome.After
	}
	if refusal, ok := errors.AsType[*table.Refusal](err); ok && refusal.Kind == table.Doubt && !sure {
		w.redraw()
		w.view.Ask(refusal.Message, func() { w.send(outcome, true) })
		return
	}
	w.report(err)
}

// report redraws after something was tried, and says why if it failed.
func (w *window) report(err error) {
	w.redraw()
	if err != nil {
		w.view.Tell(sentence(err), screen.Bad)
	}
}

// sentence makes a sentence of an error, if it is not one already.
func sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func (w *window) close() error {
	close(w.closed)
	w.unwatch()
	return errors.Join(w.invitation.close(), w.table.Close())
}
