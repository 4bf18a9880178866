// Package pages turns what one seat knows into blocks, the display, remarks for the log and the recap.
package pages

import (
	"slices"
	"strconv"

	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/lesson"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const changesShown = 3

// page is what one seat knows, and the language to show it in.
type page struct {
	replay.Knowledge
	p *text.Printer
}

// Ledger is the game's page.
func Ledger(p *text.Printer, known replay.Knowledge) []screen.Block {
	g := page{known, p}
	if g.AwaitsTotal() && !g.Revealed {
		return []screen.Block{g.latest()} // The pad for the total leaves no room for a picture.
	}
	return append(g.play(), g.totals()...)
}

// Spread is the same page in two columns.
func Spread(p *text.Printer, known replay.Knowledge) (left, right []screen.Block) {
	g := page{known, p}
	if g.AnyRevealed() || len(g.Seats) > 4 {
		return g.play(), g.totals()
	}
	return g.play(), []screen.Block{draw.Players(g.cards(g.Story), phoneWidth, 19.5)} // A few players get large cards.
}

// play is what is going on. A shot comes first, so that all that depends on its
// spin is after the wheel, where the front ends hide it until the needle stops.
func (g page) play() []screen.Block {
	var shot, own []screen.Block
	if g.Own.Entered && !g.Shows(g.Seat) {
		own = []screen.Block{g.ownPopulation()}
	}
	switch {
	case g.spun():
		shot = []screen.Block{g.spin()}
	case len(g.Incoming) > 0:
		return slices.Concat([]screen.Block{g.incoming()}, own, g.lasting())
	}
	blocks := slices.Concat(shot, own, []screen.Block{g.latest()}, g.lasting())
	switch learning := g.Guided && g.Seat != trackers.Nobody && g.TurnsTaken[g.Seat] < board.LearningTurns; {
	case g.Over():
		return append(blocks, g.ending())
	case learning && shot == nil && !g.AnyRevealed() && !g.IsOut(g.Seat):
		return append(blocks, lesson.Placemat(g.p))
	}
	return blocks
}

// totals shows the players, with the populations that everyone may see.
func (g page) totals() []screen.Block {
	if g.AnyRevealed() {
		return g.revealed()
	}
	return []screen.Block{g.roster()}
}

func (g page) ownPopulation() screen.Secret {
	// The unit stays in sight while the value is covered, so it must not agree with the number.
	secret := screen.Secret{
		Label: g.p.Sprintf("Your people"), Value: strconv.Itoa(g.Own.Millions), Unit: g.p.Sprintf("million"),
	}
	changes := g.Own.Changes
	for _, change := range slices.Backward(changes[max(len(changes)-changesShown, 0):]) {
		secret.Lines = append(secret.Lines, text.Signed(change.Millions)+" · "+g.p.Print(change.Cause))
	}
	return secret
}

// latest says what came of the last public entry, or how to begin if there is none.
func (g page) latest() screen.Note {
	latest := g.Latest()
	switch {
	case g.Unconfirmed != trackers.Nobody:
		return screen.Note{
			Title: g.p.Sprintf("%s must confirm their total before anyone wins", g.Names.Of(g.Unconfirmed)),
			Rule:  rule.Winning, Banner: true,
		}
	case g.AwaitsTotal() && !g.OwesOldTotal() && latest.Result.Rule == "":
		return screen.Note{
			Title: g.p.Sprintf("Count your people"), Rule: rule.Population,
			Detail: g.p.Sprintf("Enter the population cards that you are dealt, then put them back in the box."),
		}
	case g.Turn.Opening && latest.Result.Rule == "":
		return screen.Note{
			Title: g.p.Sprintf("The opening round"), Rule: rule.Opening,
			Detail: g.p.Sprintf("Each in turn plays the Secrets in their hand. Then all lay two cards face down."),
		}
	case latest.Result.Rule == "":
		return screen.Note{
			Title: stageName(g.p, board.Stage{Retaliation: len(g.Retaliating) > 0}, g.Names.Of(g.Active())),
			Rule:  rule.Turn, Banner: true,
		}
	}
	result := latest.Result
	note := screen.Note{
		Title: g.p.Print(result.Headline), Detail: g.p.Print(result.Detail), Lines: consequences(g.p, latest),
		Rule: result.Rule, Banner: !g.Over(),
	}
	if len(latest.Eliminated) > 0 {
		note.Tone = screen.Bad
	}
	return note
}
