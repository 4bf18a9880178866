package odds

import "hotline/trackers/deterrence/internal/board"

// weighing is the weights that one style of play gives to a model's rows and links.
type weighing struct {
	share float64 // of enemies who play so, before any evidence
	// rows has each city's rows, and outside the rest of the game for each of the city's links.
	rows, outside [4][]float64
	// beyond is the second half's weight for each link of the first.
	beyond []float64
	// total is the weight of all the evidence, with the share.
	total float64
}

func (m *Model) weighStyle(style int, share float64) weighing {
	w := weighing{share: share}
	var links [4][]float64
	for i, t := range m.tables {
		w.rows[i] = t.forward(style)[len(t.layers)]
		links[i], w.outside[i] = t.byLink(w.rows[i]), make([]float64, len(t.links.list))
	}
	var inside, outside [2][]float64
	for h := range m.halves {
		half := &m.halves[h]
		inside[h], outside[h] = make([]float64, len(half.links.list)), make([]float64, len(half.links.list))
		half.convolve(inside[h], links[2*h], links[2*h+1])
	}
	for i, row := range m.joint {
		for j, weight := range row {
			outside[0][i] += weight * inside[1][j]
			outside[1][j] += weight * inside[0][i]
		}
	}
	for h, half := range m.halves {
		left, right := 2*h, 2*h+1
		for i, sums := range half.sums {
			for j, whole := range sums {
				w.outside[left][i] += share * links[right][j] * outside[h][whole]
				w.outside[right][j] += share * links[left][i] * outside[h][whole]
			}
		}
	}
	w.beyond, w.total = outside[0], dot(links[0], w.outside[0])
	return w
}

// Chances gives each unknown's chance of being each piece, in the order given to Solve.
func (m *Model) Chances() []board.PerPiece[float64] {
	chances := make([]board.PerPiece[float64], m.unknowns)
	for style, w := range m.styles {
		for i, t := range m.tables {
			t.addWeights(chances, style, w.outside[i])
		}
	}
	for i := range chances {
		total := sum(chances[i][:])
		for piece := range chances[i] {
			chances[i][piece] /= total
		}
	}
	return chances
}

func sum(weights []float64) float64 {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	return total
}

func dot(a, b []float64) float64 {
	total := 0.0
	for i, x := range a {
		total += x * b[i]
	}
	return total
}
