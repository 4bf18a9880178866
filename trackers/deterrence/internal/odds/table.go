package odds

import (
	"slices"

	"hotline/trackers/deterrence/internal/board"
)

// Unknown is one hidden enemy piece.
type Unknown struct {
	City    board.City
	Space   int // from 1, or 0 once it has left the board
	Turn    int // in which it was built, if it was
	Dealt   bool
	Weights board.PerPiece[float64] // what it may be, by its own evidence alone
	// Lean multiplies the weights, for each of the enemy's styles of play. It is given the
	// earlier pieces that still stand in the city, and never returns a zero. It may be nil.
	Lean func(earlier board.Tally) []board.PerPiece[float64]
}

// Markers are the candidates of each of a city's spaces.
type Markers [board.Spaces]board.Set

// With is both sets of markers together.
func (m Markers) With(other Markers) Markers {
	for space, set := range other {
		m[space] |= set
	}
	return m
}

// Row stands for all the arrangements of a city that have the same pieces and the same link.
type Row struct {
	Tally   board.Tally
	Markers Markers // every piece that any of them puts on each space
	link    int     // in the table's links
	place   int     // among the rows, before any were pruned
}

// table is one city's arrangements. Each is a path that takes a step in every layer.
type table struct {
	city   board.City
	layers []layer
	rows   []Row
	links  numbering[link]
	// content has each style's Content with each row, by the row's place.
	content [][]float64
}

// layer leads from the rows without an unknown to the rows with it.
type layer struct {
	Unknown
	index int // among the model's unknowns
	rows  int // that it leads to
	steps []step
	// leans holds the unknown's Lean for each tally that the layer leads from.
	leans [][]board.PerPiece[float64]
}

type step struct {
	from, to, lean int32
	piece          board.Piece
}

func (l *layer) weight(s step, style int) float64 {
	if l.Lean == nil {
		return l.Weights[s.piece]
	}
	return l.Weights[s.piece] * l.leans[s.lean][style][s.piece]
}

// numbering numbers values in the order met, so that sums never follow map order.
type numbering[T comparable] struct {
	list    []T
	numbers map[T]int
}

func (n *numbering[T]) of(value T) int {
	number, met := n.numbers[value]
	if !met {
		if n.numbers == nil {
			n.numbers = map[T]int{}
		}
		number = len(n.list)
		n.numbers[value], n.list = number, append(n.list, value)
	}
	return number
}

// fill adds the unknowns one at a time, and merges rows with the same pieces and link.
func (t *table) fill(work *budget, bag *Bag) error {
	t.rows = []Row{{link: t.links.of(link{})}}
	for i := range t.layers {
		if err := work.spend(len(t.rows) * len(board.Pieces)); err != nil {
			return err
		}
		t.add(&t.layers[i], bag)
	}
	return nil
}

func (t *table) add(l *layer, bag *Bag) {
	type key struct {
		tally board.Tally
		link  int32
	}
	var links numbering[link]
	leans := l.findLeans(t.rows)
	rows := make([]Row, 0, 2*len(t.rows))
	places := make(map[key]int, 2*len(t.rows))
	for _, piece := range board.Pieces {
		if l.Weights[piece] == 0 {
			continue
		}
		moved, added := make([]int, len(t.links.list)), bag.linkOf(l.Unknown, piece)
		for i, earlier := range t.links.list {
			moved[i] = links.of(earlier.plus(added))
		}
		for from, row := range t.rows {
			if row.link = moved[row.link]; l.Space > 0 {
				row.Tally, row.Markers[l.Space-1] = row.Tally.Plus(piece), board.SetOf(piece)
			}
			k := key{row.Tally, int32(row.link)}
			to, met := places[k]
			if met {
				rows[to].Markers = rows[to].Markers.With(row.Markers)
			} else {
				to, row.place = len(rows), len(rows)
				places[k], rows = to, append(rows, row)
			}
			l.steps = append(l.steps, step{int32(from), int32(to), leans[from], piece})
		}
	}
	t.rows, t.links, l.rows = rows, links, len(rows)
}

// findLeans fills in the layer's leans, and returns the one that each row uses.
func (l *layer) findLeans(rows []Row) []int32 {
	used := make([]int32, len(rows))
	if l.Lean == nil {
		return used
	}
	var tallies numbering[board.Tally]
	for i, row := range rows {
		used[i] = int32(tallies.of(row.Tally))
	}
	for _, tally := range tallies.list {
		l.leans = append(l.leans, l.Lean(tally))
	}
	return used
}

func (t *table) findContent(styles Styles) {
	byTally, indifferent := map[board.Tally][]float64{}, slices.Repeat([]float64{1}, len(styles.Shares))
	t.content = slices.Repeat([][]float64{indifferent}, len(t.rows))
	for i := 0; styles.Content != nil && i < len(t.rows); i++ {
		tally := t.rows[i].Tally
		if byTally[tally] == nil {
			byTally[tally] = styles.Content(t.city, tally)
		}
		t.content[i] = byTally[tally]
	}
}

// forward weighs the rows before each layer, and then those after the last, for one style.
func (t *table) forward(style int) [][]float64 {
	weights := [][]float64{{1}}
	for i := range t.layers {
		l := &t.layers[i]
		next := make([]float64, l.rows)
		for _, s := range l.steps {
			next[s.to] += weights[i][s.from] * l.weight(s, style)
		}
		weights = append(weights, next)
	}
	return weights
}

// byLink sums the weights of the rows by their link.
func (t *table) byLink(weights []float64) []float64 {
	sums := make([]float64, len(t.links.list))
	for _, row := range t.rows {
		sums[row.link] += weights[row.place]
	}
	return sums
}

// prune drops the rows that no arrangement of the other cities allows.
func (t *table) prune(outside []float64) {
	t.rows = slices.DeleteFunc(t.rows, func(row Row) bool { return outside[row.link] == 0 })
}

// addWeights adds the weight of each piece of each unknown, for one style. It goes
// backwards through the layers, from the weight of the other cities for each link.
func (t *table) addWeights(into []board.PerPiece[float64], style int, outside []float64) {
	forward := t.forward(style)
	rest := make([]float64, len(forward[len(t.layers)]))
	for _, row := range t.rows {
		rest[row.place] = outside[row.link] * t.content[row.place][style]
	}
	for i := len(t.layers) - 1; i >= 0; i-- {
		l, earlier := &t.layers[i], make([]float64, len(forward[i]))
		for _, s := range l.steps {
			weight := l.weight(s, style) * rest[s.to]
			earlier[s.from] += weight
			into[l.index][s.piece] += forward[i][s.from] * weight
		}
		rest = earlier
	}
}
