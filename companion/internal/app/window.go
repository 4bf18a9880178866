package app

import (
	"errors"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"hotline/companion/internal/app/view"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/sound"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/web/lan"
	"hotline/trackers/text"
)

// platform is what a window needs of the machine. Tests replace it.
type platform struct {
	do func(func()) // runs a function on the window's goroutine
	// await runs work on another goroutine, and afterwards runs then on the window's.
	await     func(work, then func())
	keepAwake func(bool)
	speaker   func(sound.Sound) (hush func())
	// memory keeps the sizes of the windows.
	memory  fyne.Preferences
	clock   view.Clock
	mobile  bool
	printer *text.Printer // the device's language; nil is English
	// listen and discover are as for invite.Listen.
	listen   string
	discover func() []lan.Address
}

// window shows the table on the host's device, and keeps that device's draft.
type window struct {
	platform
	frame fyne.Window
	player
	television *television        // nil unless its window is open
	menu       *menu              // nil on a phone
	chooser    *dialog.FileDialog // the last one shown

	table *table.Table
	shown scene.Frame
	// invitation is used only from a job, since it saves to the table. inviting is set while its page is on the screen.
	invitation *invitation
	inviting   bool

	awake   bool
	unwatch func()
	closed  chan struct{}
	running sync.WaitGroup
}

func newWindow(frame fyne.Window, t *table.Table, p platform) *window {
	w := &window{platform: p, frame: frame, table: t, closed: make(chan struct{})}
	w.player = player{
		stage: scene.For(t, pairing.Host).In(p.printer).InApp(), canvas: frame.Canvas(), offload: w.offload,
		show: w.showPage, save: w.chooseSave,
	}
	w.view = view.New(frame.Canvas(), p.clock, w.tap)
	w.view.Speaker = p.speaker
	w.view.OnResize = func() {
		rememberSize(p.memory, mainWindow, frame)
		w.redraw()
	}
	w.invitation = &invitation{
		table:    t,
		printer:  p.printer,
		listen:   p.listen,
		discover: p.discover,
		follow: func(changes, stop <-chan struct{}) {
			w.follow(changes, stop, func() { w.checkAddress(func() error { return nil }) })
		},
	}
	frame.Canvas().SetOnTypedKey(w.typedKey)
	frame.Canvas().SetOnTypedRune(w.view.TypedRune)
	if !p.mobile {
		w.menu = newMenu(w)
	}

	var changes <-chan struct{}
	changes, w.unwatch = t.Watch(pairing.Host)
	w.follow(changes, nil, w.redrawBoth)
	w.checkAddress(w.invitation.resume)
	if !p.mobile && p.memory.Bool(televisionOpen) {
		go w.do(w.openTelevision) // It waits for the app to start.
	}
	return w
}

// follow calls react on the window's goroutine after each change, until stop or the window closes.
func (w *window) follow(changes, stop <-chan struct{}, react func()) {
	w.running.Go(func() {
		for {
			select {
			case <-changes:
				w.do(react)
			case <-stop:
				return
			case <-w.closed:
				return
			}
		}
	})
}

// offload is like await, but close waits for the work to finish. Once the window has closed, then is not called.
func (w *window) offload(work, then func()) {
	w.running.Add(1)
	w.await(func() {
		defer w.running.Done()
		work()
	}, func() {
		select {
		case <-w.closed:
		default:
			then()
		}
	})
}

func (w *window) redrawBoth() {
	w.redraw()
	if w.television != nil {
		w.television.redraw()
	}
}

// showPage draws a page, or the invitation in its place.
func (w *window) showPage(page view.Page) {
	w.shown, w.inviting = page.Frame, w.invitation.showing
	w.followLanguage(w.shown.Printer)
	if w.inviting {
		page = w.invitation.page()
		page.Language = scene.LanguageButton(w.printer)
	}
	page.Mute = w.television != nil
	w.view.Show(page)
	if w.menu != nil {
		w.menu.update(w.shown)
	}
	if awake := w.shown.KeepsAwake() || w.inviting; awake != w.awake {
		w.awake = awake
		w.keepAwake(awake)
	}
}

func (w *window) close() error {
	close(w.closed)
	w.running.Wait()
	w.finishJobs()
	w.unwatch()
	return errors.Join(w.invitation.close(), w.table.Close())
}
