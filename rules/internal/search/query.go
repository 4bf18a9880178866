package search

import (
	"slices"
	"strings"
	"unicode"

	"hotline/rules/internal/words"
)

// longestQuery, in bytes, bounds the work that one query can cause. No question comes near it.
const longestQuery = 300

// query is what a player typed, without filler or repeats.
type query []concept

// concept is one word of a query, with everything that it may stand for.
type concept struct {
	// spelling is the likeliest reading, and after is that of the word before, filler included.
	spelling, after string
	role            words.Role
	// foreign is set for a thing that no game mentions: an unknown word just after "the" or the like.
	foreign bool
	// meanings maps terms to how far each is trusted. An unknown word has none.
	meanings map[string]float64
}

func (e *Engine) parse(text string) query {
	var q query
	seen, previous, nouns := map[string]bool{}, "", 0
	for _, rs := range e.read(text[:min(len(text), longestQuery)]) {
		c := newConcept(rs, previous)
		previous = c.spelling
		switch {
		case words.OpensNounPhrase(c.spelling):
			nouns = 2 // "the world cup"
		case c.role == words.Subject && nouns > 0:
			c.foreign, nouns = len(c.meanings) == 0, nouns-1
		default:
			nouns = 0
		}
		if term := words.Term(c.spelling); c.role != words.Filler && !seen[term] {
			seen[term] = true
			q = append(q, c)
		}
	}
	if len(q) == 1 && isNumber(q[0].spelling) {
		q[0].role = words.Subject
	}
	return q
}

func newConcept(rs readings, after string) concept {
	c := concept{spelling: rs[0].spelling, after: after, meanings: map[string]float64{}}
	for _, r := range rs {
		role := words.RoleOf(r.spelling)
		c.role = max(c.role, role)
		if term := words.Term(r.spelling); role != words.Filler && r.trust > c.meanings[term] {
			c.meanings[term] = r.trust
		}
	}
	return c
}

// demote returns the query with a game's name reduced to a hint, unless the name is its only subject.
func (q query) demote(name string) query {
	if !slices.ContainsFunc(q, func(c concept) bool { return c.role == words.Subject && c.spelling != name }) {
		return q
	}
	q = slices.Clone(q)
	for i := range q {
		if q[i].spelling == name {
			q[i].role = words.Hint
		}
	}
	return q
}

func isNumber(spelling string) bool { return strings.ContainsFunc(spelling, unicode.IsNumber) }
