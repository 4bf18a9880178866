package pages

import (
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/rule"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func (r Renderer) war() []screen.Block {
	if r.Board.Ending != nil {
		return r.warnings()
	}
	return slices.Concat(r.warnings(), r.warRoom(), r.progress(pad.WarPage))
}

// warRoom is the map, with the verdicts under it.
func (r Renderer) warRoom() []screen.Block {
	blocks := []screen.Block{r.warMap()}
	switch {
	case !r.Seated() || r.Unreliable():
		return blocks
	case r.Level == deduce.Sheet:
		return append(blocks, screen.Note{
			Title: r.Sprintf("The table chose the plain sheet"), Rule: rule.Help,
			Detail: r.Sprintf("For verdicts, change Help on the Table tab. Both players see the choice."),
		})
	case r.Verdicts == nil:
		return append(blocks, screen.Note{
			Title: r.Sprintf("Working out the chances…"), Tone: screen.Muted, Rule: rule.Deductions,
		})
	}
	return slices.Concat(blocks, []screen.Block{r.verdictList()}, r.requests(), r.trials(), []screen.Block{r.basis()})
}

// trials offers to try a move out.
func (r Renderer) trials() []screen.Block {
	if r.Board.Finished() || r.verdicts() == nil {
		return nil
	}
	return []screen.Block{screen.Tiles{Tiles: []screen.Button{
		{Label: r.Sprintf("Try a build"), Tap: screen.Open(pad.TrialPage(deduce.Trial{}))},
		{Label: r.Sprintf("Try a treaty"), Tap: screen.Open(pad.TrialPage(deduce.Trial{Treaty: true}))},
	}}}
}

// requests asks for the entries that would make the verdicts whole.
func (r Renderer) requests() []screen.Block {
	var blocks []screen.Block
	if needed := r.needed(0); needed != nil {
		blocks = append(blocks, r.askFor(r.Sprintf("Some verdicts need your pieces in %v", text.And(needed)), needed))
	}
	// A player who skips their own turns may have built since the last entry.
	next := r.Board.Played + 1
	if board.Builder(next) == r.Side && r.Board.NextMayBeUnrecorded() && blocks == nil {
		blocks = append(blocks, screen.Note{
			Title: r.Sprintf("Built in turn %d? Update that city first", next), Tone: screen.Accent,
			Buttons: r.ownButtons(),
		})
	}
	if !r.Fallback.IsZero() {
		blocks = append(blocks, r.fallback())
	}
	return blocks
}

// needed lists the player's cities whose pieces some verdict depends on, leaving one city out.
func (r Renderer) needed(except board.City) []board.City {
	if r.Verdicts == nil {
		return nil
	}
	needs := slices.Concat(r.Verdicts.Threat.Needs, r.Verdicts.Detente.Needs)
	for _, strike := range r.Verdicts.Strikes {
		needs = append(needs, strike.Needs...)
	}
	var cities []board.City
	for _, city := range r.Side.Cities() {
		if city != except && slices.Contains(needs, city) {
			cities = append(cities, city)
		}
	}
	return cities
}

func (r Renderer) askFor(title string, cities []board.City) screen.Note {
	note := screen.Note{Title: title, Tone: screen.Accent, Rule: rule.Deductions}
	var waiting []text.Message
	for _, strike := range r.Verdicts.Strikes {
		if !strike.Known() {
			waiting = append(waiting, text.New("an attack from %v", strike.From))
		}
	}
	if len(waiting) > 1 {
		waiting = []text.Message{text.New("your attacks")}
	}
	if !r.Verdicts.Threat.Known() {
		waiting = append(waiting, text.New("their attack"))
	}
	if !r.Verdicts.Detente.Known() {
		waiting = append(waiting, text.New("Détente"))
	}
	note.Detail = r.Sprintf("Without them, Hotline cannot judge %v.", text.Or(waiting))
	note.Buttons = r.cityButtons(cities)
	return note
}

// basis says what the verdicts are based on, with a button for each of the player's cities.
func (r Renderer) basis() screen.Note {
	note := screen.Note{
		Title: r.Sprintf("Your pieces"), Rule: rule.Chances,
		Detail: r.Sprintf("The verdicts use %v, and your pieces as they were at set-up.", r.Used),
	}
	if played := r.Board.Played; played > 0 {
		note.Detail = r.Sprintf(
			"The verdicts use %[1]v, and your pieces as they were after turn %[2]d.", r.Used, played,
		)
	}
	if note.Buttons = r.ownButtons(); r.Level == deduce.Advice {
		note.Rule = rule.Advice
	}
	return note
}

func (r Renderer) ownButtons() []screen.Button {
	cities := r.Side.Cities()
	return r.cityButtons(cities[:])
}

func (r Renderer) cityButtons(cities []board.City) []screen.Button {
	var buttons []screen.Button
	for _, city := range cities {
		buttons = append(buttons, screen.Button{Label: r.Print(city.Message()), Tap: screen.Open(r.pageOf(city))})
	}
	return buttons
}
