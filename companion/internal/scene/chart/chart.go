// Package chart lays out QR codes, and the pictures of the history.
package chart

import (
	"strings"

	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

const (
	width    = 340
	textSize = 13
	smallest = 11
)

// Bar is a count out of a whole, such as wins out of plays.
type Bar struct {
	Label, Figure string
	Value, Whole  int
	Tone          screen.Tone
}

// Bars draws each count over a track as long as its whole, all to one scale.
func Bars(bars []Bar) screen.Picture {
	const row, thickness, labelRoom, figureRoom, gap = 28, 14, 92, 72, 8
	const left, longest = labelRoom + gap, width - labelRoom - figureRoom - 2*gap
	most := 1
	for _, bar := range bars {
		most = max(most, bar.Whole)
	}
	picture := screen.Picture{Width: width, Height: row * float64(len(bars))}
	var words []string
	for i, bar := range bars {
		y := row * (float64(i) + 0.5)
		add := func(count int, tone screen.Tone) {
			if count > 0 {
				length := max(4, longest*float64(count)/float64(most))
				picture.Shapes = append(picture.Shapes, screen.Shape{
					Path: draw.At(left, y-thickness/2, length, thickness).Path(2), Fill: tone,
				})
			}
		}
		add(bar.Whole, screen.Line)
		add(bar.Value, bar.Tone)
		picture.Labels = append(
			picture.Labels,
			screen.Label{
				Text: bar.Label, Y: y, Size: textSize, Bold: true, Align: screen.Start,
			}.Fit(labelRoom, smallest),
			screen.Label{
				Text: bar.Figure, X: width, Y: y, Size: textSize, Tone: screen.Muted, Align: screen.End,
			}.Fit(figureRoom, smallest),
		)
		words = append(words, bar.Label+": "+bar.Figure)
	}
	picture.Alt = strings.Join(words, " · ")
	return picture
}

// FormLength is how many results Form has room for.
const FormLength = 14

// Form draws up to FormLength results in a row: a tick for a win, and a cross for a loss.
func Form(results []bool, alt string) screen.Picture {
	const cell, gap = float64(width) / FormLength, 3
	picture := screen.Picture{Width: width, Height: cell, Alt: alt}
	for i, won := range results {
		x := cell * float64(i)
		ground := screen.Shape{Path: draw.At(x, gap/2.0, cell-gap, cell-gap).Path(5), Fill: screen.Raised}
		icon := screen.Icon{Symbol: "cross", X: x + (cell-gap)/2, Y: cell / 2, Size: 13, Tone: screen.Muted}
		if won {
			ground.Fill, ground.Opacity, icon.Symbol, icon.Tone = screen.Good, 0.4, "check", screen.Ink
		}
		picture.Shapes, picture.Icons = append(picture.Shapes, ground), append(picture.Icons, icon)
	}
	return picture
}
