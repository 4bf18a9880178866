package lesson

import (
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const (
	matWidth, matHeight   = 340, 132
	cardWidth, cardHeight = 46, 64
	cardY                 = 58
)

// Placemat shows the places for cards, and the way that cards move through them.
func Placemat(p *text.Printer) screen.Picture {
	mat := screen.Picture{
		Width:  matWidth,
		Height: matHeight,
		Shapes: []screen.Shape{{
			Path: draw.Box(draw.Point{X: matWidth / 2, Y: matHeight / 2}, matWidth, matHeight, 12), Fill: screen.Card,
		}},
		Alt: p.Sprintf(
			"A placemat. A new card goes in the second face-down place, moves up to the first, and is then turned face up. Two more places show deterrents from your hand.",
		),
	}
	card := func(x float64, face screen.Shape) {
		face.Path, face.Width = draw.Box(draw.Point{X: x, Y: cardY}, cardWidth, cardHeight, 6), 1.5
		mat.Shapes = append(mat.Shapes, face)
	}
	caption := func(x, room float64, name, use string) {
		mat.Labels = append(mat.Labels,
			screen.Label{Text: name, X: x, Y: 104, Size: 11, Bold: true, Room: room},
			screen.Label{Text: use, X: x, Y: 119, Size: 11, Tone: screen.Muted, Room: room})
	}

	card(40, screen.Shape{Fill: screen.Raised, Stroke: screen.Accent})
	mat.Icons = append(mat.Icons, screen.Icon{Symbol: "missile", X: 40, Y: cardY, Size: 30, Tone: screen.Accent})
	caption(40, 68, p.Sprintf("Face up"), p.Sprintf("this turn"))

	for i, x := range []float64{112, 184} {
		card(x, screen.Shape{Fill: screen.Blue, Opacity: 0.3, Stroke: screen.Blue})
		mat.Labels = append(mat.Labels, screen.Label{
			Text: string(rune('1' + i)), X: x, Y: cardY, Size: 22, Bold: true, Room: cardWidth,
		})
		mat.Icons = append(mat.Icons, screen.Icon{Symbol: "back", X: x - 36, Y: cardY, Size: 18, Tone: screen.Muted})
	}
	caption(148, 130, p.Sprintf("Face down"), p.Sprintf("new cards go on 2"))

	for _, x := range []float64{254, 305} {
		card(x, screen.Shape{Stroke: screen.Muted, Dashed: true})
		mat.Icons = append(mat.Icons, screen.Icon{Symbol: "eye", X: x, Y: cardY, Size: 20, Tone: screen.Muted})
	}
	caption(279, 110, p.Sprintf("Deterrents"), p.Sprintf("shown, if you like"))
	return mat
}
