package pictures

import (
	"strconv"
	"strings"

	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// The least room that a card needs. A larger one draws everything larger.
const cardWidth, cardHeight = 484, 160

// card draws a power on the display, in three lines.
func (d *drawing) card(a draw.Area, place int, p board.Power) {
	tone, scale := d.setup.Tones[p.Seat], min(a.Width/cardWidth, a.Height/cardHeight)
	paint := screen.Shape{Fill: screen.Card, Stroke: screen.Line, Width: 1}
	if d.board.Guiding() && p.Seat == d.board.Active() {
		paint.Stroke, paint.Width = tone, 6
	}
	d.box(a, 18, paint)
	left, right, y := a.X+22*scale, a.Right()-22*scale, a.Middle().Y
	pitch, figure := min(a.Height*0.29, 64*scale), 112*scale
	name := screen.Label{
		Text: strconv.Itoa(place) + " " + d.setup.Names.Short(p.Seat), X: left, Y: y - pitch, Size: 40 * scale,
		Tone: tone, Bold: true, Align: screen.Start,
	}
	d.Labels = append(d.Labels, name.Fit(right-2*figure-left, screen.DisplayText))
	score := d.board.AfterPenalty().Power(p.Seat).Score()
	d.figure(draw.Point{X: right, Y: y - pitch}, score, d.text.Sprintf("points"), screen.Accent, scale)
	d.figure(draw.Point{X: right - figure, Y: y - pitch}, p.GDP(), d.text.Sprintf("GDP"), screen.Ink, scale)
	from := d.turnBadge(draw.Point{X: left, Y: y}, p)
	d.write(
		screen.Label{Text: d.notes(p), X: from, Y: y, Size: 25 * scale, Align: screen.Start},
		right-figure-60*scale-from,
	)

	d.arsenal(draw.Point{X: left, Y: y + pitch}, p.Arsenal, scale)
	d.aggression(draw.At(left+204*scale, y+pitch, right-left-204*scale, 0), p.Aggression, scale)
}

// figure writes a number over its unit, to the left of a point.
func (d *drawing) figure(at draw.Point, number int, unit string, tone screen.Tone, scale float64) {
	const room = 100
	label := screen.Label{X: at.X, Y: at.Y + 4*scale, Align: screen.End}
	label.Text, label.Size, label.Tone, label.Bold = strconv.Itoa(number), 58*scale, tone, true
	d.write(label, room*scale)
	label.Text, label.Size, label.Tone, label.Bold = unit, screen.DisplayText, screen.Muted, false
	label.Y += 45 * scale
	d.write(label, room*scale)
}

// turnBadge marks the active power and those that have finished. It returns where the rest of the line starts.
func (d *drawing) turnBadge(at draw.Point, p board.Power) float64 {
	label := screen.Label{Size: screen.DisplayText, Bold: true}
	paint := screen.Shape{Fill: screen.Raised, Stroke: screen.Line, Width: 2}
	switch {
	case d.board.Guiding() && p.Finished:
		label.Text = d.text.Print(words.Finished(d.board.Phase))
	case d.board.Guiding() && p.Seat == d.board.Active():
		label.Text, label.Tone, paint.Fill = d.text.Sprintf("to play"), screen.Ground, d.setup.Tones[p.Seat]
	default:
		return at.X
	}
	badge := draw.At(at.X, at.Y-19, label.Width()+30, 38)
	d.box(badge, 19, paint)
	d.centre(label, badge)
	return badge.Right() + gap
}

// notes names a power's player, and what it holds that the Consensus Table does not show.
func (d *drawing) notes(p board.Power) string {
	var notes []string
	if p.Capitals != 1 {
		notes = append(notes, d.text.Print(words.Capitals(p.Capitals)))
	}
	if p.Blessed {
		notes = append(notes, d.text.Sprintf("Blessing"))
	}
	if person := d.setup.ShortPerson(p.Seat); person != "" { // It comes last, since only a name may be cut.
		notes = append(notes, person)
	}
	return strings.Join(notes, " · ")
}

func (d *drawing) arsenal(at draw.Point, arsenal board.Arsenal, scale float64) {
	for i, weapon := range board.Weapons {
		x, count, tone := at.X+float64(i)*68*scale, arsenal.Count(weapon), screen.Ink
		if count == 0 {
			tone = screen.Muted
		}
		d.Icons = append(d.Icons, screen.Icon{
			Symbol: string(weapon), X: x + 15*scale, Y: at.Y, Size: 30 * scale, Tone: tone,
		})
		d.write(
			screen.Label{
				Text: strconv.Itoa(count), X: x + 33*scale, Y: at.Y, Size: 25 * scale, Tone: tone, Bold: count > 0,
				Align: screen.Start,
			},
			34*scale,
		)
	}
}

// aggression draws a dot for each level, at the right of a line.
func (d *drawing) aggression(line draw.Area, level int, scale float64) {
	pitch := 26 * scale
	first := line.Right() - (board.NukeAggression-0.6)*pitch
	for i := range board.NukeAggression {
		dot := screen.Shape{
			Path: draw.Circle(draw.Point{X: first + float64(i)*pitch, Y: line.Y}, 10*scale), Stroke: screen.Muted,
			Width: 2,
		}
		if i < level {
			dot.Fill, dot.Stroke = screen.Orange, screen.Orange
		}
		d.Shapes = append(d.Shapes, dot)
	}
	end := first - 0.7*pitch
	d.write(
		screen.Label{
			Text: d.text.Sprintf("aggression"), X: end, Y: line.Y, Size: screen.DisplayText, Tone: screen.Muted,
			Align: screen.End,
		},
		end-line.X,
	)
}
