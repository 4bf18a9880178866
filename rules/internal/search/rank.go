package search

import (
	"maps"
	"math"
	"slices"

	"hotline/rules/internal/words"
)

var (
	// saturation is BM25's k1: how soon repeating a term stops counting.
	saturation = 1.2
	// hintWeight is what "when" or "many" weighs beside a subject that is as rare.
	hintWeight = 0.6
	// convincing is the coverage that makes an entry an answer even to a query with none of its game's own words.
	convincing = 0.7
	echoPower  = 0.5
	echoWeight = 1.0
)

// search returns the entries that answer a query, in reading order. An entry scores twice: by BM25F over all its
// words, and by how closely the query echoes its best single passage.
func (ix *index) search(q query) []Hit {
	hits := make([]Hit, len(ix.ids))
	echoed := make([]float64, len(ix.passages))
	subjects, onTopic := 0.0, false
	for _, c := range q {
		meanings := ix.meanings(c)
		m := ix.match(meanings)
		weight := ix.weight(c.role, m.entries)
		for at, trust := range m.passages {
			echoed[at] += weight * trust
		}
		for entry, frequency := range m.frequencies {
			hits[entry].score += weight * frequency * (saturation + 1) / (frequency + saturation)
			if c.role == words.Subject && frequency > 0 {
				hits[entry].coverage += weight
			}
		}
		if c.role == words.Subject {
			subjects += weight
			onTopic = onTopic || ix.owns(meanings)
		}
	}
	for entry, echo := range ix.echoes(echoed) {
		hit := &hits[entry]
		hit.Game, hit.ID = ix.game, ix.ids[entry]
		hit.score += echoWeight * echo
		if hit.coverage > 0 {
			hit.coverage /= subjects
		}
	}
	if !onTopic && !slices.ContainsFunc(hits, func(h Hit) bool { return h.coverage >= convincing }) {
		return nil
	}
	return slices.DeleteFunc(hits, func(h Hit) bool { return h.coverage == 0 })
}

// meanings returns a concept's terms, and those that they are slang for in this game.
func (ix *index) meanings(c concept) map[string]float64 {
	meanings := maps.Clone(c.meanings)
	for term, trust := range c.meanings {
		for _, own := range ix.glossary[term] {
			meanings[own] = max(meanings[own], trust*trustSlang)
		}
	}
	return meanings
}

// owns reports whether a word is, in all likelihood, one of the game's own.
func (ix *index) owns(meanings map[string]float64) bool {
	for term, trust := range meanings {
		if _, ok := ix.glossary[term]; ok && trust > trustCompletion {
			return true
		}
	}
	return false
}

// match is where one word of a query occurs.
type match struct {
	// passages holds, for each passage, the trust in the best meaning found there.
	passages []float64
	// frequencies holds each entry's BM25F term frequency.
	frequencies []float64
	// entries is the number of entries matched, each counted by that trust.
	entries float64
}

func (ix *index) match(meanings map[string]float64) match {
	m := match{passages: make([]float64, len(ix.passages)), frequencies: make([]float64, len(ix.ids))}
	for term, trust := range meanings {
		for _, at := range ix.postings[term] {
			m.passages[at] = max(m.passages[at], trust)
		}
	}
	best := make([]float64, len(ix.ids))
	for at, trust := range m.passages {
		if p := &ix.passages[at]; trust > 0 {
			m.frequencies[p.entry] += trust * p.frequency
			best[p.entry] = max(best[p.entry], trust)
		}
	}
	for _, trust := range best {
		m.entries += trust
	}
	return m
}

// echoes returns each entry's best echo: the weight that a passage shares with the query, scaled down by how
// much else the passage says.
func (ix *index) echoes(shared []float64) []float64 {
	echoes := make([]float64, len(ix.ids))
	for at, weight := range shared {
		if p := &ix.passages[at]; weight > 0 {
			echoes[p.entry] = max(echoes[p.entry], p.field.echo*weight*math.Pow(min(1, weight/p.mass), echoPower))
		}
	}
	return echoes
}

// weight returns BM25's inverse document frequency for a word found in some entries. A word found in none
// weighs as much as the rarest.
func (ix *index) weight(role words.Role, entries float64) float64 {
	entries = max(entries, 1)
	rarity := math.Log(1 + (float64(len(ix.ids))-entries+0.5)/(entries+0.5))
	if role == words.Hint {
		return hintWeight * rarity
	}
	return rarity
}
