// Package display lays the game out for a television, from public facts alone.
package display

import (
	"strings"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/arctic"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/replay"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// painter adds the parts of the display to its picture, and their words to alt.
type painter struct {
	*deduce.Knowledge
	*text.Printer
	layout
	setup   trackers.Setup
	picture screen.Picture
	alt     []string
}

// Draw fills a canvas.
func Draw(printer *text.Printer, b *replay.Board, setup trackers.Setup, canvas screen.Canvas) screen.Picture {
	p := &painter{Knowledge: deduce.Public(b), Printer: printer, layout: layoutOf(canvas), setup: setup}
	p.picture = screen.Picture{Width: canvas.Width, Height: canvas.Height, Shapes: p.chart.Ground()}
	p.addHeader()
	p.addCities()
	for _, side := range board.Sides {
		p.addCard(side)
	}
	p.addLastDraw()
	p.addBag()
	p.picture.Alt = strings.Join(p.alt, " ")
	return p.picture
}

func (p *painter) shape(shapes ...screen.Shape) {
	p.picture.Shapes = append(p.picture.Shapes, shapes...)
}

func (p *painter) label(label screen.Label, room float64) {
	p.picture.Labels = append(p.picture.Labels, label.Fit(room, screen.DisplayText))
}

func (p *painter) describe(sentence string) { p.alt = append(p.alt, sentence) }

func (p *painter) addHeader() {
	const room = 410
	turn := p.Sprintf("Turn %[1]d of %[2]d", p.turn(), board.LastTurn)
	p.label(
		screen.Label{
			Text: p.Sprintf("Deterrence"), X: margin, Y: 44, Size: 28, Bold: true, Tone: screen.Muted,
			Align: screen.Start,
		},
		room,
	)
	p.label(screen.Label{Text: turn, X: margin, Y: 98, Size: 56, Bold: true, Align: screen.Start}, room)

	headline, tone := p.headline()
	at := p.banner.Middle()
	p.shape(screen.Shape{Path: p.banner.Path(p.banner.Height / 2), Fill: tone})
	p.label(
		screen.Label{Text: headline, X: at.X, Y: at.Y, Size: 46, Bold: true, Tone: screen.Ground}, p.banner.Width-60,
	)
	p.describe(p.Sprintf("%[1]s: %[2]s.", turn, headline))
	if phase := p.Phase(); phase != 0 && p.setup.Guided() {
		p.addPhases(phase)
	}
}

func (p *painter) turn() int {
	switch {
	case p.Board.Ending != nil:
		return max(p.Board.Played, 1)
	case p.setup.Guided():
		return p.Turn()
	default:
		return min(p.Board.Played+1, board.LastTurn)
	}
}

// active is the side that the table is waiting for, if any. An unguided table does
// not say when the USA has passed up an attack, so there it is the next builder.
func (p *painter) active() board.Side {
	if p.setup.Guided() || p.Board.Finished() {
		return p.Phase().Side()
	}
	return board.Builder(p.Board.Played + 1)
}

func (p *painter) headline() (string, screen.Tone) {
	side, phase := p.active(), p.Phase()
	attack, fought := p.Board.Ending.(moves.Attack)
	switch {
	case fought:
		return p.Sprintf("%[1]v attacks %[2]v", attack.City, attack.Target()), style.Side(attack.By)
	case side == "":
		return p.Sprintf("Détente: count the Money"), screen.Accent
	case p.setup.Guided() && (phase == board.USSRAttack || phase == board.USAAttack):
		return p.Sprintf("%s may end the game", style.Player(p.setup, side)), style.Side(side)
	default:
		return p.Sprintf("%s builds", style.Player(p.setup, side)), style.Side(side)
	}
}

// addPhases names the round's six phases under the banner, each in its side's colour.
func (p *painter) addPhases(now board.Phase) {
	names := make([]screen.Label, len(board.Phases))
	for i, phase := range board.Phases {
		names[i] = screen.Label{Text: p.Print(phase.ShortName()), Tone: style.Side(phase.Side())}
	}
	p.picture.Insets = append(p.picture.Insets, draw.Phases(p.phases, names, int(now)))
	p.describe(p.Sprintf("%v.", now.Message()))
}

func (p *painter) addBar(track draw.Area, value, most int, tone screen.Tone) {
	p.shape(screen.Shape{Path: track.Path(track.Height / 2), Fill: screen.Line})
	if value > 0 {
		track.Width = max(track.Height, track.Width*float64(value)/float64(most))
		p.shape(screen.Shape{Path: track.Path(track.Height / 2), Fill: tone})
	}
}

// addDots draws a row of dots a step apart, from the first one's centre.
func (p *painter) addDots(first draw.Point, step float64, filled []bool, tone screen.Tone) {
	for i, on := range filled {
		dot := screen.Shape{
			Path: draw.Circle(draw.Point{X: first.X + float64(i)*step, Y: first.Y}, step*0.36), Fill: tone,
		}
		if !on {
			dot.Fill, dot.Stroke, dot.Width = "", screen.Line, 2
		}
		p.shape(dot)
	}
}

// layout places the parts of the display on one canvas.
type layout struct {
	chart                     arctic.Map
	banner, phases, draw, bag draw.Area
	cards                     map[board.Side]draw.Area
}

const margin = 36

func layoutOf(canvas screen.Canvas) layout {
	chart := func(x, y, radius float64) arctic.Map {
		return arctic.Map{Pole: draw.Point{X: x, Y: y}, Radius: radius, Width: canvas.Width, Height: canvas.Height}
	}
	switch {
	case canvas.Height > canvas.Width:
		return layout{
			chart:  chart(550, 675, 378),
			banner: draw.At(margin, 140, 640, 76),
			phases: draw.At(margin, 230, 1008, 42),
			draw:   draw.At(margin, 930, 230, 110),
			bag:    draw.At(830, 960, 214, 80),
			cards: map[board.Side]draw.Area{
				board.USA:  draw.At(margin, 1068, 492, 344),
				board.USSR: draw.At(552, 1068, 492, 344),
			},
		}
	case canvas.Width < 1.5*canvas.Height:
		return layout{
			chart:  chart(565, 630, 425),
			banner: draw.At(470, 32, 570, 84),
			phases: draw.At(margin, 144, 1004, 42),
			draw:   draw.At(margin, 936, 230, 110),
			bag:    draw.At(1030, 966, 374, 80),
			cards: map[board.Side]draw.Area{
				board.USA:  draw.At(1030, 210, 374, 360),
				board.USSR: draw.At(1030, 590, 374, 360),
			},
		}
	default:
		return layout{
			chart:  chart(975, 625, 440),
			banner: draw.At(635, 24, 680, 88),
			phases: draw.At(470, 126, 1010, 42),
			draw:   draw.At(margin, 936, 360, 110),
			bag:    draw.At(1524, 966, 360, 80),
			cards: map[board.Side]draw.Area{
				board.USA:  draw.At(margin, 260, 360, 560),
				board.USSR: draw.At(1524, 260, 360, 560),
			},
		}
	}
}
