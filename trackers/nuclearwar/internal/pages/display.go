package pages

import (
	"slices"

	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// layout places the parts of a display.
type layout struct {
	wheel fallout.Wheel
	// route is for the shot or whose turn it is, and news for what came of the latest entry.
	route, news draw.Area
}

// layoutFor places the parts above the players' cards, which start at the height foot.
func layoutFor(canvas screen.Canvas, foot float64) layout {
	wheel := func(x, top, bottom float64) fallout.Wheel {
		radius := (bottom - top) / 2
		return fallout.Wheel{Centre: draw.Point{X: x, Y: top + radius}, Radius: radius, Hub: radius * 0.2}
	}
	switch {
	case canvas.Height > canvas.Width:
		return layout{wheel(540, 170, foot-370), draw.At(40, foot-280, 450, 190), draw.At(520, foot-350, 520, 335)}
	case canvas.Width < canvas.Height*1.5:
		return layout{wheel(430, 150, min(890, foot-25)), draw.At(830, 190, 570, 190), draw.At(830, 395, 570, foot-410)}
	default:
		return layout{wheel(590, 100, foot-30), draw.At(1060, 190, 810, 190), draw.At(1060, 410, 810, foot-430)}
	}
}

// Display draws the game for the whole table. All that could tell the result of a spin is marked as a result.
func Display(p *text.Printer, known replay.Knowledge, canvas screen.Canvas) screen.Picture {
	g := page{known, p}
	picture := screen.Picture{Width: canvas.Width, Height: canvas.Height}
	at := layoutFor(canvas, g.drawPlayers(&picture))
	g.drawHeader(&picture)
	g.drawLasting(&picture)
	at.wheel.Die = g.showsDie()
	at.wheel.DrawSectors(&picture)
	at.wheel.DrawNames(p, &picture, screen.DisplayText)
	at.wheel.DrawSign(&picture)
	if g.spun() {
		g.drawSpin(at.wheel, &picture)
	}
	g.drawRoute(&picture, at.route)
	g.drawNews(&picture, at.news)
	picture.Alt = g.displayInWords()
	return picture
}

func (g page) warOrPeace() (string, screen.Tone) {
	if g.AtWar {
		return g.p.Sprintf("At war"), screen.Bad
	}
	return g.p.Sprintf("At peace"), screen.Good
}

func (g page) drawHeader(picture *screen.Picture) {
	state, tone := g.warOrPeace()
	picture.Tint = tone
	picture.Shapes = append(picture.Shapes, screen.Shape{
		Path: draw.Box(draw.Point{X: 150, Y: 112}, 220, 60, 30), Fill: tone,
	})
	picture.Labels = append(
		picture.Labels,
		screen.Label{
			Text: g.p.Sprintf("Nuclear War"), X: 44, Y: 52, Size: 32, Bold: true, Tone: screen.Muted,
			Align: screen.Start,
		}.Fit(300, screen.DisplayText),
		screen.Label{
			Text: state, X: 150, Y: 112, Size: 36, Bold: true, Tone: screen.Ground,
		}.Fit(190, screen.DisplayText),
	)
}

func (g page) displayInWords() string {
	state, _ := g.warOrPeace()
	title, lines := g.news()
	words := slices.Concat([]string{state, g.stage(), title}, lines)
	if launch, flying := g.lastLaunch(); flying {
		words = append(
			words, g.p.Sprintf("%[1]s fires at %[2]s", g.Names.Of(launch.By), g.Names.Of(launch.Target)),
			g.p.Print(launch.Cards()),
		)
	}
	return text.Join(" · ", append(words, g.roster().Alt)...)
}

// drawPlayers draws the players' cards along the foot, and returns the height at which they start. While
// the needle spins, they show as they were before the shot.
func (g page) drawPlayers(picture *screen.Picture) (top float64) {
	const margin = 30
	add := func(players []screen.Player, when screen.When) {
		cards := draw.Players(players, picture.Width-2*margin, screen.DisplayText)
		top = picture.Height - margin - cards.Height
		picture.Insets = append(picture.Insets, screen.Inset{X: margin, Y: top, Picture: cards, When: when})
	}
	if g.spun() {
		add(g.beforeShot(), screen.DuringSpin)
	}
	add(g.cards(g.Story), screen.AfterSpin)
	return top
}

// beforeShot is the players' cards with nothing that tells the result of the latest shot.
func (g page) beforeShot() []screen.Player {
	players, latest := g.cards(g.Story[:len(g.Story)-1]), g.Latest()
	for i, seat := range g.Seats {
		players[i].Symbol, players[i].State, players[i].Active, players[i].Out = "person", "", false, false
		if g.IsOut(seat) && seat != latest.Shot.By && !slices.Contains(latest.Eliminated, seat) {
			players[i].Symbol, players[i].Out = "cross", true
		}
	}
	return players
}
