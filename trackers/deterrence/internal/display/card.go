package display

import (
	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const (
	cardPadding = 26
	// tallCard is the height from which a card has room for a need on a line of its own.
	tallCard = 500
)

// addCard draws a side's treaties and tokens, and how near it is to ending the game.
func (p *painter) addCard(side board.Side) {
	card, tone := p.cards[side], style.Side(side)
	ground := screen.Shape{Path: card.Path(22), Fill: screen.Card}
	if side == p.active() {
		ground.Stroke, ground.Width = tone, 4
	}
	p.shape(ground)
	// line is the inside of the card, at a share of its height.
	line := func(share float64) draw.Area {
		return draw.At(card.X+cardPadding, card.Y+share*card.Height, card.Width-2*cardPadding, card.Height)
	}
	p.addNames(line(0.13), side)
	treaties, tokens := p.Board.TreatiesOf(side), p.Board.TokensOf(side)
	p.addCount(line(0.3), p.Sprintf("Treaties"), treaties, board.MaxTreaties, tone)
	p.addCount(line(0.42), p.Sprintf("Counter-spies"), tokens, board.CounterTokens, tone)
	attack, detente := p.AttackShortfall(side), p.DetenteShortfall(side)
	p.addNeed(line(0.58), side, p.Sprintf("Attack"), attack, board.PiecesToAttack)
	p.addNeed(line(0.79), side, p.Sprintf("Détente"), detente, board.PiecesForDetente)
	unsure := p.Board.Missing(side) != nil
	p.describe(
		p.Sprintf(
			"%[1]v. Treaties: %[2]d. Counter-spies: %[3]d. Attack: %[4]v. Détente: %[5]v.", side, treaties, tokens,
			attack.ToGo(unsure), detente.ToGo(unsure),
		),
	)
}

func (p *painter) addNames(line draw.Area, side board.Side) {
	title := screen.Label{
		Text: p.setup.Names.Short(trackers.Seat(side)), X: line.X, Y: line.Y, Size: 54, Bold: true,
		Tone: style.Side(side), Align: screen.Start,
	}
	person := style.Person(p.setup, side)
	if person == "" {
		p.label(title, line.Width)
		return
	}
	p.label(title, line.Width*0.44)
	p.label(screen.Label{Text: person, X: line.Right(), Y: line.Y, Size: 38, Align: screen.End}, line.Width*0.53)
}

func (p *painter) addCount(line draw.Area, name string, count, most int, tone screen.Tone) {
	const step = 32
	p.label(
		screen.Label{Text: name, X: line.X, Y: line.Y, Size: 28, Tone: screen.Muted, Align: screen.Start},
		line.Width-float64(most)*step-8,
	)
	filled := make([]bool, most)
	for i := range filled {
		filled[i] = i < count
	}
	p.addDots(draw.Point{X: line.Right() - step*(float64(most)-0.6), Y: line.Y}, step, filled, tone)
}

func (p *painter) addNeed(line draw.Area, side board.Side, name string, shortfall deduce.Shortfall, inEachCity int) {
	heading := screen.Label{Text: name, X: line.X, Y: line.Y, Size: 28, Tone: screen.Muted, Align: screen.Start}
	need := screen.Label{
		Text: p.Print(shortfall.ToGo(p.Board.Missing(side) != nil)), X: line.Right(), Y: line.Y, Size: 28, Bold: true,
		Align: screen.End,
	}
	if shortfall.IsZero() {
		need.Tone = screen.Accent
	}
	headingRoom, needRoom := line.Width*0.35, line.Width*0.63
	if line.Height >= tallCard {
		heading.Y, need.Y, need.X, need.Align, need.Size = line.Y-14, line.Y+24, line.X, screen.Start, 36
		headingRoom, needRoom = line.Width, line.Width
	}
	p.label(heading, headingRoom)
	p.label(need, needRoom)
	built, needed := shortfall.Progress(inEachCity)
	p.addBar(draw.At(line.X, need.Y+need.Size*0.8, line.Width, 14), built, needed, style.Side(side))
}

func (p *painter) addLastDraw() {
	const tile, gap = 70, 10
	placed := p.Board.Builds[p.Board.Played]
	if placed == nil || placed.Drawn == nil {
		return
	}
	p.label(
		screen.Label{
			Text: p.Sprintf("Last draw"), X: p.draw.X, Y: p.draw.Y + 14, Size: 28, Tone: screen.Muted,
			Align: screen.Start,
		},
		p.draw.Width,
	)
	for i, mark := range style.Pieces(p.Printer, placed.Drawn) {
		box := draw.At(p.draw.X+float64(i)*(tile+gap), p.draw.Y+p.draw.Height-tile, tile, tile)
		p.shape(screen.Shape{Path: box.Path(14), Fill: screen.Card})
		p.picture.Icons = append(p.picture.Icons, screen.Icon{
			Symbol: mark.Symbol, X: box.Middle().X, Y: box.Middle().Y, Size: 48, Tone: mark.Tone,
		})
	}
	p.describe(p.Sprintf("The last build was in %[1]v, from %[2]v.", placed.City, text.And(placed.Drawn)))
}

func (p *painter) addBag() {
	left := board.InBag(p.Board.Played)
	words := p.Plural(left, "%d in the bag", "%d in the bag")
	p.label(
		screen.Label{Text: words, X: p.bag.Right(), Y: p.bag.Y + 24, Size: 30, Tone: screen.Muted, Align: screen.End},
		p.bag.Width,
	)
	p.addBar(draw.At(p.bag.X, p.bag.Y+56, p.bag.Width, 18), left, board.InBag(0), screen.Accent)
	p.describe(p.Sprintf("%s.", words))
}

const (
	plateWidth, plateHeight = 204, 72
	markerRadius            = 12
)

// plateOffsets say where each city's plate stands from its marker, clear of the shots.
var plateOffsets = board.PerCity[draw.Point]{
	board.SanDiego: {
		X: -88, Y: -66,
	},
	board.Omaha:      {X: -126},
	board.Washington: {X: -50, Y: 76},
	board.London:     {X: -126, Y: 16},
	board.Warsaw: {
		X: 40, Y: 62,
	},
	board.Moscow:      {X: 128, Y: 6},
	board.Omsk:        {X: 126, Y: -4},
	board.Vladivostok: {X: 50, Y: -74},
}

func (p *painter) addCities() {
	for _, city := range board.Cities {
		p.shape(p.chart.Marker(city, markerRadius)...)
		p.addPlate(city)
		p.describe(p.Plural(p.Size(city), "%[2]v has %[1]d piece.", "%[2]v has %[1]d pieces.", city))
	}
	if attack, fought := p.Board.Ending.(moves.Attack); fought {
		p.picture.Flights = p.chart.Flights(attack, p.Board.FlightKey(), 5)
		for _, salvo := range attack.Salvos() {
			p.describe(p.Print(salvo.Description()))
		}
	} else if last := p.Board.Builds[p.Board.Played]; last != nil {
		at := p.chart.At(last.City)
		glow := screen.Shape{Path: draw.Circle(draw.Point{}, 2*markerRadius), Fill: screen.Accent, Opacity: 0.3}
		p.picture.Insets = append(p.picture.Insets, screen.Inset{
			Key: "last-build", X: at.X, Y: at.Y, Picture: screen.Picture{Shapes: []screen.Shape{glow}},
		})
	}
}

// addPlate draws a city's name over its ten spaces.
func (p *painter) addPlate(city board.City) {
	const step = 18
	at, offset, tone := p.chart.At(city), plateOffsets[city], style.Side(city.Side())
	centre := draw.Point{X: at.X + offset.X, Y: at.Y + offset.Y}
	plate := screen.Shape{
		Path: draw.Box(centre, plateWidth, plateHeight, 14), Fill: screen.Ground, Opacity: 0.85, Stroke: screen.Line,
		Width: 1,
	}
	if last := p.Board.Builds[p.Board.Played]; last != nil && last.City == city && p.Board.Ending == nil {
		plate.Stroke, plate.Width = screen.Accent, 3
	}
	p.shape(plate)
	p.label(
		screen.Label{Text: p.Print(city.Message()), X: centre.X, Y: centre.Y - 13, Size: 28, Bold: true, Tone: tone},
		plateWidth-16,
	)
	filled := make([]bool, board.Spaces)
	for i := range filled {
		filled[i] = p.Board.At(city, i+1) != nil
	}
	p.addDots(draw.Point{X: centre.X - step*(board.Spaces-1)/2, Y: centre.Y + 18}, step, filled, tone)
}
