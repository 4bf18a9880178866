package odds

import (
	"math"
	"slices"

	"hotline/trackers/deterrence/internal/board"
)

// Question asks something of all four cities at once: each gives a score, and
// Join, which is associative and commutative, makes one score of them.
type Question struct {
	Score func(board.City, board.Tally) int
	Join  func(a, b int) int
}

// Either joins scores that are sets of flags.
func Either(a, b int) int { return a | b }

// Sum joins scores that are amounts.
func Sum(a, b int) int { return a + b }

// WeightedScore is a score that some arrangement gives.
type WeightedScore struct {
	Score  int
	weight float64
}

// Distribution is every answer to a question.
type Distribution []WeightedScore

// Chance is the chance of a score that passes the test. It is 0 only if none
// does, and 1 only if all do.
func (o Distribution) Chance(test func(score int) bool) float64 {
	var yes, no float64
	for _, weighted := range o {
		if test(weighted.Score) {
			yes += weighted.weight
		} else {
			no += weighted.weight
		}
	}
	if no == 0 {
		return 1
	}
	return min(yes/(yes+no), math.Nextafter(1, 0))
}

// Mean is the average score.
func (o Distribution) Mean() float64 {
	var total, weight float64
	for _, weighted := range o {
		total, weight = total+float64(weighted.Score)*weighted.weight, weight+weighted.weight
	}
	return total / weight
}

// possible reports whether the cities' own scores allow one that passes the test. If so,
// the deal or the bag may still rule it out.
func possible(q Question, cities [4]cityScores, test func(score int) bool) bool {
	scores := cities[0].scores
	for _, city := range cities[1:] {
		var joined []int
		for _, a := range scores {
			for _, b := range city.scores {
				placeIn(&joined, q.Join(a, b))
			}
		}
		scores = joined
	}
	return slices.ContainsFunc(scores, test)
}

// Chance is Ask(q).Chance(test), but is quick where the cities' own scores
// already settle it.
func (m *Model) Chance(q Question, test func(score int) bool) float64 {
	switch cities := m.score(q); {
	case !possible(q, cities, test):
		return 0
	case !possible(q, cities, func(score int) bool { return !test(score) }):
		return 1
	default:
		return m.combine(q, cities).Chance(test)
	}
}

// Ask weighs every score that the question can have.
func (m *Model) Ask(q Question) Distribution { return m.combine(q, m.score(q)) }

// cityScores is the different scores of a city, and the score of each of its rows.
type cityScores struct{ scores, ofRow []int }

// placeIn finds a score in a short list, and adds it if it is new.
func placeIn(scores *[]int, score int) int {
	if i := slices.Index(*scores, score); i >= 0 {
		return i
	}
	*scores = append(*scores, score)
	return len(*scores) - 1
}

func (m *Model) score(q Question) (cities [4]cityScores) {
	for i, t := range m.tables {
		cities[i].ofRow = make([]int, len(t.rows))
		for j, row := range t.rows {
			cities[i].ofRow[j] = q.Score(t.city, row.Tally)
			placeIn(&cities[i].scores, cities[i].ofRow[j])
		}
	}
	return cities
}

// scoreWeights is weights by score and then by link.
type scoreWeights struct {
	scores  []int
	weights [][]float64
}

func (s *scoreWeights) at(score, links int) []float64 {
	i := placeIn(&s.scores, score)
	if i == len(s.weights) {
		s.weights = append(s.weights, make([]float64, links))
	}
	return s.weights[i]
}

func (s *scoreWeights) clear() {
	for _, weights := range s.weights {
		clear(weights)
	}
}

func (m *Model) combine(q Question, scores [4]cityScores) Distribution {
	var cities [4]scoreWeights
	var halves [2]scoreWeights
	var whole scoreWeights
	across := make([]float64, len(m.halves[1].links.list))
	for _, style := range m.styles {
		for i, t := range m.tables {
			cities[i].clear()
			for j, row := range t.rows {
				cities[i].at(scores[i].ofRow[j], len(t.links.list))[row.link] += style.rows[i][row.place]
			}
		}
		for h := range halves {
			halves[h].clear()
			m.halves[h].combine(q, &halves[h], cities[2*h], cities[2*h+1])
		}
		for i, a := range halves[0].scores {
			m.carry(across, halves[0].weights[i])
			for j, b := range halves[1].scores {
				if weight := dot(across, halves[1].weights[j]); weight > 0 {
					whole.at(q.Join(a, b), 1)[0] += style.share * weight
				}
			}
		}
	}
	distribution := make(Distribution, len(whole.scores))
	for i, score := range whole.scores {
		distribution[i] = WeightedScore{score, whole.weights[i][0]}
	}
	return distribution
}

func (h *half) combine(q Question, both *scoreWeights, left, right scoreWeights) {
	for i, a := range left.scores {
		for j, b := range right.scores {
			h.convolve(both.at(q.Join(a, b), len(h.links.list)), left.weights[i], right.weights[j])
		}
	}
}

// carry turns weights of the first half's links into what they lend to each link of the second.
func (m *Model) carry(second, first []float64) {
	clear(second)
	for link, weight := range first {
		if weight > 0 {
			for other, joint := range m.joint[link] {
				second[other] += weight * joint
			}
		}
	}
}
