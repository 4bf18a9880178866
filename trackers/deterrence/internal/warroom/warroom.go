// Package warroom answers "dare I strike?": whether each side's first strike
// would win, and who would win a Détente.
//
// Pieces of my own that I have not entered are never guessed. Each question is
// asked of my cities at their worst and at their best, and has an answer only
// if the two agree, or if every way of filling in those pieces does.
package warroom

import (
	"context"
	"math"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/odds"
)

// Verdict is a chance and the reason for it.
type Verdict struct {
	// Needs lists my cities whose pieces decide it. If any, there is no verdict.
	Needs  []board.City
	Chance float64 // exactly 0 or 1 only if impossible or certain
	Reason string
}

// Known reports whether there is a verdict.
func (v Verdict) Known() bool { return v.Needs == nil }

// unexplained reports whether the chance is known, and still lacks its reason.
func (v Verdict) unexplained() bool { return v.Known() && v.Reason == "" }

// Briefing is all the verdicts.
type Briefing struct {
	Strikes []Strike
	Threat  Threat
	Detente Detente
	// Opens is the build of mine that most improves my best strike, if any does.
	Opens *Advice
}

// room asks questions of one model, and remembers the answers, since many of
// the builds that it tries change nothing that matters.
type room struct {
	ctx     context.Context
	side    board.Side
	model   *odds.Model
	held    board.PerCity[[]board.Tally]
	forces  forces
	strikes map[sortie]float64
	threats map[raid]float64

	completions []forces
}

// Brief needs an analysis with a model and no problems. It fails only when ctx is cancelled.
func Brief(ctx context.Context, a *intel.Analysis) (*Briefing, error) {
	r := &room{ctx: ctx, side: a.Side, model: a.Model, held: a.Held, strikes: map[sortie]float64{}, threats: map[raid]float64{}}
	for _, city := range r.side.Cities() {
		r.forces[city] = forceOf(city, r.held[city])
	}
	r.completions = completions(r.side, r.held, len(a.Board.Missing(r.side)))
	b := &Briefing{Threat: r.threat(), Detente: r.detente(savings(a))}
	for _, city := range r.side.Cities() {
		b.Strikes = append(b.Strikes, r.strike(city))
	}
	if !a.Board.Finished() {
		r.lookAhead(b, a)
	}
	return b, ctx.Err()
}

func (r *room) ask(question odds.Question, test func(int) bool) float64 {
	if r.ctx.Err() != nil {
		return 0 // Brief throws the answers away
	}
	return r.model.Chance(question, test)
}

// judge asks for a chance at my worst and at my best. Where they differ, it
// finds the cities that make the difference, or explains that none does.
func (r *room) judge(chance func(forces) float64) Verdict {
	best, worst := r.forces, r.forces.atWorst()
	atBest, atWorst := chance(best), chance(worst)
	if same(atBest, atWorst) {
		return Verdict{Chance: atWorst}
	}
	if agreed, ok := r.unanimous(chance); ok {
		return Verdict{Chance: agreed, Reason: "It is the same whatever the pieces that you have not entered."}
	}
	var unsure, deciding []board.City
	for _, city := range r.side.Cities() {
		if best[city] == worst[city] {
			continue
		}
		unsure = append(unsure, city)
		if !same(chance(best.with(city, worst[city])), atBest) || !same(chance(worst.with(city, best[city])), atWorst) {
			deciding = append(deciding, city)
		}
	}
	if deciding == nil {
		return Verdict{Needs: unsure}
	}
	return Verdict{Needs: deciding}
}

// same allows for sums taken in another order, but not at 0 or 1.
func same(a, b float64) bool {
	return (a == 0) == (b == 0) && (a == 1) == (b == 1) && math.Abs(a-b) < 1e-12
}
