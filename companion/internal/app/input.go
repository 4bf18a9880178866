package app

import (
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
)

func (w *window) tap(tap screen.Tap) {
	switch {
	case tap.Command == room.Invite:
		w.try(w.invitation.show, nil)
	case tap.Command == room.Admit:
		w.try(w.invitation.admit, nil)
	case tap.Command == room.Import:
		w.chooseImport()
	case tap.Command == room.OpenTelevision:
		w.openTelevision()
	case tap.Link != "":
		w.try(func() error { return openLink(tap.Link) }, nil)
	case w.inviting && tap.Page != scene.LanguageButton(w.printer).Tap.Page:
		w.try(func() error { return w.invitation.tap(tap) }, nil)
	default:
		w.play(tap, nil)
	}
}

func openLink(link string) error {
	address, err := url.Parse(link)
	if err != nil {
		return err
	}
	return fyne.CurrentApp().OpenURL(address)
}

// play leaves the invitation, and hands a tap to the scene.
func (w *window) play(tap screen.Tap, then func(scene.Result)) {
	work := func(stage scene.Stage, draft scene.DeviceDraft, touch scene.Touch) scene.Result {
		w.invitation.hide()
		return stage.Do(draft, touch)
	}
	w.start(&job{touch: w.view.Shown().On(tap), work: work, then: then})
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
