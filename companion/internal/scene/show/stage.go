package show

import (
	"cmp"
	"image/color"
	"math/rand/v2"

	"hotline/companion/internal/scene/svg"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// stage is where a scenery is drawn. A scenery's units put its middle at an x of 0, and
// have y run upwards from 0 on the ground to 100.
type stage struct {
	screen draw.Area
	origin draw.Point
	unit   float64
	moment screen.Moment
	tone   screen.Tone

	layers []Layer
	labels []screen.Label
}

func (s *stage) at(x, y float64) draw.Point {
	return draw.Point{X: s.origin.X + x*s.unit, Y: s.origin.Y - y*s.unit}
}

func (s *stage) disc(x, y, radius float64) string { return draw.Circle(s.at(x, y), radius*s.unit) }

// block is a rectangle with round corners, about its middle.
func (s *stage) block(x, y, width, height, radius float64) string {
	return draw.Box(s.at(x, y), width*s.unit, height*s.unit, radius*s.unit)
}

// outline is a closed figure. It starts at a point, and each four more numbers give the bend and the end of a curve.
func (s *stage) outline(x, y float64, curves ...float64) string {
	path := "M" + s.at(x, y).String()
	for i := 0; i < len(curves); i += 4 {
		path += "Q" + s.at(curves[i], curves[i+1]).String() + " " + s.at(curves[i+2], curves[i+3]).String()
	}
	return path + "Z"
}

// star has points that reach between two distances in turn.
func (s *stage) star(x, y, inner, outer float64, points int) string {
	corners := make([]draw.Point, 2*points)
	for i := range corners {
		corners[i] = s.at(x, y).Toward(180*float64(i)/float64(points), [2]float64{outer, inner}[i%2]*s.unit)
	}
	return draw.Polygon(corners...)
}

func fill(path string, tone screen.Tone) screen.Shape { return screen.Shape{Path: path, Fill: tone} }

func wash(path string, tone screen.Tone, opacity float64) screen.Shape {
	return screen.Shape{Path: path, Fill: tone, Opacity: opacity}
}

func (s *stage) stroke(path string, tone screen.Tone, width float64) screen.Shape {
	return screen.Shape{Path: path, Stroke: tone, Width: width * s.unit}
}

// add puts shapes on a layer of their own. The motion is in the scenery's units.
func (s *stage) add(motion Motion, shapes ...screen.Shape) {
	motion.X, motion.Y = motion.X*s.unit, -motion.Y*s.unit
	s.layers = append(s.layers, Layer{Box: draw.Bounds(shapes), Shapes: shapes, Motion: motion})
}

func (s *stage) symbol(motion Motion, name string, tone screen.Tone, x, y, size float64) {
	s.add(motion)
	corner, layer := s.at(x-size/2, y+size/2), &s.layers[len(s.layers)-1]
	layer.Box, layer.Symbol, layer.Tone = draw.At(corner.X, corner.Y, size*s.unit, size*s.unit), name, tone
}

// pop is the motion of something that appears from nothing.
func pop(begin, end float64) Motion { return Motion{Begin: begin, End: end, Shrunk: 0.9, Faded: true} }

// The fixed colours of the sceneries.
const (
	night screen.Tone = "#0a0a0d"
	smoke screen.Tone = "#a8331c"
	ember screen.Tone = "#e2622b"
	flame screen.Tone = "#ffa040"
	glow  screen.Tone = "#ffe2a3"
	white screen.Tone = "#ffffff"
)

// sky fills the screen with bands that lighten towards the horizon, or with rays for a victory.
func (s *stage) sky(art scenery) {
	horizon, _ := svg.Fixed(dark(cmp.Or(art.horizon, s.tone)))
	if art.horizon == "" {
		horizon = blend(horizon, 0.3)
	}
	paint := s.bands
	if art.rays {
		paint = s.rays
	}
	s.layers = append(s.layers, Layer{Box: s.screen, Shapes: paint(horizon)})
}

func (s *stage) bands(horizon color.NRGBA) []screen.Shape {
	shapes := make([]screen.Shape, 12)
	for i := range shapes {
		top, low := s.origin.Y*float64(i)/float64(len(shapes)), float64(i+1)/float64(len(shapes))
		band := draw.At(0, top, s.screen.Width, s.screen.Height-top)
		shapes[i] = fill(corners(band), screen.Tone(svg.Hex(blend(horizon, low*low*0.9+0.1))))
	}
	return shapes
}

func (s *stage) rays(horizon color.NRGBA) []screen.Shape {
	const count = 18
	var path string
	hub, far := s.at(0, 48), 2*(s.screen.Width+s.screen.Height)
	for ray := range count {
		from := 360 * float64(ray) / count
		path += draw.Polygon(hub, hub.Toward(from, far), hub.Toward(from+180/count, far))
	}
	return []screen.Shape{fill(corners(s.screen), screen.Tone(svg.Hex(blend(horizon, 0.25)))), wash(path, s.tone, 0.05)}
}

func corners(a draw.Area) string {
	return draw.Polygon(
		draw.Point{X: a.X, Y: a.Y}, draw.Point{X: a.Right(), Y: a.Y},
		draw.Point{X: a.Right(), Y: a.Bottom()}, draw.Point{X: a.X, Y: a.Bottom()},
	)
}

// blend is a share of the way from the night to a colour.
func blend(c color.NRGBA, share float64) color.NRGBA {
	from, _ := svg.Fixed(night)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{R: mix(from.R, c.R), G: mix(from.G, c.G), B: mix(from.B, c.B), A: c.A}
}

// ground covers everything below the horizon, and has a city along it that is lowest in front of the scenery.
func (s *stage) ground(art scenery) {
	if !art.city {
		return
	}
	const tallest = 14
	random := rand.New(rand.NewPCG(1962, 10)) // It is the same city every time.
	path := corners(draw.At(0, s.origin.Y-1, s.screen.Width, s.screen.Height-s.origin.Y+1))
	for x := 0.0; x < s.screen.Width; {
		width := (3 + 5*random.Float64()) * s.unit
		away := min(1, max(x-s.origin.X, s.origin.X-x)/(45*s.unit))
		height := (2 + (tallest-2)*away*random.Float64()) * s.unit
		path += corners(draw.At(x, s.origin.Y-height, width, height))
		x += width + 0.7*s.unit
	}
	top := s.origin.Y - tallest*s.unit
	s.layers = append(s.layers, Layer{
		Box: draw.At(0, top, s.screen.Width, s.screen.Height-top), Shapes: []screen.Shape{fill(path, night)},
	})
}
