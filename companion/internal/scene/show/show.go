// Package show stages a moment: it lays out its scenery, its words and its players for a screen,
// as layers that a front end only has to move.
package show

import (
	"cmp"
	"math"
	"slices"

	"hotline/assets"
	"hotline/companion/internal/scene/svg"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// Show is a moment on a screen. It is dark in both themes, so all its tones are fixed colours.
type Show struct {
	// Layers are drawn in order, and Words over them.
	Layers []Layer
	// Words has the size of the screen, and stands still.
	Words screen.Picture
}

// Layer is some shapes, or else one symbol, in the place where they come to rest.
type Layer struct {
	Box    draw.Area
	Shapes []screen.Shape
	Symbol string
	Tone   screen.Tone // of the symbol
	Motion Motion
}

// Motion brings a layer to its place, slowing as it arrives. The zero Motion stands still.
type Motion struct {
	// Begin and End are shares of the moment's time.
	Begin, End float64
	// X and Y say how far from its place the layer's middle starts.
	X, Y float64
	// Shrunk is how much smaller it starts, from 0 to 1. It is negative for a layer that starts larger.
	Shrunk float64
	// Faded is set if it starts out of sight.
	Faded bool
}

// At gives a layer's box and its opacity once a share of the moment's time has passed.
func (l Layer) At(share float64) (box draw.Area, opacity float64) {
	m, left := l.Motion, 0.0
	if share < m.End {
		left = math.Pow(min(1, (m.End-share)/(m.End-m.Begin)), 3)
	}
	middle, scale := l.Box.Middle(), 1-m.Shrunk*left
	box = draw.At(
		middle.X+m.X*left-l.Box.Width*scale/2, middle.Y+m.Y*left-l.Box.Height*scale/2,
		l.Box.Width*scale, l.Box.Height*scale,
	)
	if m.Faded {
		return box, 1 - left
	}
	return box, 1
}

// Picture is the layer at rest, in the coordinates of its screen.
func (l Layer) Picture() screen.Picture {
	if l.Symbol == "" {
		return screen.Picture{Shapes: l.Shapes}
	}
	middle := l.Box.Middle()
	return screen.Picture{Icons: []screen.Icon{{
		Symbol: l.Symbol, X: middle.X, Y: middle.Y, Size: l.Box.Width, Tone: l.Tone,
	}}}
}

const (
	// shortSide is the length of a screen's shorter side.
	shortSide = 720
	margin    = 22
	smallest  = 20
)

// Of stages a moment for a screen of an aspect, which is its width over its height. The scenery stands
// beside the words, or above them on an upright screen.
func Of(m screen.Moment, aspect float64) Show {
	whole := draw.At(0, 0, math.Round(shortSide*max(aspect, 1)), math.Round(shortSide/min(aspect, 1)))
	upright := aspect < 1.1
	cardText := float64(smallest)
	if upright {
		cardText = 24
	}
	cards := draw.Players(m.Players, whole.Width-2*margin, cardText)
	foot := whole.Height - cards.Height - margin

	s := &stage{screen: whole, moment: m, tone: cmp.Or(m.Tone, screen.Ink)}
	words, align := draw.At(whole.Width*0.57, margin, whole.Width*0.41, foot-130), screen.Start
	s.origin = draw.Point{X: whole.Width * 0.29, Y: min(foot-margin, whole.Height-60)}
	s.unit = min(s.origin.Y-30, whole.Width*0.52) / 100
	if upright {
		s.origin = draw.Point{X: whole.Width / 2, Y: foot * 0.6}
		s.unit = min(s.origin.Y-30, whole.Width-2*margin) / 100
		words, align = draw.At(margin, s.origin.Y+margin, whole.Width-2*margin, foot*0.4-2*margin), screen.Middle
	}
	art := sceneries[m.Scenery]
	s.sky(art)
	art.draw(s)
	s.ground(art)

	show := Show{Layers: s.layers, Words: screen.Picture{Width: whole.Width, Height: whole.Height}}
	show.Words.Labels = slices.Concat(s.labels, s.words(words, align))
	show.Words.Insets = []screen.Inset{{X: margin, Y: foot, Picture: darkened(cards)}}
	for i := range show.Layers {
		layer := &show.Layers[i]
		layer.Shapes, layer.Tone = darkened(screen.Picture{Shapes: layer.Shapes}).Shapes, dark(layer.Tone)
	}
	show.Words = darkened(show.Words)
	return show
}

func (s *stage) words(within draw.Area, align screen.Align) []screen.Label {
	x := within.X
	if align == screen.Middle {
		x = within.Middle().X
	}
	m := s.moment
	title := screen.Label{Text: m.Title, X: x, Align: align, Size: 104, Bold: true, Tone: s.tone}
	// A title shrinks a little to take one line. A long one shrinks to take about two.
	const least, lines = 68, 1.4
	if fitted := title.Fit(within.Width, least); fitted.Size > least {
		title.Size = fitted.Size
	} else {
		title.Size = title.Fit(within.Width*lines, least).Size
	}
	return screen.Paragraphs(within.Width, within.Middle().Y, within.Height, smallest,
		screen.Label{Text: m.Cause, X: x, Align: align, Size: 30, Tone: glow},
		title,
		screen.Label{Text: m.Figure, X: x, Align: align, Size: 42, Bold: true, Tone: screen.Accent},
		screen.Label{Text: m.Detail, X: x, Align: align, Size: 32, Tone: screen.Ink},
	)
}

// Emblem is the scenery of an ending at rest, in a square, without its sky.
func Emblem(scenery screen.Scenery, tone screen.Tone) screen.Picture {
	const side = 400 // The coasts are in whole units.
	s := &stage{origin: draw.Point{X: side / 2, Y: side}, unit: side / 100, tone: cmp.Or(tone, screen.Accent)}
	sceneries[scenery].draw(s)
	emblem := screen.Picture{Width: side, Height: side}
	for _, layer := range s.layers {
		emblem.Insets = append(emblem.Insets, screen.Inset{Picture: layer.Picture()})
	}
	return emblem
}

var palette = assets.Palette()

// dark is the fixed colour that a tone has in the dark theme.
func dark(tone screen.Tone) screen.Tone {
	if shade, named := palette[string(tone)]; named {
		return screen.Tone(svg.Hex(shade.Dark))
	}
	return tone
}

// darkened fixes the colours of a picture's own parts, in place.
func darkened(p screen.Picture) screen.Picture {
	for i, shape := range p.Shapes {
		p.Shapes[i].Fill, p.Shapes[i].Stroke = dark(shape.Fill), dark(shape.Stroke)
	}
	for i, icon := range p.Icons {
		p.Icons[i].Tone = dark(icon.Tone)
	}
	for i, label := range p.Labels {
		p.Labels[i].Tone = dark(cmp.Or(label.Tone, screen.Ink))
	}
	return p
}
