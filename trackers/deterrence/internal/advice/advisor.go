package advice

import (
	"context"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/planner"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Advisor has the advice for whatever a side may draw. It is worked out before the draw,
// so that the pad answers at once, and in the same time whatever it says.
type Advisor struct {
	optional Wording
	builds   map[board.Tally]Wording
	// lacking says why there is no advice.
	lacking error
}

// Prepare plans a side's turn. If ctx is cancelled, the advice is worthless.
func Prepare(ctx context.Context, a *deduce.Analysis) *Advisor {
	p, err := planner.New(a, planner.Hard)
	if err != nil {
		return &Advisor{lacking: err}
	}
	advisor := &Advisor{optional: OnOptional(p, p.Optional(ctx)), builds: map[board.Tally]Wording{}}
	for i, first := range board.Pieces {
		for j, second := range board.Pieces[i:] {
			for _, third := range board.Pieces[i+j:] {
				build, err := p.Build(ctx, planner.Draw{first, second, third})
				if advisor.lacking = err; err != nil {
					return advisor
				}
				advisor.builds[board.TallyOf(first, second, third)] = OnBuild(p, build)
			}
		}
	}
	return advisor
}

// Peek is the advice on a draw or, with no pieces drawn, on the phases before it. The Advisor is nil until it is ready.
func (a *Advisor) Peek(p *text.Printer, drawn []board.Piece) *screen.Peek {
	peek := &screen.Peek{Label: p.Sprintf("Advice"), Title: p.Sprintf("Working out the chances…")}
	if len(drawn) > 0 {
		peek.Label = p.Sprintf("Advice on this draw")
	}
	if len(drawn)%board.DrawSize != 0 {
		peek.Title = p.Sprintf("Tap the rest of the draw")
		return peek
	}
	if a == nil {
		return peek
	}
	said := a.optional
	if len(drawn) > 0 {
		said = a.builds[board.TallyOf(drawn...)]
	}
	if said.Move.IsZero() {
		peek.Title, peek.Lines = p.Sprintf("No advice"), []string{p.Sprintf("%s.", text.Capitalize(p.Error(a.lacking)))}
		return peek
	}
	peek.Title, peek.Lines, peek.Picture = p.Print(said.Move), said.Lines(p), said.picture(p)
	return peek
}
