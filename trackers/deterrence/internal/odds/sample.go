package odds

import (
	"math/rand/v2"

	"hotline/trackers/deterrence/internal/board"
)

// Sample draws arrangements, each as often as its chance. An arrangement has a piece
// for each unknown, in the order given to Solve.
func (m *Model) Sample(random *rand.Rand, count int) [][]board.Piece {
	samplers := make([]*sampler, len(m.styles))
	arrangements := make([][]board.Piece, count)
	for i := range arrangements {
		style := pick(random, len(m.styles), func(style int) float64 { return m.styles[style].total })
		if samplers[style] == nil {
			samplers[style] = m.newSampler(random, style)
		}
		arrangements[i] = samplers[style].arrangement()
	}
	return arrangements
}

// sampler draws the arrangements of one style.
type sampler struct {
	*Model
	random  *rand.Rand
	style   int
	forward [4][][]float64
	links   [4][]float64
}

func (m *Model) newSampler(random *rand.Rand, style int) *sampler {
	s := &sampler{Model: m, random: random, style: style}
	for i, t := range m.tables {
		s.forward[i], s.links[i] = t.forward(style), t.byLink(m.styles[style].rows[i])
	}
	return s
}

// arrangement picks the links of the first half, and then those of the second to suit them.
func (s *sampler) arrangement() []board.Piece {
	pieces := make([]board.Piece, s.unknowns)
	first := s.fillHalf(pieces, 0, s.styles[s.style].beyond)
	s.fillHalf(pieces, 1, s.joint[first])
	return pieces
}

// fillHalf is given the weight of the other half for each link. It returns the link that it picked.
func (s *sampler) fillHalf(pieces []board.Piece, h int, outside []float64) int {
	sums, left, right := s.halves[h].sums, s.links[2*h], s.links[2*h+1]
	pair := pick(s.random, len(left)*len(right), func(pair int) float64 {
		i, j := pair/len(right), pair%len(right)
		return left[i] * right[j] * outside[sums[i][j]]
	})
	i, j := pair/len(right), pair%len(right)
	s.fillCity(pieces, 2*h, i)
	s.fillCity(pieces, 2*h+1, j)
	return sums[i][j]
}

// fillCity picks a row that has the link, and walks back from it through the layers.
func (s *sampler) fillCity(pieces []board.Piece, city, link int) {
	t, forward := s.tables[city], s.forward[city]
	row := pick(s.random, len(t.rows), func(i int) float64 {
		if t.rows[i].link != link {
			return 0
		}
		return s.styles[s.style].rows[city][t.rows[i].place]
	})
	at := int32(t.rows[row].place)
	for i := len(t.layers) - 1; i >= 0; i-- {
		l := &t.layers[i]
		var into []step
		for _, step := range l.steps {
			if step.to == at {
				into = append(into, step)
			}
		}
		taken := into[pick(s.random, len(into), func(j int) float64 { return forward[i][into[j].from] * l.weight(into[j], s.style) })]
		pieces[l.index], at = taken.piece, taken.from
	}
}

// pick draws one of n things in proportion to its weight. Some weight must be above zero.
func pick(random *rand.Rand, n int, weight func(int) float64) (picked int) {
	total := 0.0
	for i := range n {
		total += weight(i)
	}
	left := total * random.Float64()
	for i := 0; i < n && left >= 0; i++ {
		if w := weight(i); w > 0 {
			picked, left = i, left-w
		}
	}
	return picked
}
