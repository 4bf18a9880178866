package search

import (
	"maps"
	"regexp"
	"slices"

	"hotline/rules/internal/book"
	"hotline/rules/internal/words"
)

// field is a kind of passage in an entry.
type field struct {
	// weight is what a term counts for in BM25F, and slope is that formula's b: how much length dilutes it.
	weight, slope float64
	// echo is what it is worth that the query reads like one passage of this kind.
	echo float64
}

var (
	title    = &field{weight: 2, slope: 0.5, echo: 0.8}
	phrasing = &field{weight: 0.7, slope: 0.2, echo: 0.7}
	sentence = &field{weight: 0.5, slope: 0.6, echo: 0.7}
)

// index is one game's entries, arranged by term.
type index struct {
	game     string
	ids      []string
	passages []passage
	// postings lists the passages that hold each term.
	postings map[string][]int
	// pairs lists the entries in which one term directly follows another.
	pairs map[[2]string][]int
	// glossary has a key for each of the game's own terms and its slang, with the terms that slang stands for.
	glossary map[string][]string
}

// passage is a title, a phrasing, or a sentence or table row of the body.
type passage struct {
	entry int
	field *field
	terms map[string]words.Role
	// frequency is what each of its terms adds to the entry's BM25F term frequency.
	frequency float64
	// mass is the summed weight of its terms.
	mass float64
}

var sentenceEnd = regexp.MustCompile(`\. |\n`)

func newIndex(game string, b book.Book, lexicon lexicon) *index {
	ix := &index{
		game:     game,
		postings: map[string][]int{},
		pairs:    map[[2]string][]int{},
		glossary: lexicon.glossary(b.Glossary),
	}
	add := func(f *field, texts ...string) {
		for _, text := range texts {
			ix.add(f, lexicon.read(text))
		}
	}
	for _, section := range b.Sections {
		for _, entry := range section.Entries {
			add(title, entry.Title)
			add(phrasing, entry.Phrasings...)
			add(sentence, sentenceEnd.Split(entry.Text(), -1)...)
			ix.ids = append(ix.ids, entry.ID)
		}
	}
	ix.weighLengths()
	ix.weighTerms()
	return ix
}

// add appends a passage to the entry being indexed.
func (ix *index) add(f *field, senses []sense) {
	p := passage{entry: len(ix.ids), field: f, terms: map[string]words.Role{}}
	for i, s := range senses {
		if _, repeated := p.terms[s.term]; !repeated {
			p.terms[s.term] = s.role
			ix.postings[s.term] = append(ix.postings[s.term], len(ix.passages))
		}
		if i > 0 {
			pair := [2]string{senses[i-1].term, s.term}
			ix.pairs[pair] = append(ix.pairs[pair], p.entry)
		}
	}
	ix.passages = append(ix.passages, p)
}

// weighLengths sets each passage's frequency from the length of its field, against that field's average.
func (ix *index) weighLengths() {
	lengths := map[*field][]float64{}
	average := map[*field]float64{}
	for _, p := range ix.passages {
		if lengths[p.field] == nil {
			lengths[p.field] = make([]float64, len(ix.ids))
		}
		lengths[p.field][p.entry] += float64(len(p.terms))
		average[p.field] += float64(len(p.terms)) / float64(len(ix.ids))
	}
	for i, p := range ix.passages {
		f := p.field
		ix.passages[i].frequency = f.weight / (1 - f.slope + f.slope*lengths[f][p.entry]/average[f])
	}
}

// weighTerms sets each passage's mass. It sums in a fixed order, so that equal queries rank alike on every run.
func (ix *index) weighTerms() {
	for _, term := range slices.Sorted(maps.Keys(ix.postings)) {
		entries := map[int]bool{}
		for _, at := range ix.postings[term] {
			entries[ix.passages[at].entry] = true
		}
		for _, at := range ix.postings[term] {
			p := &ix.passages[at]
			p.mass += ix.weight(p.terms[term], float64(len(entries)))
		}
	}
}
