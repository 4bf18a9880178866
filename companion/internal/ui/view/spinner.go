package view

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hotline/companion/internal/ui/flow"
	"hotline/companion/internal/ui/look"
	"hotline/trackers/screen"
)

const (
	spinTime  = 1500 * time.Millisecond
	spinTurns = 3
	skipLabel = "Skip the spin"
	skipHint  = "Tap to skip the spin"
)

// spinner turns the needle of a picture that has a new result.
type spinner struct {
	start  func(*fyne.Animation) // tests replace it, to stop a spin part-way
	onRest func()
	seen   map[string]bool

	key       string // of the needle that is spinning, if any
	needle    *canvas.Raster
	animation *fyne.Animation
}

// meet notes the needles among some blocks, and spins a new one if allowed.
func (s *spinner) meet(blocks []screen.Block, allowed bool) {
	stillThere := false
	for _, block := range blocks {
		picture, ok := block.(screen.Picture)
		if !ok || picture.Needle == nil || picture.Needle.Key == "" {
			continue
		}
		fresh := !s.seen[picture.Needle.Key]
		s.seen[picture.Needle.Key] = true
		if fresh && allowed {
			s.spin(picture)
		}
		stillThere = stillThere || s.spins(picture)
	}
	if !stillThere || !allowed {
		s.stop()
	}
}

func (s *spinner) spinning() bool { return s.key != "" }

func (s *spinner) spins(block screen.Block) bool {
	picture, ok := block.(screen.Picture)
	return ok && s.spinning() && picture.Needle != nil && picture.Needle.Key == s.key
}

func (s *spinner) spin(picture screen.Picture) {
	s.stop()
	var degrees float64
	needle := canvas.NewRaster(func(w, h int) image.Image { return look.Rasterise(look.Needle(picture, degrees), w, h, 1) })
	s.key, s.needle = picture.Needle.Key, needle
	s.animation = &fyne.Animation{Duration: spinTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		left := float64(1 - done)
		degrees = (spinTurns*360 + picture.Needle.Degrees) * (1 - left*left*left)
		needle.Refresh()
		if done >= 1 && s.needle == needle {
			s.rest()
		}
	}}
	s.start(s.animation)
}

// skipper is a target that ends the spin, while there is one.
func (s *spinner) skipper() flow.Box {
	return flow.If(s.spinning(), flow.Tappable{Label: skipLabel, Radius: corner, OnTap: s.rest})
}

// rest ends the spin and shows its result.
func (s *spinner) rest() {
	if s.spinning() {
		s.stop()
		s.onRest()
	}
}

func (s *spinner) stop() {
	if s.spinning() {
		s.animation.Stop()
		s.key, s.needle, s.animation = "", nil, nil
	}
}
