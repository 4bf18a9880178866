package pages

import (
	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	phoneWidth = 340
	// diveDegrees points the missile down at its target.
	diveDegrees = 150
)

// shotInAir returns the shot that concerns this seat most: one aimed at it, or else the oldest.
func (g page) shotInAir() board.Fired {
	if launch, aimed := g.IncomingAt(g.Seat, ""); aimed {
		return launch
	}
	return g.Incoming[0]
}

// incoming shows a missile over its target. The missile is the picture's needle, so that the wheel takes its place.
func (g page) incoming() screen.Picture {
	launch, centre := g.shotInAir(), draw.Point{X: phoneWidth / 2, Y: 152}
	by, target := g.Names.Short(launch.By), g.Names.Short(launch.Target)
	title, tone := g.p.Sprintf("%[1]s fires at %[2]s", by, target), g.Tones[launch.Target]
	if launch.Target == g.Seat {
		title, tone = g.p.Sprintf("Incoming from %s", by), screen.Bad
	}
	cards := g.p.Print(launch.Cards())
	picture := screen.Picture{
		Width:  phoneWidth,
		Height: 250,
		Alt:    title + " · " + cards,
		Rule:   rule.AntiMissiles,
		Needle: &screen.Needle{
			X: centre.X, Y: centre.Y, Degrees: diveDegrees,
			Shapes: []screen.Shape{{Path: missile(centre, 36, 0), Fill: screen.Ink}},
		},
		Labels: []screen.Label{
			screen.Label{Text: title, X: centre.X, Y: 17, Size: 24, Bold: true}.Fit(phoneWidth-8, 14),
			{Text: cards, X: centre.X, Y: 42, Size: 14, Tone: screen.Muted, Room: phoneWidth - 8},
		},
	}
	for _, radius := range []float64{94, 72, 50} {
		picture.Shapes = append(picture.Shapes, screen.Shape{
			Path: draw.Circle(centre, radius), Fill: tone, Opacity: 0.12, Stroke: tone, Width: 0.75,
		})
	}
	return picture
}

// missile is the outline of a missile that reaches so far from its centre, and points at degrees clockwise from up.
func missile(centre draw.Point, reach, degrees float64) string {
	at := func(x, y float64) string {
		return centre.Toward(degrees, -y*reach).Toward(degrees+90, x*reach).String()
	}
	return "M" + at(0, -1) + "Q" + at(0.3, -0.7) + " " + at(0.3, -0.25) +
		"L" + at(0.3, 0.3) + "L" + at(0.62, 0.72) + "L" + at(0.62, 1) + "L" + at(0.18, 0.78) +
		"L" + at(-0.18, 0.78) + "L" + at(-0.62, 1) + "L" + at(-0.62, 0.72) + "L" + at(-0.3, 0.3) +
		"L" + at(-0.3, -0.25) + "Q" + at(-0.3, -0.7) + " " + at(0, -1) + "Z"
}
