package view

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/app/look"
	"hotline/companion/internal/scene/show"
	"hotline/trackers/screen"
)

// staging is a moment on the screen. Each layer is drawn once, as an image, so that a tick only moves images about.
type staging struct {
	show   show.Show
	images []*canvas.Image
	size   fyne.Size
	// scale turns the show's units into the canvas's.
	scale float64
}

func stage(moment screen.Moment, size fyne.Size, density float32) *staging {
	s := &staging{show: show.Of(moment, float64(size.Width/size.Height)), size: size}
	s.scale = float64(size.Width) / s.show.Words.Width
	pixels := func(length float64) int { return int(math.Ceil(length * s.scale * float64(density))) }
	for _, layer := range s.show.Layers {
		source := look.Shapes(layer.Box, layer.Shapes)
		if layer.Symbol != "" {
			source = look.Symbol(layer.Symbol, layer.Tone)
		}
		s.images = append(s.images, &canvas.Image{
			Image:     look.Rasterise(source, pixels(layer.Box.Width), pixels(layer.Box.Height), 1),
			ScaleMode: canvas.ImageScaleFastest, // The graphics card then does the scaling.
		})
	}
	return s
}

// pose puts each layer where it is once a share of the moment's time has passed.
func (s *staging) pose(share float32) {
	for i, layer := range s.show.Layers {
		box, opacity := layer.At(float64(share))
		image := s.images[i]
		image.Translucency = 1 - opacity
		image.Move(fyne.NewPos(float32(box.X*s.scale), float32(box.Y*s.scale)))
		image.Resize(fyne.NewSize(float32(box.Width*s.scale), float32(box.Height*s.scale)))
	}
}

// moment is the whole screen while a moment is the cue that plays.
func (v *Viewport) moment(size fyne.Size) flow.Box {
	p := &v.playback
	if p.staging == nil || p.staging.size != size {
		p.staging = stage(p.current.Moment, size, v.surface.Scale())
	}
	layers := flow.Each(p.staging.images, func(image *canvas.Image) flow.Box { return flow.Object(image) })
	posing := flow.Painter(func(*flow.Sheet, flow.Rect) { p.staging.pose(p.progress) })
	return flow.Layers(append(layers, posing, v.scaled(p.staging.show.Words, float32(p.staging.scale)))...)
}
