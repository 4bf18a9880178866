package planner

import (
	"context"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/playout"
	"hotline/trackers/text"
)

// Draw is the three pieces drawn for a build.
type Draw = [board.DrawSize]board.Piece

// Build is the advice on one draw.
type Build struct {
	// Choices has every piece of the draw in every city with room, the best first.
	Choices []Choice
	// Show is the reject to show for a counter-espionage token, if one is worth spending.
	Show board.Piece
	// Redraw is set if three alike are better put back.
	Redraw bool
}

// tokenWorth is the gain in the chance of winning for which a token is spent at once.
const tokenWorth = 0.005

// Build advises on the side's next build. If ctx is cancelled, the advice is worthless.
func (p *Planner) Build(ctx context.Context, drawn Draw) (Build, error) {
	switch next := p.Board.Played + 1; {
	case next > board.LastTurn:
		return Build{}, text.Errorf("the bag has run out for good")
	case board.Builder(next) != p.Side:
		return Build{}, text.Errorf("your sheet lacks turn %[1]d, in which the %[2]v builds first", next, p.Side.Enemy())
	}
	build := Build{Choices: p.rankBuilds(ctx, drawn)}
	if len(build.Choices) == 0 {
		return Build{}, text.Errorf("all your cities are full")
	}
	if p.PlaysOut() {
		build.Show = p.show(ctx, drawn, build.Choices[0].Move)
		build.Redraw = board.SetOf(drawn[:]...).Only() != 0 && p.freshDraw(ctx) > build.Choices[0].Rating
	}
	return build, nil
}

func (p *Planner) buildPhase() board.Phase {
	if p.Side == board.USA {
		return board.USABuild
	}
	return board.USSRBuild
}

func (p *Planner) rankBuilds(ctx context.Context, drawn Draw) []Choice {
	g := p.start(0, p.buildPhase())
	g.Drawn = drawn
	if moves := g.AppendMoves(nil); moves != nil {
		return p.rank(ctx, g.Phase, drawn, moves)
	}
	return nil
}

// show tries the build with each reject as the one that stays hidden. Left to themselves,
// the enemy would see the right one half of the time.
func (p *Planner) show(ctx context.Context, drawn Draw, build playout.Move) board.Piece {
	slices.Sort(drawn[:]) // The order of a draw must not break a tie.
	rejects := playout.Rejects(drawn, build.Piece)
	if rejects[0] == rejects[1] || p.Board.TokensOf(p.Side) == 0 || p.Board.Counters[p.Board.Played+1] {
		return 0
	}
	var hiding [2]float64
	for i, reject := range rejects {
		build.Decoy = reject
		hiding[i] = p.playOut(ctx, trial{p.buildPhase(), build})
	}
	switch gain := (hiding[0] - hiding[1]) / 2; {
	case gain > tokenWorth:
		return rejects[1]
	case gain < -tokenWorth:
		return rejects[0]
	}
	return 0
}

// freshDraw is the mean rating of the best build from a new draw.
func (p *Planner) freshDraw(ctx context.Context) float64 {
	total := 0.0
	for n := range p.worlds {
		g := p.start(n, p.buildPhase())
		if board.InBag(g.Played) == board.DrawSize {
			g.Bag.Refill()
		}
		g.Draw(0)
		if choices := p.rankBuilds(ctx, g.Drawn); choices != nil {
			total += choices[0].Rating
		}
	}
	return total / float64(len(p.worlds))
}
