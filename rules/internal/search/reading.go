package search

import (
	"slices"

	"hotline/rules/internal/words"
)

// How far each guess at a word is trusted, where the word as typed has 1.
const (
	trustSlang     = 0.9
	trustGuess     = 0.9 // a correction or completion of an unknown word
	trustFragment  = 0.6 // a completion of only a few letters
	trustExtension = 0.3 // a completion of a word that already means something
)

const (
	shortestPrefix = 2
	// Below shortestWord letters, an unknown word is a fragment: near too many others to be corrected to a subject.
	shortestWord = 4
)

// readings are the spellings that a typed word may stand for, the likeliest first. There is at least one.
type readings []reading

// reading is a spelling, with no trust if it means nothing.
type reading struct {
	spelling string
	trust    float64
}

// read returns the readings of each word in turn, with compounds joined and missing spaces put back.
func (e *Engine) read(text string) []readings {
	var all []readings
	typed := words.Split(text)
	for i, word := range typed {
		unfinished := word.End == len(text) && len(word.Spelling) >= shortestPrefix && !isNumber(word.Spelling)
		rs := e.guess(word.Spelling, unfinished, len(typed) == 1)
		if i > 0 && words.Adjoin(text, typed[i-1], word) {
			if compound, ok := all[len(all)-1].join(rs); ok {
				all[len(all)-1] = readings{{compound, 1}}
				continue
			}
		}
		all = append(all, e.separate(rs)...)
	}
	return all
}

func (e *Engine) guess(typed string, unfinished, alone bool) readings {
	asTyped := readings{{typed, 1}}
	subject := words.RoleOf(typed) == words.Subject
	switch {
	case subject && !e.vocabulary.Knows(typed):
		return e.repair(typed, unfinished)
	case subject && unfinished:
		return append(asTyped, e.complete(typed, trustExtension)...)
	case unfinished && alone: // "for" on its way to "fort"
		return append(asTyped, e.complete(typed, trustFragment)...)
	default:
		return asTyped
	}
}

// repair reads an unknown word as the start of a known one, or as a slip of the finger.
func (e *Engine) repair(typed string, unfinished bool) readings {
	var rs readings
	fragment := len(typed) < shortestWord
	if !fragment {
		rs = e.complete(typed, trustGuess)
	} else if unfinished {
		rs = e.complete(typed, trustFragment)
	}
	if fragment && rs != nil {
		return rs
	}
	for _, spelling := range e.vocabulary.Corrections(typed) {
		if !fragment || words.RoleOf(spelling) != words.Subject {
			rs = append(rs, reading{spelling, trustGuess})
		}
	}
	if rs == nil {
		return readings{{typed, 0}}
	}
	return rs
}

func (e *Engine) complete(prefix string, trust float64) readings {
	var rs readings
	for _, spelling := range e.vocabulary.Completions(prefix) {
		if words.RoleOf(spelling) == words.Subject {
			rs = append(rs, reading{spelling, trust})
		}
	}
	return rs
}

// separate returns a word as it is, or as two if it only makes sense with a space in it.
func (e *Engine) separate(rs readings) []readings {
	if rs[0].trust == 0 {
		if first, second, ok := e.vocabulary.Halves(rs[0].spelling); ok {
			return []readings{{{first, trustGuess}}, {{second, trustGuess}}}
		}
	}
	return []readings{rs}
}

// join returns the compound that two words in a row can be read as.
func (rs readings) join(next readings) (string, bool) {
	next = slices.DeleteFunc(slices.Clone(next), func(r reading) bool { return r.trust <= trustExtension })
	for _, first := range rs {
		for _, second := range next {
			if compound, ok := words.Compound(first.spelling, second.spelling); ok {
				return compound, true
			}
		}
	}
	return "", false
}
