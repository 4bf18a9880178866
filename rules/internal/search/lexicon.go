package search

import (
	"hotline/rules/internal/book"
	"hotline/rules/internal/words"
)

// lexicon gathers the spellings met while indexing, and saves working each one out again.
type lexicon map[string]sense

type sense struct {
	term string
	role words.Role
}

// terms returns the terms of a text, without its filler.
func (l lexicon) terms(text string) map[string]words.Role {
	terms := map[string]words.Role{}
	for _, word := range words.Read(text) {
		s, ok := l[word.Spelling]
		if !ok {
			s = sense{words.Term(word.Spelling), words.RoleOf(word.Spelling)}
			l[word.Spelling] = s
		}
		if s.role != words.Filler {
			terms[s.term] = s.role
		}
	}
	return terms
}

// glossary returns a key for each of a game's own terms and its slang, with the terms that slang stands for.
func (l lexicon) glossary(definitions []book.Definition) map[string][]string {
	glossary := map[string][]string{}
	for _, definition := range definitions {
		for own := range l.terms(definition.Word) {
			if _, ok := glossary[own]; !ok {
				glossary[own] = nil
			}
			for _, word := range definition.Slang {
				for slang := range l.terms(word) {
					glossary[slang] = append(glossary[slang], own)
				}
			}
		}
	}
	return glossary
}
