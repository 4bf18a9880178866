// Package search ranks the entries of several games' rules against a question as a player types it.
package search

import (
	"cmp"
	"maps"
	"slices"

	"hotline/rules/internal/book"
	"hotline/rules/internal/words"
)

// Engine searches a fixed set of books. It is safe for concurrent use.
type Engine struct {
	indexes    []*index
	vocabulary *words.Vocabulary
}

// Hit is an entry that answers a query.
type Hit struct {
	Game, ID string
	score    float64
	// coverage is the share of the query's subjects that the entry mentions, weighted by rarity.
	coverage float64
}

func (h Hit) convinces() bool { return h.coverage >= convincing }

// New indexes books, which are keyed by game.
func New(books map[string]book.Book) *Engine {
	var e Engine
	lexicon := lexicon{}
	for _, game := range slices.Sorted(maps.Keys(books)) {
		lexicon.read(game)
		e.indexes = append(e.indexes, newIndex(game, books[game], lexicon))
	}
	e.vocabulary = words.NewVocabulary(slices.Collect(maps.Keys(lexicon)))
	return &e
}

// Search returns the entries that answer a query, best first. Those of a game named in the query lead, or else
// those of the current game, which may be empty.
func (e *Engine) Search(text, current string) []Hit {
	q := e.parse(text)
	if named, ok := e.namedGame(q, current); ok {
		current, q = named, q.demote(named)
	}
	var leading, others []Hit
	for _, ix := range e.indexes {
		if ix.game == current {
			leading = ix.search(q)
		} else {
			others = append(others, ix.search(q)...)
		}
	}
	if len(leading) > 0 {
		// Behind an answer from the game on the table, a partial one from another game is only noise.
		others = slices.DeleteFunc(others, func(h Hit) bool { return !h.convinces() })
	}
	return append(strongest(leading), strongest(others)...)
}

// namedGame returns the game that a query names. A name is no name where it is ordinary talk: after an article
// ("start a nuclear war"), or as the current game's slang ("deterrence" for deterrent cards).
func (e *Engine) namedGame(q query, current string) (string, bool) {
	for _, c := range q {
		talk := c.after == "a" || c.after != "in" && e.isSlang(c.spelling, current)
		if !talk && e.index(c.spelling) != nil {
			return c.spelling, true
		}
	}
	return "", false
}

func (e *Engine) isSlang(spelling, game string) bool {
	ix := e.index(game)
	return ix != nil && ix.glossary[words.Term(spelling)] != nil
}

func (e *Engine) index(game string) *index {
	for _, ix := range e.indexes {
		if ix.game == game {
			return ix
		}
	}
	return nil
}

// strongest sorts hits, best first, and drops those far behind the best.
func strongest(hits []Hit) []Hit {
	const cutoff = 0.3
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.score, a.score) })
	for i, hit := range hits {
		if hit.score < cutoff*hits[0].score {
			return hits[:i]
		}
	}
	return hits
}
