package app

import "fyne.io/fyne/v2"

// The keys of what the app remembers of its windows. Fyne may lose its preferences in a crash, and nothing here matters.
const (
	mainWindow       = "window"
	televisionWindow = "big-screen"
	televisionOpen   = "big-screen-open"
)

// rememberSize notes a window's size, unless it fills the screen.
func rememberSize(memory fyne.Preferences, key string, window fyne.Window) {
	if size := window.Canvas().Size(); !window.FullScreen() {
		memory.SetFloatList(key, []float64{float64(size.Width), float64(size.Height)})
	}
}

func rememberedSize(memory fyne.Preferences, key string, usual fyne.Size) fyne.Size {
	if sides := memory.FloatList(key); len(sides) == 2 {
		return fyne.NewSize(float32(sides[0]), float32(sides[1]))
	}
	return usual
}
