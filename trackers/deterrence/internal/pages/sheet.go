package pages

import (
	"cmp"
	"maps"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/replay"
	"hotline/trackers/deterrence/internal/rule"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const fewestRows = 4

// sheet is the cities, with a line of the war room and how near each side is to ending the game.
func (r Renderer) sheet() []screen.Block {
	switch {
	case !r.Seated():
		return append(r.cities(), r.progress(pad.SheetPage)...)
	case r.Board.Ending != nil || r.Setup.Practice.Level == trackers.Lesson:
		return r.cities()
	}
	blocks := slices.Concat(r.cities(), []screen.Block{r.summary()}, r.progress(pad.SheetPage))
	if !r.Fallback.IsZero() {
		blocks = append(blocks, r.fallback())
	}
	return blocks
}

// cities shows what the seat knows of each city.
func (r Renderer) cities() []screen.Block {
	if r.Setup.Practice.On() && r.Seated() && r.Board.Ending == nil {
		return r.practiceCities()
	}
	blocks := r.warnings()
	if r.Truth != nil {
		blocks = append(blocks, screen.Heading{Text: r.Sprintf("Markers, then the true piece")})
	}
	switch {
	case !r.Seated():
		return append(blocks, r.grid(board.Sides[0]), r.grid(board.Sides[1]))
	case r.Board.Ending != nil:
		return append(blocks, r.grid(r.Side.Enemy()))
	}
	return append(blocks, r.grid(r.Side.Enemy()), r.ownCities())
}

// grid shows a side's cities down to the last row in use, to leave room for the pad.
func (r Renderer) grid(side board.Side) screen.Grid {
	rows := fewestRows
	for _, city := range side.Cities() {
		for _, placed := range r.Board.Standing(city) {
			rows = max(rows, placed.Space)
		}
	}
	var grid screen.Grid
	for _, city := range side.Cities() {
		column := screen.Column{
			Title: r.Print(city.Message()), Subtitle: r.Print(city.Centre().ShortName()),
			Tap: screen.Open(r.pageOf(city)),
		}
		for space := 1; space <= rows; space++ {
			column.Cells = append(column.Cells, r.cell(city, space))
		}
		if r.deduces() {
			column.Footer = r.footer(city)
		}
		grid.Columns = append(grid.Columns, column)
	}
	return grid
}

func (r Renderer) cell(city board.City, space int) screen.Cell {
	placed := r.Board.At(city, space)
	if placed == nil {
		return screen.Cell{Alt: r.Sprintf("Space %[2]d of %[1]v: empty", city, space)}
	}
	markers := r.Markers(placed)
	cell := screen.Cell{
		Marks: style.Pieces(r.Printer, markers.Pieces()), Certain: markers.Only() != 0,
		Alt: r.Sprintf("%[1]v: %[2]v", placed, markers),
	}
	if markers == board.AnyPiece {
		cell.Marks, cell.Text = nil, "?"
	} else if r.deduces() {
		r.stressLikelier(&cell, placed)
	}
	if placed == r.Board.LastEntered(city.Side()) && r.Board.Ending == nil {
		cell.Outline = screen.Accent
	}
	if truth := r.Truth[placed]; truth != 0 {
		cell.Truth = new(style.Piece(r.Printer, truth))
		cell.Alt = r.Sprintf("%[1]v: %[2]v; really %[3]v", placed, markers, truth.One())
		if !markers.Has(truth) {
			cell.Outline = screen.Bad
		}
	}
	return cell
}

// stressLikelier puts a cell's likeliest piece first, and shrinks those that are clearly less likely.
func (r Renderer) stressLikelier(cell *screen.Cell, placed *replay.PlacedPiece) {
	const clearly = 1.5 // times as likely
	pieces, chances := r.Markers(placed).Pieces(), r.Chances(placed)
	slices.SortStableFunc(pieces, func(a, b board.Piece) int { return cmp.Compare(chances[b], chances[a]) })
	minor := func(piece board.Piece) bool { return chances[pieces[0]] > clearly*chances[piece] }
	if !slices.ContainsFunc(pieces, minor) {
		return
	}
	cell.Marks = style.Pieces(r.Printer, pieces)
	for i, piece := range pieces {
		cell.Marks[i].Minor = minor(piece)
	}
	cell.Alt = r.Sprintf("%[1]v: %[2]v, likeliest %[3]v", placed, r.Markers(placed), pieces[0].One())
}

func (r Renderer) footer(city board.City) []string {
	report, strongest := r.Report(city), 0
	for _, strength := range report.Targets {
		strongest = max(strongest, strength)
	}
	strike := r.Sprintf("cannot attack")
	if strongest > 0 {
		strike = r.Sprintf("fires up to %d", strongest)
	} else if r.OneBuildAway(city) {
		strike = r.Sprintf("one build away")
	}
	return []string{strike, r.Sprintf("defence %v", report.Defence)}
}

// summary is the war room's worst warning, in one line.
func (r Renderer) summary() screen.List {
	row := screen.Row{Text: r.Sprintf("Tap a city to read or mark it"), Detail: r.bag(), Rule: rule.Sheet}
	if r.Setup.Practice.On() {
		row.Text = r.Sprintf("Tap a city to read it")
	}
	if !r.deduces() {
		return screen.List{Rows: []screen.Row{row}}
	}
	reached, near := map[board.City]int{}, false
	for _, city := range r.Side.Enemy().Cities() {
		maps.Copy(reached, r.Report(city).Targets)
		near = near || r.OneBuildAway(city)
	}
	row.Tap = screen.Open(pad.WarPage)
	switch {
	case len(reached) == 0 && !near:
		row.Text = r.Sprintf("No city of theirs can attack yet")
	case r.Verdicts == nil:
		row.Text = r.Sprintf("Working out the chances…")
	case !r.Verdicts.Threat.Known():
		row.Text = r.Sprintf("Their attack may win")
		row.Detail = r.Sprintf("To tell, Hotline needs your pieces in %v.", text.And(r.Verdicts.Threat.Needs))
	case r.Verdicts.Threat.Chance > 0 || r.Verdicts.Threat.Worsening != nil:
		threat := r.threatVerdict()
		row.Text = threat.note.Title
		row.Detail = cmp.Or(threat.caveat, threat.note.Detail)
		row.Trail = threat.note.Verdict
		row.Tone = threat.note.Tone
		if routes := r.Verdicts.Threat.Routes; len(routes) == 1 {
			row.Text = r.Sprintf("%[1]v may beat %[2]v", routes[0].From, routes[0].To)
			row.Detail = cmp.Or(threat.caveat, r.bag())
			row.Trail = r.Print(r.Odds(r.Verdicts.Threat.Chance))
		}
	case len(reached) > 0:
		row.Text = r.Sprintf("They may be aiming at %v", text.Or(targetsOf(reached)))
	default:
		row.Text, row.Trail, row.Tone = r.Sprintf("Their attack"), r.Sprintf("Cannot win"), screen.Good
	}
	return screen.List{Rows: []screen.Row{row}}
}

func targetsOf(strengths map[board.City]int) []board.City {
	var targets []board.City
	for _, city := range board.Cities {
		if strengths[city] > 0 {
			targets = append(targets, city)
		}
	}
	return targets
}

// needsPage is the page under either tab that spells out what the progress cards show.
const needsPage = "needs"

// progress shows how near each side is to being allowed an attack or a Détente.
func (r Renderer) progress(tab string) []screen.Block {
	var cards []screen.Block
	for _, side := range board.Sides {
		card := screen.Standing{
			Title: r.Setup.Names.Short(trackers.Seat(side)), Tone: style.Side(side),
			Unit:   r.Plural(r.Board.TokensOf(side), "%d counter-spy", "%d counter-spies"),
			Meters: r.meters(side),
			Active: r.Setup.Guided() && r.Phase().Side() == side,
			Tap:    screen.Open(tab + "/" + needsPage),
		}
		if person := style.Person(r.Setup, side); person != "" {
			card.Badges = []string{person}
		}
		cards = append(cards, card)
	}
	return cards
}

func (r Renderer) meters(side board.Side) []screen.Meter {
	attack, detente, unsure := r.AttackShortfall(side), r.DetenteShortfall(side), r.uncounted(side)
	return []screen.Meter{
		piecesMeter(r.Sprintf("Attack: %v", attack.ToGo(unsure)), attack, board.PiecesToAttack),
		{
			Label: r.Sprintf("Treaties"), Value: min(r.Board.TreatiesOf(side), board.MaxTreaties),
			Max: board.MaxTreaties, Dots: true,
		},
		piecesMeter(r.Sprintf("Détente: %v", detente.ToGo(unsure)), detente, board.PiecesForDetente),
	}
}

func piecesMeter(label string, shortfall deduce.Shortfall, inEachCity int) screen.Meter {
	built, needed := shortfall.Progress(inEachCity)
	return screen.Meter{Label: label, Value: built, Max: needed}
}
