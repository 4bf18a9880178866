package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"hotline/trackers/deterrence/internal/arena"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/motive"
	"hotline/trackers/deterrence/internal/planner"
	"hotline/trackers/deterrence/internal/playout"
)

const (
	fittedStyles = 15
	// randomShare is set aside for the enemy who keeps pieces at random.
	randomShare           = 0.2
	fittedGames, fitSteps = 3000, 250
	fitParts              = 4
)

// decision is one piece kept from a draw, with what bore on it.
type decision struct {
	traits  motive.Traits
	kept    board.Piece
	rejects [2]board.Piece
}

// fit finds the styles under which the made-up players' decisions are likeliest. Each player keeps
// one style for a game, but the fit is not told which.
func fit() ([]motive.Style, error) {
	games, err := arena.Each(fittedGames, playersOf)
	if err != nil {
		return nil, err
	}
	players := slices.Concat(games...)
	log.Printf("fitting to %d players", len(players))

	// While they are being fitted, the shares are logarithms.
	styles, random := make([]motive.Style, fittedStyles), rand.New(rand.NewPCG(1, 1))
	for i := range styles {
		for piece := range styles[i].Likings {
			styles[i].Likings[piece][0] = random.NormFloat64()
		}
	}
	c := newClimber(&styles)
	for step := range fitSteps {
		parts, _ := arena.Each(fitParts, func(part int) (*[]motive.Style, error) { // No job fails.
			return gradientOf(styles, players[part*len(players)/fitParts:(part+1)*len(players)/fitParts]), nil
		})
		climb(c, parts, 0.15*(1.05-float64(step)/fitSteps), 1)
	}
	for i, share := range sharesOf(styles) {
		styles[i].Share = max(share*(1-randomShare), 0.01)
	}
	return append([]motive.Style{{Share: randomShare}}, styles...), nil
}

// entrant makes up a player: a habit, one that plays its choices out by a habit, or Hotline's own planner.
func entrant(random *rand.Rand) arena.Entrant {
	level := planner.Level{Player: arena.NewHabit(random), Worlds: 1}
	switch kind := random.Float64(); {
	case kind < 0.2:
		level.Worlds, level.Playouts = 60, 60
	case kind < 0.3:
		level = planner.Level{Player: playout.Trained(), Worlds: 150, Playouts: 150}
	case kind < 0.36:
		level = planner.Normal
	case kind < 0.39:
		level = planner.Easy
	}
	return arena.Amateur(level)
}

// playersOf plays a game, and returns each side's decisions as they would be seen at some turn of it.
func playersOf(seed int) ([][]decision, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 2))
	g, err := arena.Play(uint64(seed), entrant(random), entrant(random), seed%3 == 0)
	if err != nil {
		return nil, err
	}
	last := len(g.Cities) - 1
	b := history.Replay(g.First, history.Until(g.Entries, last-random.IntN(last/3))).Board
	kindOf := func(placed *history.PlacedPiece) board.Piece {
		return g.Cities[placed.Turn][placed.City][placed.Space-1]
	}
	players := make([][]decision, len(board.Sides))
	for turn, built := range b.Builds {
		if built == nil || built.Candidates.Only() != 0 {
			continue
		}
		var earlier board.Tally
		for _, placed := range b.StandingAt(built.City, built.Placed) {
			if placed.Standing() {
				earlier = earlier.Plus(kindOf(placed))
			}
		}
		players[turn%2] = append(players[turn%2], decision{
			motive.SituationOf(b, built).Traits(earlier), kindOf(built), playout.Rejects(planner.Draw(built.Drawn), kindOf(built)),
		})
	}
	return players, nil
}

func sharesOf(styles []motive.Style) []float64 {
	shares := make([]float64, len(styles))
	for i := range styles {
		shares[i] = styles[i].Share
	}
	softmax(shares)
	return shares
}

// gradientOf is the gradient of the logarithm of the likelihood of the players' decisions.
func gradientOf(styles []motive.Style, players [][]decision) *[]motive.Style {
	gradient, shares := make([]motive.Style, len(styles)), sharesOf(styles)
	for _, decisions := range players {
		belief, keeps := make([]float64, len(styles)), make([][][board.DrawSize]float64, len(styles))
		for i := range styles {
			belief[i] = math.Log(shares[i])
			for _, d := range decisions {
				appeal, a, b := styles[i].Appeal(&d.traits), d.rejects[0], d.rejects[1]
				chances := [...]float64{appeal.Keeps(d.kept, a, b), appeal.Keeps(a, d.kept, b), appeal.Keeps(b, d.kept, a)}
				keeps[i], belief[i] = append(keeps[i], chances), belief[i]+math.Log(chances[0])
			}
		}
		softmax(belief)
		for i := range styles {
			gradient[i].Share += belief[i] - shares[i]
			for j := 0; j < len(decisions) && belief[i] > 0.001; j++ {
				decisions[j].addTo(&gradient[i], keeps[i][j], belief[i])
			}
		}
	}
	return &gradient
}

// addTo adds the decision's part of one style's gradient, given that style's chance of keeping each drawn piece.
func (d *decision) addTo(gradient *motive.Style, keeps [board.DrawSize]float64, belief float64) {
	drawn := [...]board.Piece{d.kept, d.rejects[0], d.rejects[1]}
	keeps[0]--
	for i, piece := range drawn {
		slope := -belief * keeps[i]
		for trait, value := range &d.traits {
			gradient.Likings[piece-1][trait] += slope * value
		}
		if board.TallyOf(drawn[:]...).Of(piece) == 2 {
			gradient.Twin += slope
		}
	}
}
