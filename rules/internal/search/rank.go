package search

import (
	"math"
	"slices"

	"hotline/rules/internal/words"
)

// These and the field weights were tuned on rules/testdata/tuning.tsv.
const (
	// saturation is BM25's k1: how soon repeating a term stops counting.
	saturation = 2.5
	// pairWeight is the reward for two words in the query's order, as a share of the lighter one.
	pairWeight = 0.4
	// convincing is the coverage that makes an entry an answer even to a query with none of its game's own words.
	convincing = 0.55
)

// search returns the entries that answer a query, in reading order. An entry scores by BM25F over all its words,
// by how closely its best single passage echoes the query, and by the word pairs that it shares with it.
func (ix *index) search(q query) []Hit {
	matches := make([]match, len(q))
	for i, c := range q {
		matches[i] = ix.match(c)
	}
	if aboutSomethingElse(q, matches) {
		return nil
	}
	echoes, pairs := ix.echoes(matches), ix.sharedPairs(matches)
	var hits []Hit
	for entry, id := range ix.ids {
		if covered := coverage(matches, entry); covered > 0 {
			score := bm25(matches, entry) + echoes[entry] + pairWeight*pairs[entry]
			hits = append(hits, Hit{Game: ix.game, ID: id, score: score, coverage: covered})
		}
	}
	if onTopic(matches) || slices.ContainsFunc(hits, Hit.convinces) {
		return hits
	}
	return nil
}

func bm25(matches []match, entry int) float64 {
	score := 0.0
	for _, m := range matches {
		frequency := m.frequencies[entry]
		score += m.weight * frequency * (saturation + 1) / (frequency + saturation)
	}
	return score
}

func coverage(matches []match, entry int) float64 {
	covered, all := 0.0, 0.0
	for _, m := range matches {
		if m.role != words.Subject {
			continue
		}
		all += m.weight
		if m.frequencies[entry] > 0 {
			covered += m.weight
		}
	}
	if covered == 0 {
		return 0
	}
	return covered / all
}

// aboutSomethingElse reports whether a query names a thing that no game mentions, and shares only everyday
// words with this one: "who won the election".
func aboutSomethingElse(q query, matches []match) bool {
	for i, c := range q {
		if matches[i].own && !words.IsEveryday(words.Term(c.spelling)) {
			return false
		}
	}
	return slices.ContainsFunc(q, func(c concept) bool { return c.foreign })
}

// onTopic reports whether a query has one of the game's own words, and at most one more subject that the game
// never mentions than subjects that it does.
func onTopic(matches []match) bool {
	own, balance := false, 0
	for _, m := range matches {
		switch {
		case m.role != words.Subject:
		case m.found:
			own = own || m.own
			balance++
		default:
			balance--
		}
	}
	return own && balance >= -1
}

// echoes returns each entry's best echo: the weight that a passage shares with the query, scaled down by how
// much else the passage says.
func (ix *index) echoes(matches []match) []float64 {
	echoes := make([]float64, len(ix.ids))
	for at, p := range ix.passages {
		shared := 0.0
		for _, m := range matches {
			shared += m.weight * m.passages[at]
		}
		if shared > 0 {
			echoes[p.entry] = max(echoes[p.entry], p.field.echo*shared*math.Sqrt(min(1, shared/p.mass)))
		}
	}
	return echoes
}

// sharedPairs returns, for each entry, the weight of the query's neighbouring words that are neighbours there too.
func (ix *index) sharedPairs(matches []match) []float64 {
	sums := make([]float64, len(ix.ids))
	for i := 1; i < len(matches); i++ {
		first, second := matches[i-1], matches[i]
		trusts := make([]float64, len(ix.ids))
		for a, trustA := range first.meanings {
			for b, trustB := range second.meanings {
				for _, entry := range ix.pairs[[2]string{a, b}] {
					trusts[entry] = max(trusts[entry], trustA*trustB)
				}
			}
		}
		for entry, trust := range trusts {
			sums[entry] += trust * min(first.weight, second.weight)
		}
	}
	return sums
}
