package app

import (
	"fyne.io/fyne/v2"

	"hotline/companion/internal/app/view"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table/pairing"
)

// television is a second window, which shows the game to the whole table while
// the host plays their own seat in the first.
type television struct {
	player
	frame fyne.Window
}

// openTelevision shows the second window. A phone or a tablet has only the one, so it uses that.
func (w *window) openTelevision() {
	switch {
	case w.mobile:
		w.play(room.Do(room.EnterTelevision), nil)
	case w.television != nil:
		w.television.frame.RequestFocus()
	default:
		w.television = newTelevision(w)
		w.memory.SetBool(televisionOpen, true)
		w.television.frame.SetOnClosed(func() {
			w.television = nil
			w.memory.SetBool(televisionOpen, false)
			w.redraw()
		})
		w.redraw()
		w.television.frame.Show()
	}
}

func newTelevision(w *window) *television {
	t := &television{frame: fyne.CurrentApp().NewWindow(w.printer.Sprintf("Hotline display"))}
	t.player = player{stage: scene.For(w.table, pairing.Host).In(w.printer).InApp(), draft: scene.TelevisionDraft(),
		canvas: t.frame.Canvas(), offload: w.offload, show: t.showPage}
	t.view = view.New(t.frame.Canvas(), w.clock, t.play)
	t.view.Speaker = w.speaker
	t.view.OnResize = func() {
		rememberSize(w.memory, televisionWindow, t.frame)
		t.redraw()
	}
	t.frame.Canvas().SetOnTypedRune(t.view.TypedRune)
	t.frame.Canvas().SetOnTypedKey(t.typedKey)
	// On macOS, F11 is the system's.
	t.frame.Canvas().AddShortcut(shifted(fyne.KeyF), func(fyne.Shortcut) { t.toggleFullScreen() })
	t.frame.SetPadded(false)
	t.frame.Resize(rememberedSize(w.memory, televisionWindow, fyne.NewSize(1280, 720)))
	t.redraw()
	return t
}

// showPage closes the window rather than let it show anything but the television,
// since any other screen of the host's could lead to a secret.
func (t *television) showPage(page view.Page) {
	if !t.draft.Television {
		t.frame.Close()
		return
	}
	t.view.Show(page)
}

func (t *television) typedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyF11, key.Name == fyne.KeyEscape && t.frame.FullScreen():
		t.toggleFullScreen()
	case key.Name == fyne.KeyEscape:
		t.view.Back()
	default:
		t.view.TypedKey(key)
	}
}

func (t *television) toggleFullScreen() { t.frame.SetFullScreen(!t.frame.FullScreen()) }
