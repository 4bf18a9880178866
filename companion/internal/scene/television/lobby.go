package television

import (
	"hotline/companion/internal/scene/chart"
	"hotline/companion/internal/scene/lobbypage"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// lobby draws who is at the table, beside a code that is large enough to scan from a sofa.
func (s Television) lobby() screen.Picture {
	ring, title := lobbypage.Ring(s.Device), s.Games.Box(s.Printer, s.Lobby.Box).Title
	picture := screen.Picture{Width: s.Canvas.Width, Height: s.Canvas.Height, Alt: title}
	rest := draw.At(margin, margin, picture.Width-2*margin, picture.Height-2*margin)
	if side := 0.3 * max(picture.Width, picture.Height); s.JoinURL != "" {
		corner := draw.At(rest.Right()-side, rest.Middle().Y-0.7*side, side, 1.4*side)
		if picture.Height > picture.Width {
			corner.X, corner.Y = rest.Middle().X-side/2, rest.Bottom()-corner.Height
			rest.Height -= corner.Height + margin
		} else {
			rest.Width -= side + margin
		}
		s.addCode(&picture, corner)
	}

	middle := rest.Middle()
	picture.Shapes = []screen.Shape{
		{
			Path:   screen.Oval(middle.X, middle.Y, rest.Width*0.36, rest.Height*0.34),
			Fill:   screen.Card,
			Stroke: screen.Line,
			Width:  3,
		},
	}
	picture.Icons = []screen.Icon{
		{Symbol: ring.Middle.Symbol, X: middle.X, Y: middle.Y - 50, Size: 110, Tone: ring.Middle.Tone},
	}
	name := screen.Label{Text: title, X: middle.X, Y: middle.Y + 50, Size: 52, Bold: true}
	picture.Labels = append(picture.Labels, name.Fit(rest.Width/3-gap, screen.DisplayText))
	for i, chair := range ring.Chairs {
		cell := rest.Row(ring.Cell(i)/3, 3, 0).Column(ring.Cell(i)%3, 3, gap)
		card := draw.At(cell.X, cell.Middle().Y-80, cell.Width, 160)
		picture.Shapes = append(
			picture.Shapes, screen.Shape{Path: card.Path(40), Fill: screen.Raised, Stroke: chair.Tone, Width: 4},
		)
		picture.Labels = append(
			picture.Labels,
			screen.Paragraphs(card.Width-2*gap, card.Middle().Y, card.Height-gap, screen.DisplayText,
				screen.Label{Text: chair.Label, X: card.Middle().X, Size: 48, Bold: true, Tone: chair.Tone},
				screen.Label{Text: chair.Preview, X: card.Middle().X, Size: 26, Tone: screen.Muted},
			)...)
		picture.Alt = text.Join(" · ", picture.Alt, chair.Label, chair.Preview)
	}
	return picture
}

// addCode puts the QR code at the top of an area, and its words under it.
func (s Television) addCode(picture *screen.Picture, within draw.Area) {
	code, _ := chart.Code(s.JoinURL, within.Width) // A join URL is short enough.
	code.X, code.Y = within.X, within.Y
	x, below, digits := within.Middle().X, within.Height-within.Width, room.Spaced(s.JoinCode)
	picture.Insets = append(picture.Insets, code)
	picture.Labels = append(
		picture.Labels,
		screen.Paragraphs(within.Width, within.Bottom()-below/2, below-gap, screen.DisplayText,
			screen.Label{Text: s.Sprintf("Scan to join"), X: x, Size: 44, Bold: true},
			screen.Label{Text: digits, X: x, Size: 64, Bold: true, Tone: screen.Accent},
			screen.Label{Text: s.JoinAddress, X: x, Size: 30, Tone: screen.Muted},
		)...)
	picture.Alt += " " + s.Sprintf("To join, scan the QR code or type %s.", digits)
}
