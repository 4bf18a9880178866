package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// leftForeground hides a peek. A phone also covers its seat, since its last
// screen stays on show among the recent apps and it may change hands.
func (w *window) leftForeground() {
	w.view.Conceal()
	if w.mobile && w.showsSecrets() {
		w.play(screen.Open(scene.CoverPage))
	}
}

// enteredForeground listens afresh on a phone, which may have closed the socket meanwhile.
func (w *window) enteredForeground() {
	if w.mobile {
		w.keepAwake(w.awake)     // iOS ignores what it is told before the app is in front
		_ = w.invitation.close() // a dead listener has nothing to say
		w.resumeInviting()
	}
}

func (w *window) resumeInviting() {
	if err := w.invitation.resume(); err != nil {
		w.report(err)
		return
	}
	w.checkAddress()
}

func (w *window) showsSecrets() bool {
	seat := w.stage.Tap(w.draft, screen.Tap{}).Draft.Seat
	sight := w.table.Sight(table.Who{Device: table.Host, Seat: seat})
	return sight.Playing && sight.Seat() != trackers.Nobody && sight.Box().Secret != ""
}

// typedKey takes the keys that no focused widget had a use for.
func (w *window) typedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape:
		if !w.view.Back() && !w.closeChooser() && w.frame.FullScreen() {
			w.frame.SetFullScreen(false)
		}
	case mobile.KeyBack:
		if driver, ok := fyne.CurrentApp().Driver().(mobile.Driver); !w.view.Back() && ok {
			driver.GoBack()
		}
	case fyne.KeyF11:
		w.toggleFullScreen()
	default:
		w.view.TypedKey(key)
	}
}

func (w *window) toggleFullScreen() { w.frame.SetFullScreen(!w.frame.FullScreen()) }
