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

// read returns the senses of a text's words in order, without its filler.
func (l lexicon) read(text string) []sense {
	var senses []sense
	for _, word := range words.Read(text) {
		s, ok := l[word.Spelling]
		if !ok {
			s = sense{words.Term(word.Spelling), words.RoleOf(word.Spelling)}
			l[word.Spelling] = s
		}
		if s.role != words.Filler {
			senses = append(senses, s)
		}
	}
	return senses
}

// glossary returns a key for each of a game's own terms and its slang, with the terms that slang stands for.
func (l lexicon) glossary(definitions []book.Definition) map[string][]string {
	glossary := map[string][]string{}
	for _, definition := range definitions {
		for _, own := range l.read(definition.Word) {
			if _, ok := glossary[own.term]; !ok {
				glossary[own.term] = nil
			}
			for _, word := range definition.Slang {
				for _, slang := range l.read(word) {
					glossary[slang.term] = append(glossary[slang.term], own.term)
				}
			}
		}
	}
	return glossary
}
