package pictures

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

const (
	stripLine, stripLane, stripGap = 14.0, 36.0, 2.0
	// A marker is smaller where it shares its space.
	loneRadius, sharedRadius = 12.0, 8.3
)

// Strip draws the Consensus Table on its side, low enough to fit between a phone's cards and its pad.
func (p Painter) Strip() screen.Picture {
	d := p.begin(phoneWidth, 3*stripLine+2*stripLane)
	names := draw.At(0, 0, phoneWidth, stripLine)
	reputation := draw.At(0, stripLine, phoneWidth, stripLane)
	gdp := draw.At(0, stripLine+stripLane, phoneWidth, stripLine)
	military := draw.At(0, gdp.Y+stripLine, phoneWidth, stripLane)
	counts := draw.At(0, military.Y+stripLane, phoneWidth, stripLine)
	for state := board.Rogue; state <= board.Catalyst; state++ {
		band := func(a draw.Area) draw.Area { return a.Column(int(state), states, stripGap) }
		d.centre(
			screen.Label{Text: p.text.Print(words.ShortState(state)), Size: phoneText, Tone: screen.Muted}, band(names),
		)
		d.centre(
			screen.Label{Text: p.text.Sprintf("%d GDP", state.GDP()), Size: phoneText, Tone: screen.Accent, Bold: true},
			band(gdp),
		)
	}
	for territories := board.MilitaryBottom; territories <= board.MilitaryTop; territories++ {
		d.centre(
			screen.Label{Text: militaryLabel(territories), Size: phoneText, Tone: screen.Muted},
			space(counts, board.MilitaryRow(territories), true),
		)
	}
	d.lane("reputation", p.text.Sprintf("Reputation"), reputation, !p.board.FiveStep, func(p *board.Power) board.Row {
		return p.Reputation
	})
	d.lane("military", p.text.Sprintf("Territories"), military, true, func(p *board.Power) board.Row {
		return board.MilitaryRow(p.Territories)
	})
	d.Alt = p.markersInWords()
	return d.Picture
}

// space is a row's part of a lane: half of its state's band, or the whole of it.
func space(lane draw.Area, row board.Row, halved bool) draw.Area {
	band := lane.Column(int(row.State()), states, stripGap)
	if !halved {
		return band
	}
	return band.Column(int(row-1)%board.RowsPerState, board.RowsPerState, 0)
}

// lane draws one index. Its caption stands in the lowest band, until a marker needs that.
func (d *drawing) lane(index, caption string, lane draw.Area, halved bool, rowOf func(*board.Power) board.Row) {
	onRow := map[board.Row][]trackers.Seat{}
	for _, seat := range d.board.Seats() {
		row := rowOf(d.board.Power(seat))
		onRow[row] = append(onRow[row], seat)
	}
	for state := range states {
		band := lane.Column(state, states, stripGap)
		d.box(band, 6, screen.Shape{Fill: screen.Card})
		if x := band.Middle().X; state == 0 && len(onRow[1])+len(onRow[2]) == 0 {
			label := screen.Label{Text: caption, X: x, Y: band.Middle().Y, Size: phoneText, Tone: screen.Muted}
			d.Labels = append(d.Labels, label.Fit(band.Width-4, 9))
		} else if halved {
			d.line(draw.Point{X: x, Y: band.Y + 6}, draw.Point{X: x, Y: band.Y + band.Height - 6}, 1)
		}
	}
	for _, seat := range d.board.Seats() {
		row := rowOf(d.board.Power(seat))
		at, count, place := space(lane, row, halved), len(onRow[row]), slices.Index(onRow[row], seat)
		if count == 1 {
			d.marker(index, seat, at.Middle(), loneRadius, phoneText)
		} else {
			d.marker(index, seat, at.Row(place%2, 2, 0).Column(place/2, (count+1)/2, 0).Middle(), sharedRadius, 9)
		}
	}
}
