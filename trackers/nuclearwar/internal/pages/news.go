package pages

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/screen"
)

// lastLaunch returns the shot that the latest entry ended, or else the one in the air.
func (g page) lastLaunch() (board.Launch, bool) {
	switch shot := g.Latest().Shot; {
	case shot != nil:
		return shot.Launch, true
	case len(g.Incoming) > 0:
		return g.Incoming[0].Launch, true
	}
	return board.Launch{}, false
}

// stage says whose turn or retaliation it is, or else how many players are left.
func (g page) stage() string {
	active := g.Active()
	if g.Awaited() == trackers.Nobody || active == trackers.Nobody {
		return g.p.Sprintf("%[1]d of %[2]d left", len(g.Living()), len(g.Seats))
	}
	return stageName(g.p, board.Stage{Retaliation: g.IsOut(active)}, g.Names.Short(active))
}

// news is what the table should know now: a title, and sentences under it.
func (g page) news() (title string, lines []string) {
	if g.Latest().Shot == nil && len(g.Incoming) > 0 {
		launch := g.Incoming[0]
		return g.p.Sprintf("Does %s intercept?", g.Names.Short(launch.Target)),
			[]string{g.p.Print(launch.Interception())}
	}
	note := g.latest()
	if g.Latest().Result.Rule == "" && !g.Turn.Opening {
		note = screen.Note{Title: g.p.Sprintf("Draw, lay a card, turn one over")}
	}
	return note.Title, slices.Concat([]string{note.Detail}, note.Lines)
}

// drawRoute draws the shot from its attacker to its target, or else says whose turn it is.
func (g page) drawRoute(picture *screen.Picture, within draw.Area) {
	x, bottom := within.Middle().X, within.Y+within.Height
	launch, flying := g.lastLaunch()
	if !flying {
		stage := screen.Label{Text: g.stage(), X: x, Y: bottom - 70, Size: 100, Bold: true}
		if g.Awaited() != trackers.Nobody {
			stage.Tone = g.Tones[g.Active()]
		}
		picture.Labels = append(picture.Labels, stage.Fit(within.Width, screen.DisplayText))
		return
	}
	reach := within.Width * 0.27
	for side, seat := range []trackers.Seat{launch.By, launch.Target} {
		name := screen.Label{
			Text: g.Names.Short(seat), X: x + reach*float64(2*side-1), Y: bottom - 68, Size: 60,
			Bold: true, Tone: g.Tones[seat],
		}
		picture.Labels = append(picture.Labels, name.Fit(within.Width*0.44, screen.DisplayText))
	}
	cards := screen.Label{Text: g.p.Print(launch.Cards()), X: x, Y: bottom - 16, Size: 30, Tone: screen.Muted}
	picture.Labels = append(picture.Labels, cards.Fit(within.Width, screen.DisplayText))

	foot, apex := bottom-110, draw.Point{X: x, Y: within.Y + 20}
	flight := screen.Flight{
		From: screen.Point{
			X: x - reach, Y: foot,
		},
		Via:   screen.Point{X: x, Y: 2*apex.Y - foot},
		To:    screen.Point{X: x + reach, Y: foot},
		Tone:  g.Tones[launch.By],
		Width: 4,
	}
	if shot := g.Latest().Shot; shot == nil {
		flight.Key = fmt.Sprint("launch-", g.Launches)
		picture.Insets = append(picture.Insets, screen.Inset{
			Picture: screen.Picture{Shapes: []screen.Shape{{Path: missile(apex, 40, 90), Fill: screen.Ink}}},
		})
	} else if shot.Intercepted {
		picture.Icons = append(picture.Icons, screen.Icon{
			Symbol: "antimissile", X: apex.X, Y: apex.Y, Size: 72, Tone: g.Tones[launch.Target],
		})
	}
	picture.Flights = append(picture.Flights, flight)
}

// drawNews writes what came of the latest entry, down the middle of an area.
func (g page) drawNews(picture *screen.Picture, within draw.Area) {
	x, scale := within.Middle().X, min(within.Height/420, 1)
	write := func(lines int, label screen.Label) (next float64) {
		label.X, label.Size, label.Result = x, max(label.Size*scale, screen.DisplayText), true
		written := label.Wrap(within.Width, lines)
		picture.Labels = append(picture.Labels, written...)
		return written[len(written)-1].Y + label.Size*1.4
	}
	at := func(y float64) float64 { return within.Y + y*scale }
	title, lines := g.news()
	if g.spun() {
		v := g.verdict()
		write(1, screen.Label{Text: v.name, Y: at(42), Size: 60, Bold: true, Tone: v.tone})
		write(1, screen.Label{Text: v.figure, Y: at(176), Size: 210, Bold: true, CountsUp: v.counts})
		write(1, screen.Label{Text: v.unit, Y: at(298), Size: 44})
		next := write(2, screen.Label{Text: lines[0], Y: at(350), Size: 28, Tone: screen.Muted})
		footnote := screen.Label{Text: v.roll, Y: next, Size: 24, Tone: screen.Muted}
		if skipped := g.Latest().Skipped; skipped != nil {
			footnote.Text = g.p.Sprintf("%s misses this turn", g.Names.Short(skipped[0]))
			footnote.Tone = screen.Accent
			footnote.Bold = true
		}
		write(1, footnote)
		return
	}
	paragraphs := []screen.Label{{Text: title, X: x, Size: 76, Bold: true, Result: true}}
	for _, line := range lines {
		paragraphs = append(paragraphs, screen.Label{Text: line, X: x, Size: 34, Tone: screen.Muted, Result: true})
	}
	picture.Labels = append(
		picture.Labels,
		screen.Paragraphs(within.Width, within.Middle().Y, within.Height, screen.DisplayText, paragraphs...)...)
}
