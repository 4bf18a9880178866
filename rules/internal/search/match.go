package search

import (
	"maps"
	"math"

	"hotline/rules/internal/words"
)

const (
	// hintWeight is what "when" or "many" weighs beside a subject that is as rare.
	hintWeight = 0.5
	// baseWeight is added to every rarity. In a book this small the commonest words are the names of the pieces,
	// which matter, and the rarest are chance turns of phrase.
	baseWeight = 2.0
)

// match is where one word of a query occurs in a game.
type match struct {
	role     words.Role
	meanings map[string]float64
	weight   float64
	// found is set if it occurs at all, and own if it is in the game's glossary.
	found, own bool
	// passages holds, for each passage, the trust in the best meaning found there.
	passages []float64
	// frequencies holds each entry's BM25F term frequency.
	frequencies []float64
}

func (ix *index) match(c concept) match {
	m := match{
		role:        c.role,
		meanings:    ix.meanings(c),
		passages:    make([]float64, len(ix.passages)),
		frequencies: make([]float64, len(ix.ids)),
	}
	for term, trust := range m.meanings {
		_, own := ix.glossary[term]
		m.own = m.own || own && trust > trustFragment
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
	entries := 0.0
	for _, trust := range best {
		entries += trust
	}
	m.found, m.weight = entries > 0, ix.weight(c.role, entries)
	return m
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

// weight grows with BM25's inverse document frequency for a word found in some entries. A word found in none
// weighs as much as the rarest.
func (ix *index) weight(role words.Role, entries float64) float64 {
	entries = max(entries, 1)
	rarity := baseWeight + math.Log(1+(float64(len(ix.ids))-entries+0.5)/(entries+0.5))
	if role == words.Hint {
		return hintWeight * rarity
	}
	return rarity
}
