package view

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/app/look"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/svg"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// largePicture is the width from which each shape gets an image of its own.
// One image of them all would be slow to draw again when one shape changes.
const largePicture = 600

// drawing puts the parts of a picture on a sheet, from an origin and at a scale.
type drawing struct {
	view        *Viewport
	sheet       *flow.Sheet
	x, y, scale float32
	spinning    bool
}

// scaled is a whole picture at a scale.
func (v *Viewport) scaled(p screen.Picture, scale float32) flow.Box {
	return flow.AtLeast(
		float32(p.Width)*scale,
		float32(p.Height)*scale,
		flow.Painter(func(s *flow.Sheet, at flow.Rect) {
			drawing{v, s, at.X, at.Y, scale, v.spins(p)}.picture(p)
		}),
	)
}

func (v *Viewport) spins(block screen.Block) bool {
	picture, ok := block.(screen.Picture)
	return ok && picture.Needle != nil && v.playback.spinning()
}

func (d drawing) picture(p screen.Picture) {
	shapes := slices.DeleteFunc(slices.Clone(p.Shapes), func(shape screen.Shape) bool { return d.hides(shape.Result) })
	if p.Width < largePicture {
		d.shapes(shapes...)
	} else {
		for _, shape := range shapes {
			d.shapes(shape)
		}
	}
	for _, flight := range p.Flights {
		d.flight(flight)
	}
	for _, inset := range p.Insets {
		if x, y := d.view.motion.placeOf(inset); d.shows(inset.When) {
			inner := d
			inner.x = d.x + float32(x)*d.scale
			inner.y = d.y + float32(y)*d.scale
			inner.scale = d.scale * float32(cmp.Or(inset.Scale, 1))
			inner.picture(inset.Picture)
		}
	}
	for _, icon := range p.Icons {
		if symbol := look.Symbol(icon.Symbol, icon.Tone); symbol != "" && !d.hides(icon.Result) {
			flow.Artwork(symbol).Draw(d.sheet, d.around(icon.X, icon.Y, icon.Size/2))
		}
	}
	if p.Needle != nil {
		d.needle(*p.Needle)
	}
	for _, label := range p.Labels {
		if !d.hides(label.Result) {
			d.label(label)
		}
	}
}

func (d drawing) shows(when screen.When) bool {
	return when == "" || (when == screen.DuringSpin) == d.spinning
}

func (d drawing) hides(result bool) bool { return result && d.spinning }

func (d drawing) place(area draw.Area) flow.Rect {
	return flow.Rect{
		X: d.x + float32(area.X)*d.scale, Y: d.y + float32(area.Y)*d.scale, W: float32(area.Width) * d.scale,
		H: float32(area.Height) * d.scale,
	}
}

func (d drawing) around(x, y, radius float64) flow.Rect {
	return d.place(draw.Area{X: x - radius, Y: y - radius, Width: 2 * radius, Height: 2 * radius})
}

func (d drawing) shapes(shapes ...screen.Shape) {
	if area := draw.Bounds(shapes); area.Width > 0 {
		flow.Artwork(look.Shapes(area, shapes)).Draw(d.sheet, d.place(area))
	}
}

func (d drawing) flight(f screen.Flight) {
	playback := d.view.playback
	if slices.ContainsFunc(
		playback.queue, func(cue scene.Cue) bool { return cue.Kind == scene.FlightCue && cue.Flight == f.Key },
	) {
		return
	}
	d.shapes(svg.Trail(f))
	if playback.current.Kind != scene.FlightCue || playback.current.Flight != f.Key {
		return
	}
	// The shot takes three quarters of the time to land, and bursts in the rest.
	t, burst := min(1, float64(playback.progress)/0.75), max(0, playback.progress-0.75)*4
	a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
	at := d.around(a*f.From.X+b*f.Via.X+c*f.To.X, a*f.From.Y+b*f.Via.Y+c*f.To.Y, svg.ShotRadius(f)*float64(1+5*burst))
	flow.Panel{Fill: cmp.Or(f.Tone, screen.Ink), Opacity: max(0.01, 1-burst), Radius: at.W}.Draw(d.sheet, at)
}

func (d drawing) needle(needle screen.Needle) {
	area := look.Sweep(needle)
	if !d.spinning {
		flow.Artwork(look.Needle(needle, needle.Degrees)).Draw(d.sheet, d.place(area))
		return
	}
	d.view.needle.Generator = func(w, h int) image.Image {
		left := float64(1 - d.view.playback.progress)
		return look.Rasterise(look.Needle(needle, needle.Degrees-scene.SpinTurns*360*left*left*left), w, h, 1)
	}
	flow.Object(d.view.needle).Draw(d.sheet, d.place(area))
}

func newNeedle() *canvas.Raster {
	return canvas.NewRaster(func(w, h int) image.Image { return image.NewRGBA(image.Rect(0, 0, w, h)) })
}

var labelAlignments = map[screen.Align]flow.Alignment{
	screen.Start: flow.Start, screen.Middle: flow.Middle, screen.End: flow.End,
}

func (d drawing) label(l screen.Label) {
	style, words := flow.Style{Size: float32(l.Size) * d.scale, Tone: l.Tone, Bold: l.Bold}, d.view.motion.textOf(l)
	if room := float32(l.Room) * d.scale; room > 0 {
		style.Size *= min(1, room/max(1, fyne.MeasureText(words, style.Size, fyne.TextStyle{Bold: l.Bold}).Width))
	}
	align := labelAlignments[l.Align]
	if text := (flow.Setting{Align: align}).Text(style.Span(words)); text != nil {
		width := text.Measure(flow.Unbounded).Width
		text.Draw(d.sheet, flow.Rect{
			X: d.x + float32(l.X)*d.scale - width*float32(align), Y: d.y + float32(l.Y)*d.scale, W: width,
		})
	}
}
