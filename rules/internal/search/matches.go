package search

import (
	"slices"

	"hotline/rules/internal/words"
)

// Matches returns the words of a text that a subject of the query stands for, in any of the games.
func (e *Engine) Matches(text, typed string) []words.Word {
	wanted := map[string]bool{}
	for _, c := range e.parse(typed) {
		if c.role != words.Subject {
			continue
		}
		for _, ix := range e.indexes {
			for term := range ix.meanings(c) {
				wanted[term] = true
			}
		}
	}
	return slices.DeleteFunc(words.Read(text), func(word words.Word) bool {
		return !wanted[words.Term(word.Spelling)] || words.RoleOf(word.Spelling) == words.Filler
	})
}
