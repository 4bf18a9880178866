package search

import (
	"slices"
	"strings"

	"hotline/rules/internal/words"
)

// How far each guess at a word is trusted, where the word as typed has 1.
const (
	trustGuess      = 0.9 // a correction or completion of an unknown word
	trustCompletion = 0.3 // a completion of a last word that already means something
	trustSlang      = 0.9
)

// longestQuery, in bytes, bounds the work that one query can cause. No question comes near it.
const longestQuery = 300

// query is what a player typed, without its filler.
type query []concept

// concept is one word of a query, with everything that it may stand for.
type concept struct {
	// spelling is the likeliest reading.
	spelling string
	role     words.Role
	// meanings maps terms to how far each is trusted. An unknown word has none.
	meanings map[string]float64
	// indefinite is set after "a".
	indefinite bool
}

// readings are the spellings that a typed word may stand for, the likeliest first.
type readings []reading

type reading struct {
	spelling string
	trust    float64
}

func (e *Engine) parse(text string) query {
	var q query
	previous := ""
	for _, rs := range e.read(text[:min(len(text), longestQuery)]) {
		c := rs.concept()
		c.indefinite, previous = previous == "a", c.spelling
		repeated := slices.ContainsFunc(q, func(other concept) bool { return words.Term(other.spelling) == words.Term(c.spelling) })
		if c.role != words.Filler && !repeated {
			q = append(q, c)
		}
	}
	return q
}

// read returns the readings of each word in turn, with compounds joined and missing spaces put back.
func (e *Engine) read(text string) []readings {
	var all []readings
	typed := words.Split(text)
	for i, word := range typed {
		rs := e.guess(word.Spelling, word.End == len(text), len(typed) == 1)
		if rs[0].trust == 0 {
			if first, second, ok := e.vocabulary.Halves(word.Spelling); ok {
				all = append(all, readings{{first, trustGuess}}, readings{{second, trustGuess}})
				continue
			}
		}
		if i > 0 && words.Adjoin(text, typed[i-1], word) {
			if compound, ok := all[len(all)-1].join(rs); ok {
				all[len(all)-1] = readings{{compound, 1}}
				continue
			}
		}
		all = append(all, rs)
	}
	return all
}

// guess returns at least one reading of a word. One that means nothing has no trust.
func (e *Engine) guess(typed string, unfinished, alone bool) readings {
	const shortestPrefix, shortestAbbreviation = 2, 4
	role := words.RoleOf(typed)
	canComplete := unfinished && len(typed) >= shortestPrefix && !strings.ContainsAny(typed, "0123456789")
	switch {
	case role != words.Subject && canComplete && alone:
		return append(trusted(subjects(e.vocabulary.Completions(typed)), trustGuess), reading{typed, 1})
	case role != words.Subject:
		return readings{{typed, 1}}
	case e.vocabulary.Knows(typed) && canComplete:
		return append(readings{{typed, 1}}, trusted(subjects(e.vocabulary.Completions(typed)), trustCompletion)...)
	case e.vocabulary.Knows(typed):
		return readings{{typed, 1}}
	}
	var guesses []string
	if canComplete || len(typed) >= shortestAbbreviation {
		guesses = subjects(e.vocabulary.Completions(typed))
	}
	if guesses = append(guesses, e.vocabulary.Corrections(typed)...); len(guesses) == 0 {
		return readings{{typed, 0}}
	}
	return trusted(guesses, trustGuess)
}

func subjects(spellings []string) []string {
	return slices.DeleteFunc(spellings, func(s string) bool { return words.RoleOf(s) != words.Subject })
}

func trusted(spellings []string, trust float64) readings {
	rs := make(readings, len(spellings))
	for i, spelling := range spellings {
		rs[i] = reading{spelling, trust}
	}
	return rs
}

// join returns the compound that two words in a row can be read as.
func (rs readings) join(next readings) (string, bool) {
	for _, first := range rs {
		for _, second := range next {
			if compound, ok := words.Compound(first.spelling, second.spelling); ok && second.trust > trustCompletion {
				return compound, true
			}
		}
	}
	return "", false
}

func (rs readings) concept() concept {
	c := concept{spelling: rs[0].spelling, meanings: map[string]float64{}}
	for _, r := range rs {
		role := words.RoleOf(r.spelling)
		c.role = max(c.role, role)
		if term := words.Term(r.spelling); role != words.Filler && r.trust > c.meanings[term] {
			c.meanings[term] = r.trust
		}
	}
	return c
}

// without returns the query with a game's name reduced to a hint, unless the name is its only subject.
func (q query) without(name string) query {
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
