// Package odds weighs every arrangement of the enemy's pieces without listing
// them. The cities are tied only by the set-up deal and by the counts of each
// piece kept before the bag is refilled, so each city is boiled down to a table
// and the four tables are convolved, two by two.
//
// The enemy may have any of several styles of play. Each style weighs the same tables
// in its own way, and counts for as much as it makes the evidence likely.
//
// Weights are only added and multiplied, so a weight of zero is exact, and with
// it every "certain" and "impossible".
package odds

import (
	"context"
	"errors"
	"fmt"

	"hotline/trackers/deterrence/internal/board"
)

// Reasons for which Solve finds no model, besides a BagError.
var (
	ErrDeal     = errors.New("no deal of three Missiles and three Antimissiles fits")
	ErrTooLarge = errors.New("too many arrangements to weigh")
)

// BagError names the first draw that the bag cannot have held.
type BagError struct{ Draw Draw }

func (e BagError) Error() string {
	return fmt.Sprintf("the bag cannot have held %s in turn %d", e.Draw.Pieces.Message(), e.Draw.Turn)
}

// maxStates bounds the work, and the memory, of one Solve.
const maxStates = 3_000_000

type budget struct {
	ctx    context.Context
	states int
}

func (e *budget) spend(states int) error {
	if e.states += states; e.states > maxStates {
		return ErrTooLarge
	}
	return e.ctx.Err()
}

// Model is the enemy's arrangements, weighed. It is safe for concurrent use.
type Model struct {
	tables   [4]*table // in ring order
	halves   [2]half
	unknowns int
	styles   []weighing
	// joint is the weight that the deal and the draws give to each pair of links, one from each half.
	joint [][]float64
}

// half is two cities taken together.
type half struct {
	links numbering[link]
	sums  [][]int // the half's link for a link of each city
}

// Styles are the ways in which the enemy may play.
type Styles struct {
	// Shares says how common each is.
	Shares []float64
	// Content multiplies the weight of what a city holds now, for each style. It moves
	// weight within a style, and none between them. It may be nil, and never returns a zero.
	Content func(board.City, board.Tally) []float64
}

// Solve weighs the arrangements of a side's unknowns. They come in the order placed, and
// each must allow some piece. With no bag it uses the deal alone.
func Solve(ctx context.Context, enemy board.Side, unknowns []Unknown, styles Styles, bag *Bag) (*Model, error) {
	m, work := &Model{unknowns: len(unknowns)}, &budget{ctx: ctx}
	for i, city := range enemy.Cities() {
		m.tables[i] = &table{city: city}
	}
	for i, unknown := range unknowns {
		t := m.table(unknown.City)
		t.layers = append(t.layers, layer{Unknown: unknown, index: i})
	}
	for _, t := range m.tables {
		if err := t.fill(work, bag); err != nil {
			return nil, err
		}
		t.findContent(styles)
	}
	for h := range m.halves {
		if err := m.halves[h].join(work, m.tables[2*h], m.tables[2*h+1]); err != nil {
			return nil, err
		}
	}
	if err := m.weigh(work, bag); err != nil {
		return nil, err
	}
	m.weighStyles(styles.Shares)
	for i, t := range m.tables {
		t.prune(m.styles[0].outside[i]) // Every style allows the same arrangements.
	}
	return m, nil
}

func (m *Model) table(city board.City) *table { return m.tables[city-m.tables[0].city] }

func (h *half) join(work *budget, left, right *table) error {
	if err := work.spend(len(left.links.list) * len(right.links.list)); err != nil {
		return err
	}
	for _, a := range left.links.list {
		sums := make([]int, len(right.links.list))
		for i, b := range right.links.list {
			sums[i] = h.links.of(a.plus(b))
		}
		h.sums = append(h.sums, sums)
	}
	return nil
}

// convolve adds to sums the weight of each link of the half.
func (h *half) convolve(sums, left, right []float64) {
	for i, a := range left {
		if a > 0 {
			for j, b := range right {
				sums[h.sums[i][j]] += a * b
			}
		}
	}
}

// weigh fills in joint, and fails if it is all zero.
func (m *Model) weigh(work *budget, bag *Bag) error {
	first, second := m.halves[0].links.list, m.halves[1].links.list
	if err := work.spend(len(first) * len(second)); err != nil {
		return err
	}
	weights, furthest := map[link]float64{}, -1
	weight := func(whole link) float64 {
		ways := dealWays(int(whole.dealtMissiles))
		if ways == 0 {
			return 0
		}
		likelihood, possible := 1.0, 0
		if bag != nil {
			likelihood, possible = bag.likelihood(whole)
		}
		furthest = max(furthest, possible)
		return ways * likelihood
	}
	for _, a := range first {
		if err := work.ctx.Err(); err != nil {
			return err
		}
		row := make([]float64, len(second))
		for j, b := range second {
			whole, met := a.plus(b), false
			if row[j], met = weights[whole]; !met {
				row[j] = weight(whole)
				weights[whole] = row[j]
			}
		}
		m.joint = append(m.joint, row)
	}
	switch {
	case furthest < 0:
		return ErrDeal
	case bag != nil && furthest < len(bag.Draws):
		return BagError{bag.Draws[furthest]}
	}
	return nil
}

// Rows lists what an enemy city may hold. Each row is part of at least one
// whole arrangement. The caller must not change them.
func (m *Model) Rows(city board.City) []Row { return m.table(city).rows }

// Markers gathers the markers of a city's rows that pass a test.
func (m *Model) Markers(city board.City, test func(board.Tally) bool) (markers Markers, found bool) {
	for _, row := range m.Rows(city) {
		if test(row.Tally) {
			markers, found = markers.With(row.Markers), true
		}
	}
	return markers, found
}
