package television

import (
	"hotline/companion/internal/scene/show"
	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const margin, gap = 40.0, 20.0

// ending draws the result beside the chart, or above it on an upright screen. Under them
// are the awards, and how each player did.
func (s Television) ending(ending trackers.Ending) screen.Picture {
	canvas, chart := s.Canvas, s.View.Chart()
	picture := screen.Picture{Width: canvas.Width, Height: canvas.Height, Tint: ending.Tone}
	rest := draw.At(margin, margin, canvas.Width-2*margin, canvas.Height-2*margin)
	results := draw.Players(ending.Results, rest.Width, screen.DisplayText)
	awards := s.awards(rest.Width)
	for _, foot := range []screen.Picture{results, awards} {
		if foot.Height > 0 {
			picture.Insets = append(
				picture.Insets, screen.Inset{X: margin, Y: rest.Bottom() - foot.Height, Picture: foot},
			)
			rest.Height -= foot.Height + gap
		}
	}

	if course := rest.Column(1, 2, margin); chart.Width > 0 {
		if canvas.Height > canvas.Width {
			course = rest.Row(1, 2, gap)
			rest = rest.Row(0, 2, gap)
		} else {
			rest = rest.Column(0, 2, margin)
		}
		picture.Insets = append(picture.Insets, course.Holding(chart))
	}
	emblem, words := rest.Row(0, 2, 0), rest.Row(1, 2, 0)
	picture.Insets = append(picture.Insets, emblem.Holding(show.Emblem(ending.Scenery, ending.Tone)))
	x := words.Middle().X
	picture.Labels = screen.Paragraphs(words.Width, words.Middle().Y, words.Height, screen.DisplayText,
		screen.Label{Text: ending.Title, X: x, Size: 116, Bold: true, Tone: ending.Tone},
		screen.Label{Text: ending.Reason, X: x, Size: 40},
	)
	picture.Alt = text.Join(" ", ending.Title+".", ending.Reason, results.Alt, awards.Alt, chart.Alt)
	return picture
}

// awards draws a card for each award, side by side.
func (s Television) awards(width float64) screen.Picture {
	const height, widest, medal = 180, 620, 44
	awards := s.View.Recap().Awards
	if len(awards) == 0 {
		return screen.Picture{}
	}
	picture := screen.Picture{Width: width, Height: height}
	used := min(width, widest*float64(len(awards)))
	for i, award := range awards {
		card := draw.At((width-used)/2, 0, used, height).Column(i, len(awards), gap)
		name, tone := s.Setup().ShortPlayer(award.Seat), s.Setup().Tones[award.Seat]
		picture.Shapes = append(picture.Shapes, screen.Shape{Path: card.Path(gap), Fill: screen.Card})
		left := card.X + gap
		if card.Width > 10*medal { // A narrow card needs all its room for the words.
			at := draw.Point{X: left + medal, Y: card.Middle().Y}
			picture.Shapes = append(
				picture.Shapes, screen.Shape{Path: draw.Circle(at, medal), Fill: tone, Opacity: 0.16},
			)
			picture.Icons = append(picture.Icons, screen.Icon{
				Symbol: award.Symbol, X: at.X, Y: at.Y, Size: 1.2 * medal, Tone: tone,
			})
			left += 2*medal + gap
		}
		picture.Labels = append(picture.Labels, screen.Paragraphs(
			card.Right()-gap-left, card.Middle().Y, height-gap, screen.DisplayText,
			screen.Label{Text: award.Title, X: left, Align: screen.Start, Size: 28, Bold: true, Tone: screen.Accent},
			screen.Label{Text: name, X: left, Align: screen.Start, Size: 42, Bold: true, Tone: tone},
			screen.Label{Text: award.Reason, X: left, Align: screen.Start, Size: 28, Tone: screen.Muted},
		)...)
		picture.Alt = text.Join(" ", picture.Alt, text.Join(" · ", award.Title, name, award.Reason))
	}
	return picture
}
