package chart

import (
	"cmp"

	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// Poster is a recap on one picture, for sharing. Any part may be empty.
type Poster struct {
	// Box and When head the poster, and Footer ends it.
	Box, When, Footer string
	Title, Reason     string
	Tone              screen.Tone
	Lineup            string
	Chart             screen.Picture
	Highlights        []Highlight
}

// Highlight is the turning point or an award.
type Highlight struct{ Symbol, Title, Detail string }

const margin = 20

// sheet is a picture that grows downwards.
type sheet struct{ screen.Picture }

// Picture lays the poster out, as tall as it needs to be.
func (p Poster) Picture() screen.Picture {
	s := sheet{screen.Picture{Width: width + 2*margin, Height: margin, Alt: p.Title}}
	s.Labels = append(
		s.Labels,
		screen.Label{
			Text:  p.When,
			X:     margin + width,
			Y:     margin + textSize*screen.LineHeight/2,
			Size:  textSize,
			Tone:  screen.Muted,
			Align: screen.End,
		}.Fit(width*0.6, smallest),
	)
	s.write(screen.Label{Text: p.Box, X: margin, Size: textSize, Tone: screen.Accent, Bold: true}, width*0.38, 1, 14)
	s.write(screen.Label{Text: p.Title, X: margin, Size: 28, Tone: p.Tone, Bold: true}, width, 3, 4)
	s.write(screen.Label{Text: p.Reason, X: margin, Size: 15}, width, 4, 4)
	s.write(screen.Label{Text: p.Lineup, X: margin, Size: textSize, Tone: screen.Muted}, width, 4, 14)
	if p.Chart.Width > 0 {
		scale := width / p.Chart.Width
		s.Insets = append(s.Insets, screen.Inset{X: margin, Y: s.Height, Scale: scale, Picture: p.Chart})
		s.Height += p.Chart.Height*scale + 14
	}
	for _, highlight := range p.Highlights {
		s.card(highlight)
	}
	s.Height += 4
	s.write(screen.Label{Text: p.Footer, X: margin, Size: smallest, Tone: screen.Muted}, width, 1, margin)
	s.Height = float64(int(s.Height))
	s.Shapes = append(
		[]screen.Shape{{Path: draw.At(0, 0, s.Width, s.Height).Path(0), Fill: screen.Ground}},
		s.Shapes...)
	return s.Picture
}

// write adds a paragraph of at most so many lines, and a gap after it.
func (s *sheet) write(label screen.Label, room float64, lines int, gap float64) {
	if label.Text == "" {
		return
	}
	label.Align, label.Y = screen.Start, s.Height+label.Size*screen.LineHeight/2
	wrapped := label.Wrap(room, lines)
	s.Labels = append(s.Labels, wrapped...)
	s.Height += label.Size*screen.LineHeight*float64(len(wrapped)) + gap
}

func (s *sheet) card(h Highlight) {
	const padding, icon = 10, 24
	const indent = 2*padding + icon + 2
	top := s.Height
	s.Height += padding
	s.write(screen.Label{Text: h.Title, X: margin + indent, Size: 14, Bold: true}, width-indent-padding, 2, 0)
	s.write(
		screen.Label{Text: h.Detail, X: margin + indent, Size: textSize, Tone: screen.Muted}, width-indent-padding, 5,
		0,
	)
	s.Height += padding
	s.Shapes = append(
		s.Shapes, screen.Shape{Path: draw.At(margin, top, width, s.Height-top).Path(10), Fill: screen.Card},
	)
	s.Icons = append(s.Icons, screen.Icon{
		Symbol: cmp.Or(h.Symbol, "flag"), X: margin + padding + icon/2, Y: (top + s.Height) / 2, Size: icon,
		Tone: screen.Accent,
	})
	s.Height += 8
}
