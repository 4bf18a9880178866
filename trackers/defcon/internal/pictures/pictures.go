// Package pictures draws Defcon: the Consensus Table, the table's display and the box's art.
package pictures

import (
	"strconv"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/replay"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// phoneWidth is the width of a picture on a page, and phoneText the size of its text.
const phoneWidth, phoneText = 340, 11

// Painter draws a game's pictures in one language.
type Painter struct {
	history *replay.History
	board   *board.Board
	setup   trackers.Setup
	text    *text.Printer
}

// New returns the Painter for a replayed game.
func New(h *replay.History, setup trackers.Setup, p *text.Printer) Painter {
	return Painter{history: h, board: h.Board, setup: setup, text: p}
}

// drawing is a picture that is being drawn.
type drawing struct {
	Painter
	screen.Picture
}

func (p Painter) begin(width, height float64) *drawing {
	return &drawing{p, screen.Picture{Width: width, Height: height}}
}

// box draws a rounded rectangle in the paint of a shape.
func (d *drawing) box(a draw.Area, radius float64, paint screen.Shape) {
	paint.Path = a.Path(radius)
	d.Shapes = append(d.Shapes, paint)
}

func (d *drawing) line(from, to draw.Point, width float64) {
	d.Shapes = append(d.Shapes, screen.Shape{Path: draw.Line(from, to), Stroke: screen.Line, Width: width})
}

// write adds a label that is shortened if it is wider than its room.
func (d *drawing) write(label screen.Label, room float64) {
	d.Labels = append(d.Labels, label.Fit(room, label.Size))
}

// centre writes a label in the middle of an area.
func (d *drawing) centre(label screen.Label, a draw.Area) {
	label.X, label.Y = a.Middle().X, a.Middle().Y
	d.write(label, a.Width)
}

// marker draws a power's marker on an index. It has initials, for players who
// cannot tell the colours apart, and a key, so that it slides when it moves.
func (d *drawing) marker(index string, seat trackers.Seat, at draw.Point, radius, textSize float64) {
	disc := screen.Picture{
		Width:  2 * radius,
		Height: 2 * radius,
		Shapes: []screen.Shape{{
			Path: draw.Circle(draw.Point{X: radius, Y: radius}, radius), Fill: d.setup.Tones[seat],
		}},
		Labels: []screen.Label{{
			Text: words.Initials(d.text, seat), X: radius, Y: radius, Size: textSize, Tone: screen.Ground,
			Bold: true, Room: 1.7 * radius,
		}},
	}
	d.Insets = append(d.Insets, screen.Inset{
		Key: index + "/" + string(seat), X: at.X - radius, Y: at.Y - radius, Picture: disc,
	})
}

// markersInWords says where every marker is.
func (p Painter) markersInWords() string {
	sentences := []string{p.text.Sprintf("The Consensus Table at DEFCON %d.", board.Defcon(p.board.Round))}
	for _, power := range p.board.Powers {
		sentences = append(sentences, p.text.Sprintf(
			"%[1]s: %[2]v, %[3]v, %[4]d GDP, aggression %[5]d.", p.setup.Names.Of(power.Seat),
			words.Row(power.Reputation, p.board.Options), words.Territories(power.Territories), power.GDP(),
			power.Aggression,
		))
	}
	return strings.Join(sentences, " ")
}

// Headquarters draws the four sections of a Headquarters board, and what each holds.
func Headquarters(p *text.Printer) screen.Picture {
	d := Painter{text: p}.begin(phoneWidth, 150)
	var sentences []string
	for i, section := range []struct{ symbol, name, holds string }{
		{"troop", p.Sprintf("Cantonment"), p.Sprintf("Troops that are ready to invade")},
		{"back", p.Sprintf("Transit"), p.Sprintf("Troops back from an attack")},
		{"missile", p.Sprintf("Arsenal"), p.Sprintf("Missiles and nukes")},
		{"sabotage", p.Sprintf("Intelligence"), p.Sprintf("Sabotage and Territory tokens")},
	} {
		a := draw.At(1, 1, d.Width-2, d.Height-2).Row(i/2, 2, 6).Column(i%2, 2, 6)
		left := a.X + 44
		room := a.Right() - left - 6
		d.box(a, 8, screen.Shape{Fill: screen.Card, Stroke: screen.Line, Width: 1})
		d.Icons = append(d.Icons, screen.Icon{
			Symbol: section.symbol, X: a.X + 23, Y: a.Middle().Y, Size: 26, Tone: screen.Accent,
		})
		d.write(screen.Label{Text: section.name, X: left, Y: a.Y + 18, Size: 13, Bold: true, Align: screen.Start}, room)
		holds := screen.Label{
			Text: section.holds, X: left, Y: a.Y + 37, Size: phoneText, Tone: screen.Muted, Align: screen.Start,
		}
		d.Labels = append(d.Labels, holds.Wrap(room, 2)...)
		sentences = append(sentences, p.Sprintf("%[1]s: %[2]v.", section.name, section.holds))
	}
	d.Alt = strings.Join(sentences, " ")
	return d.Picture
}

var lampTones = [board.Rounds]screen.Tone{screen.Blue, screen.Green, screen.Yellow, screen.Orange, screen.Red}

// LampTone is the colour of a round's DEFCON level.
func LampTone(round int) screen.Tone { return lampTones[round-1] }

func (d *drawing) lamp(a draw.Area, round int, lit bool, textSize float64) {
	paint := screen.Shape{Fill: LampTone(round), Opacity: 0.16}
	number := screen.Label{Text: strconv.Itoa(board.Defcon(round)), Size: textSize, Tone: paint.Fill, Bold: true}
	if lit {
		paint.Opacity, number.Tone, number.Size = 0, screen.Ground, 1.5*textSize
	}
	d.box(a, textSize/3, paint)
	d.centre(number, a)
}

// Art draws the five lamps for the shelf.
func Art(p *text.Printer) screen.Picture {
	const litRound = 3
	d := Painter{text: p}.begin(200, 150)
	for round := 1; round <= board.Rounds; round++ {
		d.lamp(draw.At(30, 9, 140, 132).Row(round-1, board.Rounds, 4), round, round == litRound, 13)
	}
	d.Alt = p.Sprintf("The five DEFCON lamps.")
	return d.Picture
}
