package flow

import (
	"slices"

	"fyne.io/fyne/v2"
)

// keepFocus notes which target has the keyboard. If a redraw removes it, the
// returned function passes the focus on, so that Tab need not start from the top.
func (s *Sheet) keepFocus() (restore func()) {
	index := slices.IndexFunc(s.targets, func(t *Target) bool { return t.focused })
	if index < 0 {
		return func() {}
	}
	focused := s.targets[index]
	return func() {
		surface := canvasOf(s)
		if surface == nil || slices.Contains(s.targets, focused) {
			return
		}
		surface.Unfocus()
		if heir := slices.IndexFunc(s.targets, func(t *Target) bool { return t.sheet == focused.sheet }); heir >= 0 {
			surface.Focus(s.targets[heir])
		}
	}
}

// PassKey hands a key that a focused widget has no use for to its window.
func PassKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if surface := canvasOf(from); surface != nil && surface.OnTypedKey() != nil {
		surface.OnTypedKey()(key)
	}
}

func passRune(from fyne.CanvasObject, r rune) {
	if surface := canvasOf(from); surface != nil && surface.OnTypedRune() != nil {
		surface.OnTypedRune()(r)
	}
}

func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

func activates(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
}
