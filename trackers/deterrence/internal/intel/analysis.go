package intel

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/odds"
	"hotline/trackers/internal/english"
)

// Analysis is a dossier and what follows from it.
type Analysis struct {
	*Dossier
	// Used is the level that the answers come from. Fallback says why it is
	// not the one chosen.
	Used     Level
	Fallback string
	Problems []Problem
	// Model is nil on a plain sheet, and when the notes fit no arrangement.
	Model *odds.Model
	// Held is the Holdings of each of the side's cities, after Analyse.
	Held board.PerCity[[]board.Tally]

	chances map[*history.Lot]board.PerPiece[float64]
}

// Glance deduces what is always quick: all but the count of the bag.
func (d *Dossier) Glance() *Analysis {
	a := &Analysis{Dossier: d, Used: Sheet, Problems: d.Problems()}
	if !d.Seated() || d.Level == Sheet {
		return a
	}
	a.Used = Deductions
	if d.Level == Counting {
		_, a.Fallback = d.bag()
	}
	if d.enemyProblems == nil {
		if err := a.solve(context.Background(), nil); err != nil {
			a.Problems = append(a.Problems, d.dealProblem())
		}
	}
	return a
}

// Analyse goes on from a glance to the level chosen. It fails only when ctx is cancelled.
func (a Analysis) Analyse(ctx context.Context) (*Analysis, error) {
	if a.Model == nil {
		return &a, nil
	}
	a.Problems = slices.Clone(a.Problems)
	for _, city := range a.Side.Cities() {
		if a.Held[city] = a.Holdings(city); len(a.Held[city]) == 0 {
			a.Problems = append(a.Problems, a.holdingsProblem(city))
		}
	}
	if a.Level != Counting || a.Fallback != "" || len(a.Problems) > 0 {
		return &a, ctx.Err()
	}
	bag, _ := a.bag()
	err := a.solve(ctx, bag)
	switch miscount, miscounted := errors.AsType[odds.BagError](err); {
	case err == nil:
		a.Used = Counting
	case errors.Is(err, odds.ErrTooLarge):
		a.Fallback = a.tooLarge()
	case miscounted && a.maybeSixAlike(miscount.Draw):
		a.Fallback = sixAlike
	case miscounted:
		a.Problems = append(a.Problems, a.bagProblem(miscount))
		a.Fallback = Miscounted
	}
	return &a, ctx.Err()
}

func (a *Analysis) solve(ctx context.Context, bag *odds.Bag) error {
	var lots []*history.Lot
	var unknowns []odds.Unknown
	for _, lot := range a.Board.Lots {
		if lot.City.Side() == a.Side {
			continue
		}
		unknown := odds.Unknown{City: lot.City, Turn: lot.Turn, Dealt: lot.Origin == history.Dealt, Weights: a.clues[lot].weights}
		if lot.Standing() {
			unknown.Space = lot.Space
		}
		lots, unknowns = append(lots, lot), append(unknowns, unknown)
	}
	model, err := odds.Solve(ctx, a.Side.Enemy(), unknowns, bag)
	if err != nil {
		return err
	}
	a.Model, a.chances = model, map[*history.Lot]board.PerPiece[float64]{}
	for i, chances := range model.Chances() {
		a.chances[lots[i]] = chances
	}
	return nil
}

func (d *Dossier) dealProblem() Problem {
	var problem Problem
	var piece board.Piece
	spaces := d.Board.Dealt(d.Side.Enemy())
	for _, lot := range spaces {
		piece = d.clues[lot].Markers().Only()
		problem.Entries = append(problem.Entries, d.clues[lot].entries...)
	}
	problem.Text = fmt.Sprintf("Treaties and markers make each of %s %s, but the deal has only %d.", english.And(spaces), piece.One(), board.DealtOfEach)
	return problem
}

func (d *Dossier) bagProblem(miscount odds.BagError) Problem {
	draw := miscount.Draw
	problem := Problem{Text: english.Capitalised(miscount.Error()) + ". That draw, or an earlier entry, is wrong."}
	if !draw.PutBack {
		problem.Entries = []string{d.Board.Builds[draw.Turn].Entry}
		return problem
	}
	for _, redraw := range d.Board.Redraws[draw.Turn] {
		problem.Entries = append(problem.Entries, redraw.Entry)
	}
	return problem
}

// Chances is how likely an enemy lot is to be each piece. It needs a Model.
func (a *Analysis) Chances(lot *history.Lot) board.PerPiece[float64] { return a.chances[lot] }

// Markers are the pieces that an enemy lot may be.
func (a *Analysis) Markers(lot *history.Lot) board.Set {
	if a.Model == nil {
		return a.clues[lot].Markers()
	}
	return Clue{weights: a.chances[lot]}.Markers()
}

// Why explains an enemy lot's markers.
func (a *Analysis) Why(lot *history.Lot) string {
	clue := a.clues[lot]
	ruledOut := clue.Markers() &^ a.Markers(lot)
	switch {
	case ruledOut == 0:
		return clue.Why
	case lot.Origin == history.Dealt && a.dealtElsewhere(lot, ruledOut) == board.DealtOfEach:
		return fmt.Sprintf("The other three cities were each dealt %s, and the deal has no fourth.", ruledOut)
	default:
		return fmt.Sprintf("%s The draws seen from the bag rule out %s.", clue.Why, ruledOut)
	}
}

func (a *Analysis) dealtElsewhere(lot *history.Lot, piece board.Set) int {
	count := 0
	for _, other := range a.Board.Dealt(lot.City.Side()) {
		if other != lot && a.clues[other].Markers() == piece {
			count++
		}
	}
	return count
}
