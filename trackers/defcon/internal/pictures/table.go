package pictures

import (
	"fmt"
	"slices"
	"strconv"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

const states = int(board.Catalyst) + 1

// tableLayout is the Consensus Table as the board has it: the two indexes either
// side of the GDP that they give. Everything in it is measured in the size of its text.
type tableLayout struct {
	reputation, gdp, military draw.Area
	textSize                  float64
}

func newTableLayout(a draw.Area, textSize float64) tableLayout {
	captions, gdpWidth := 1.7*textSize, 3*textSize
	a.Y, a.Height = a.Y+captions, a.Height-captions
	left := (a.Width - gdpWidth) * 0.6
	return tableLayout{
		reputation: draw.At(a.X, a.Y, left, a.Height),
		gdp:        draw.At(a.X+left, a.Y, gdpWidth, a.Height),
		military:   draw.At(a.X+left+gdpWidth, a.Y, a.Width-left-gdpWidth, a.Height),
		textSize:   textSize,
	}
}

// band is the part of a column that belongs to a state.
func (t tableLayout) band(column draw.Area, state board.State) draw.Area {
	return column.Row(int(board.Catalyst-state), states, t.textSize/3)
}

func (t tableLayout) rowMiddle(row board.Row) float64 {
	half := 1
	if row.Upper() {
		half = 0
	}
	return t.band(t.military, row.State()).Row(half, board.RowsPerState, 0).Middle().Y
}

// lanes is where the markers start in a column. Each power has a lane of its own.
func (t tableLayout) lanes(column draw.Area) float64 {
	return column.Right() - (2.1*float64(len(board.Megapowers))+0.3)*t.textSize
}

func (t tableLayout) place(column draw.Area, seat trackers.Seat, row board.Row) draw.Point {
	lane := float64(slices.Index(board.Megapowers, seat))
	return draw.Point{X: t.lanes(column) + (2.1*lane+1)*t.textSize, Y: t.rowMiddle(row)}
}

func (t tableLayout) militaryPlace(p *board.Power) draw.Point {
	return t.place(t.military, p.Seat, board.MilitaryRow(p.Territories))
}

func (d *drawing) consensusTable(t tableLayout) {
	size := t.textSize
	caption := func(text string, column draw.Area) {
		d.centre(
			screen.Label{Text: text, Size: size, Tone: screen.Muted},
			draw.At(column.X, column.Y-1.7*size, column.Width, 1.4*size),
		)
	}
	caption(d.text.Sprintf("Reputation Index"), t.reputation)
	caption(d.text.Sprintf("GDP"), t.gdp)
	caption(d.text.Sprintf("Military Index"), t.military)
	for state := board.Rogue; state <= board.Catalyst; state++ {
		d.stateBand(t, state)
	}
	for territories := board.MilitaryBottom; territories <= board.MilitaryTop; territories++ {
		label := screen.Label{
			Text: militaryLabel(territories), X: t.military.X + size/2, Y: t.rowMiddle(board.MilitaryRow(territories)),
			Size: size, Tone: screen.Muted, Align: screen.Start,
		}
		d.write(label, 2.2*size)
	}
	for _, seat := range d.board.Seats() {
		p := d.board.Power(seat)
		at := t.place(t.reputation, seat, p.Reputation)
		if d.board.FiveStep {
			at.Y = t.band(t.reputation, p.Reputation.State()).Middle().Y
		}
		d.marker("reputation", seat, at, size, size)
		d.marker("military", seat, t.militaryPlace(p), size, size)
	}
}

func (d *drawing) stateBand(t tableLayout, state board.State) {
	size := t.textSize
	for _, column := range []draw.Area{t.reputation, t.military} {
		band := t.band(column, state)
		d.box(band, size/2, screen.Shape{Fill: screen.Card, Stroke: screen.Line, Width: size / 20})
		if column == t.military || !d.board.FiveStep {
			y := band.Middle().Y
			d.line(draw.Point{X: t.lanes(column), Y: y}, draw.Point{X: band.Right() - size/2, Y: y}, size/14)
		}
	}
	d.centre(
		screen.Label{Text: strconv.Itoa(state.GDP()), Size: 1.6 * size, Tone: screen.Accent, Bold: true},
		t.band(t.gdp, state),
	)

	band := t.band(t.reputation, state)
	name := screen.Label{
		Text: d.text.Print(state.Message()), X: band.X + 0.6*size, Size: size, Bold: true, Align: screen.Start,
	}
	room := t.lanes(band) - name.X
	lines := name.Wrap(room, 2)
	hand := screen.Label{
		Text: d.text.Print(words.Cards(state.HandLimit())), X: name.X, Y: 1.3 * size * float64(len(lines)), Size: size,
		Tone: screen.Muted, Align: screen.Start,
	}
	for _, line := range append(lines, hand) {
		line.Y += band.Middle().Y - hand.Y/2
		d.write(line, room)
	}
}

func militaryLabel(territories int) string {
	switch territories {
	case board.MilitaryBottom:
		return fmt.Sprint("0–", territories)
	case board.MilitaryTop:
		return fmt.Sprint(territories, "+")
	}
	return strconv.Itoa(territories)
}

// Table draws the whole Consensus Table for a page.
func (p Painter) Table() screen.Picture {
	d := p.begin(phoneWidth, 290)
	d.consensusTable(newTableLayout(draw.At(1, 0, d.Width-2, d.Height-1), phoneText))
	d.Alt = p.markersInWords()
	return d.Picture
}
