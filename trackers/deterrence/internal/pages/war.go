package pages

import (
	"fmt"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/warroom"
	"hotline/trackers/deterrence/internal/words"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

func (b Book) war() []screen.Block {
	blocks := append(b.doubts(), b.ring())
	switch {
	case b.Board.Ending != nil:
		return blocks
	case !b.Seated() || b.doubtful():
	case b.Level == intel.Sheet:
		blocks = append(blocks, screen.Note{
			Title: "The table chose the plain sheet", Rule: look.Rule("help"),
			Detail: "For verdicts, change Help on the Table tab. Both players see the choice.",
		})
	case b.Briefing == nil:
		blocks = append(blocks, screen.Note{Title: "Weighing every arrangement…", Tone: screen.Muted, Rule: look.Rule("deductions")})
	default:
		blocks = append(blocks, b.verdicts()...)
	}
	return append(blocks, b.standings()...)
}

func (b Book) verdicts() []screen.Block {
	var blocks []screen.Block
	if needed := b.needed(0); needed != nil {
		blocks = append(blocks, b.askFor("Some verdicts need your pieces in", needed))
	}
	// A player who skips their own turns may have built since the last entry.
	next := b.Board.Played + 1
	if !b.Board.Finished() && slices.Contains(b.Board.Missing(b.Side), next-2) && blocks == nil {
		blocks = append(blocks, screen.Note{
			Title: fmt.Sprintf("Built in turn %d? Update that city first", next), Tone: screen.Accent, Buttons: b.ownButtons(),
		})
	}
	hopeful, hopeless := b.strikeNotes()
	blocks = append(blocks, hopeful...)
	if threat := b.Briefing.Threat; threat.Known() {
		blocks = append(blocks, b.threatNote(threat))
	}
	blocks = append(blocks, hopeless...)
	if opens := b.Briefing.Opens; opens != nil {
		blocks = append(blocks, opening(*opens))
	}
	if detente := b.Briefing.Detente; detente.Known() {
		note := verdictNote("Détente", detente.Verdict, "detente")
		note.Lines = slices.Concat(saving(detente.Betters), b.ownGate(b.DetenteGate(b.Side)))
		blocks = append(blocks, note)
	}
	if b.Fallback != "" {
		blocks = append(blocks, b.fallback())
	}
	return append(blocks, b.basis())
}

// needed lists the player's cities that some verdict waits for, bar one.
func (b Book) needed(except board.City) []board.City {
	if b.Briefing == nil {
		return nil
	}
	needs := slices.Concat(b.Briefing.Threat.Needs, b.Briefing.Detente.Needs)
	for _, strike := range b.Briefing.Strikes {
		needs = append(needs, strike.Needs...)
	}
	var cities []board.City
	for _, city := range b.Side.Cities() {
		if city != except && slices.Contains(needs, city) {
			cities = append(cities, city)
		}
	}
	return cities
}

func (b Book) askFor(lead string, cities []board.City) screen.Note {
	note := screen.Note{Title: lead + " " + english.And(cities), Tone: screen.Accent, Rule: look.Rule("deductions")}
	var waiting []string
	for _, strike := range b.Briefing.Strikes {
		if !strike.Known() {
			waiting = append(waiting, fmt.Sprint("a strike from ", strike.From))
		}
	}
	if len(waiting) > 1 {
		waiting = []string{"your strikes"}
	}
	if !b.Briefing.Threat.Known() {
		waiting = append(waiting, "their first strike")
	}
	if !b.Briefing.Detente.Known() {
		waiting = append(waiting, "Détente")
	}
	note.Detail = "Until then, nothing is said of " + english.Or(waiting) + "."
	note.Buttons = b.cityButtons(cities)
	return note
}

// verdictNote is for a thing that the player hopes to win.
func verdictNote(title string, verdict warroom.Verdict, rule string) screen.Note {
	note := screen.Note{Title: title, Detail: verdict.Reason, Rule: look.Rule(rule)}
	switch verdict.Chance {
	case 1:
		note.Verdict, note.Tone = "Wins for certain", screen.Good
	case 0:
		note.Verdict, note.Tone = "Cannot win", screen.Muted
	default:
		note.Verdict, note.Tone, note.Rule = "May win, "+words.Percent(verdict.Chance), screen.Accent, look.Rule("chances")
	}
	return note
}

// strikeNotes gives each strike that may win a note, and the rest one between them.
func (b Book) strikeNotes() (hopeful, hopeless []screen.Block) {
	var cities []board.City
	var reasons []string
	for _, strike := range b.Briefing.Strikes {
		switch {
		case !strike.Known():
		case strike.Chance == 0:
			cities, reasons = append(cities, strike.From), append(reasons, strike.Reason)
		default:
			title := fmt.Sprint("Strike from ", strike.From)
			if strike.Shot.Target != 0 {
				title += fmt.Sprint(" on ", strike.Shot.Target)
			}
			note := verdictNote(title, strike.Verdict, "result")
			note.Lines = b.ownGate(b.AttackGate(b.Side))
			hopeful = append(hopeful, note)
		}
	}
	if cities != nil {
		title := "Strike from " + english.Or(cities)
		if len(cities) == len(b.Briefing.Strikes) {
			title = "Your first strike"
		}
		hopeless = append(hopeless, verdictNote(title, warroom.Verdict{Reason: sentences(reasons...)}, "attack"))
	}
	return hopeful, hopeless
}

func opening(opens warroom.Advice) screen.Note {
	effect := fmt.Sprintf("give a strike from %s a chance of %s", opens.From, words.Percent(opens.Chance))
	if opens.Chance == 1 {
		effect = fmt.Sprintf("make a strike from %s win for certain", opens.From)
	}
	return screen.Note{Title: "Build " + opens.String(), Detail: "As their cities stand, it would " + effect + ".", Rule: look.Rule("attack-timing")}
}

func saving(betters *warroom.Advice) []string {
	switch {
	case betters == nil:
		return nil
	case betters.Chance == 1:
		return []string{fmt.Sprintf("As their cities stand, %s would make it certain.", betters)}
	default:
		return []string{fmt.Sprintf("As their cities stand, %s would raise it to %s.", betters, words.Percent(betters.Chance))}
	}
}

func (b Book) ownGate(gate intel.Gate) []string {
	switch {
	case gate.Open():
		return nil
	case b.uncounted(b.Side):
		return []string{"By the turns recorded, you need " + gate.Lacking() + "."}
	default:
		return []string{"Not allowed yet: you need " + gate.Lacking() + "."}
	}
}

// basis says what the verdicts rest on, and leads to the player's own pieces.
func (b Book) basis() screen.Note {
	note := screen.Note{Title: "Your pieces", Rule: look.Rule("chances"), Detail: fmt.Sprintf("The verdicts use %s, and your pieces as they were at set-up.", b.Used)}
	if played := b.Board.Played; played > 0 {
		note.Detail = fmt.Sprintf("The verdicts use %s, and your pieces as they were after turn %d.", b.Used, played)
	}
	note.Buttons = b.ownButtons()
	return note
}

func (b Book) ownButtons() []screen.Button {
	cities := b.Side.Cities()
	return b.cityButtons(cities[:])
}

func (b Book) cityButtons(cities []board.City) []screen.Button {
	var buttons []screen.Button
	for _, city := range cities {
		buttons = append(buttons, screen.Button{Label: city.String(), Tap: screen.Open(b.pageOf(city))})
	}
	return buttons
}
