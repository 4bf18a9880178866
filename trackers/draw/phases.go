package draw

import (
	"cmp"

	"hotline/trackers/screen"
)

// Phases draws a round's phases across a display, each as wide as its name needs. The present one
// counts from 1, and is filled with its name's tone.
func Phases(within Area, names []screen.Label, present int) screen.Inset {
	const gap = 7
	var picture screen.Picture
	spare := within.Width + gap
	for i := range names {
		names[i].Size, names[i].Bold = screen.DisplayText, i+1 == present
		spare -= names[i].Width()
	}
	for _, name := range names {
		within.Width = name.Width() + spare/float64(len(names)) - gap
		pill := screen.Shape{Path: within.Path(within.Height / 2), Fill: screen.Card, Stroke: screen.Line, Width: 1}
		if name.Bold {
			pill.Fill, pill.Stroke, name.Tone = cmp.Or(name.Tone, screen.Accent), "", screen.Ground
		}
		name.X, name.Y, name.Tone = within.Middle().X, within.Middle().Y, cmp.Or(name.Tone, screen.Muted)
		picture.Shapes = append(picture.Shapes, pill)
		picture.Labels = append(picture.Labels, name.Fit(within.Width-gap, name.Size))
		within.X = within.Right() + gap
	}
	return screen.Inset{Picture: picture}
}
