package pictures

import (
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

const margin, gap = 44.0, 14.0

// displayLayout places the parts of the display that differ with the shape of the screen.
type displayLayout struct {
	headline, phases, cards draw.Area
	cardColumns             int
	table                   tableLayout
}

func layOut(canvas screen.Canvas) displayLayout {
	width := canvas.Width - 2*margin
	switch {
	case canvas.Height > canvas.Width:
		return displayLayout{
			headline: draw.At(margin, 196, width, 76), phases: draw.At(margin, 282, width, 48),
			cards: draw.At(margin, 348, width, 334), cardColumns: 2,
			table: newTableLayout(draw.At(margin, 698, width, 660), 26),
		}
	case canvas.Width < 1.5*canvas.Height:
		return displayLayout{
			headline: draw.At(490, 74, 556, 90), phases: draw.At(margin, 200, width, 48),
			cards: draw.At(margin, 268, 520, 730), cardColumns: 1,
			table: newTableLayout(draw.At(592, 268, 804, 730), 24),
		}
	}
	return displayLayout{
		headline: draw.At(500, 30, 1020, 90), phases: draw.At(500, 130, 1020, 50),
		cards: draw.At(margin, 212, 700, 786), cardColumns: 1,
		table: newTableLayout(draw.At(780, 212, 1096, 786), 30),
	}
}

// Display draws the lamps, the phase, the powers in initiative order and the Consensus Table.
func (p Painter) Display(canvas screen.Canvas) screen.Picture {
	d, layout := p.begin(canvas.Width, canvas.Height), layOut(canvas)
	d.write(
		screen.Label{
			Text: p.text.Sprintf("DEFCON"), X: margin, Y: 52, Size: 28, Tone: screen.Muted, Bold: true,
			Align: screen.Start,
		},
		420,
	)
	for round := 1; round <= board.Rounds; round++ {
		d.lamp(draw.At(margin, 82, 420, 98).Column(round-1, board.Rounds, 10), round, round == p.board.Round, 42)
	}
	headline := screen.Label{
		Text: p.headline(), X: layout.headline.Middle().X, Y: layout.headline.Middle().Y, Size: 68, Bold: true,
	}
	d.Labels = append(d.Labels, headline.Fit(layout.headline.Width, 30))
	if p.board.Guiding() {
		d.phases(layout.phases)
	} else {
		d.centre(screen.Label{Text: p.leaders(), Size: 32, Tone: screen.Muted}, layout.phases)
	}
	rows := (len(p.board.Powers) + layout.cardColumns - 1) / layout.cardColumns
	for i, power := range p.board.Powers {
		d.card(
			layout.cards.Row(i/layout.cardColumns, rows, gap).Column(i%layout.cardColumns, layout.cardColumns, gap),
			i+1, power,
		)
	}
	d.consensusTable(layout.table)
	d.latestStrike(layout.table)
	latest := screen.Label{Text: p.latest(), X: canvas.Width / 2, Y: canvas.Height - 42, Size: 32, Tone: screen.Muted}
	d.Labels = append(d.Labels, latest.Fit(canvas.Width-2*margin, screen.DisplayText))
	d.Alt = strings.TrimSpace(
		strings.Join([]string{headline.Text, "·", p.markersInWords(), p.leaders(), latest.Text}, " "),
	)
	return d.Picture
}

func (p Painter) headline() string {
	switch active := p.board.Active(); {
	case p.board.Over:
		return p.text.Sprintf("The game is over.")
	case !p.board.Guided:
		return p.text.Sprintf("Round %[1]d of %[2]d", p.board.Round, board.Rounds)
	case active == trackers.Nobody:
		return p.text.Sprintf("End the round")
	default:
		return p.text.Print(words.Task(p.board.Phase, p.setup.ShortPlayer(active)))
	}
}

func (p Painter) leaders() string {
	if len(p.history.Doubts) > 0 {
		return p.text.Sprintf("Check the markers")
	}
	penalised := p.board.AfterPenalty()
	leaders := penalised.Leaders()
	points := penalised.Power(leaders[0]).Score()
	if len(leaders) > 1 {
		return p.text.Sprintf("The lead is shared, on %d points.", points)
	}
	return p.text.Sprintf("%[1]s leads with %[2]d points.", p.setup.Names.Short(leaders[0]), points)
}

func (p Painter) latest() string {
	if action := p.history.Latest().Action; action != nil {
		return p.setup.Names.Shortening(p.text).Print(action.Describe(p.setup.Names))
	}
	return ""
}

func (d *drawing) phases(a draw.Area) {
	var names []screen.Label
	for _, name := range words.Phases(d.text) {
		names = append(names, screen.Label{Text: name})
	}
	d.Insets = append(d.Insets, draw.Phases(a, names, d.board.Phase.Number()))
}

// latestStrike flies the latest entry, if it was a strike, between the markers of its two powers.
func (d *drawing) latestStrike(t tableLayout) {
	played := d.history.Latest()
	strike, ok := played.Action.(moves.Offensive)
	if !ok || moves.TargetOf(strike) == trackers.Nobody {
		return
	}
	from, to := t.militaryPlace(d.board.Power(strike.Actor())), t.militaryPlace(d.board.Power(moves.TargetOf(strike)))
	via := screen.Point{X: (from.X + to.X) / 2, Y: max(min(from.Y, to.Y)-4*t.textSize, t.military.Y-t.textSize)}
	d.Flights = append(d.Flights, screen.Flight{
		Key: played.ID, From: screen.Point(from), Via: via, To: screen.Point(to), Tone: d.setup.Tones[strike.Actor()],
		Width: 4,
	})
}
