package ui

import (
	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// leftForeground hides a peek. A phone also covers its seat, since its last
// screen stays on show among the recent apps and it may change hands.
func (w *window) leftForeground() {
	w.view.Conceal()
	if w.mobile && w.stage.Frame(w.draft).Private {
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

// checkAddress shows the new code if phones can no longer use the one that they scanned.
func (w *window) checkAddress() {
	if !w.invitation.moved() {
		w.redraw()
		return
	}
	notice := "This device’s address has changed, so phones must scan the code again."
	if !w.table.Invitation().Open {
		notice += " Inviting is back on until you stop it."
	}
	w.report(w.invitation.show())
	w.view.Tell(notice, screen.Accent)
}
