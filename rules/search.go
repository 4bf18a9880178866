package rules

import "strings"

// Span is a stretch of text that either matches a query or does not.
type Span struct {
	Text  string
	Match bool
}

// Search returns the few entries that best answer a query.
func Search(query, currentGame string) []Entry {
	var found []Entry
	for _, p := range shelf().pages {
		if query != "" && len(found) < 5 && (currentGame == "" || p.game == currentGame) &&
			strings.Contains(strings.ToLower(p.Title+p.Text()), strings.ToLower(query)) {
			found = append(found, p.entry())
		}
	}
	return found
}

// Mark splits text so that the words matching a query can be highlighted.
func Mark(text, query string) []Span {
	before, after, ok := strings.Cut(text, query)
	if !ok || query == "" {
		return []Span{{Text: text}}
	}
	return []Span{{Text: before}, {Text: query, Match: true}, {Text: after}}
}
