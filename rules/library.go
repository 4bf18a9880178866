package rules

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hotline/rules/internal/book"
	"hotline/rules/pace"
)

// library holds every game's rules in one language. A game is named after its file.
type library struct {
	books map[string]book.Book
	byID  map[string]gameRule
}

// readLibrary reads the files in a folder. A game that the folder lacks is read in English.
func readLibrary(files fs.FS, folder string) (*library, error) {
	names, err := fs.Glob(files, "*.md")
	if err != nil {
		return nil, err
	}
	lib := &library{books: map[string]book.Book{}, byID: map[string]gameRule{}}
	for _, name := range names {
		if _, err := fs.Stat(files, path.Join(folder, name)); err == nil {
			name = path.Join(folder, name)
		}
		if err := lib.read(files, name); err != nil {
			return nil, fmt.Errorf("rules/%s: %w", name, err)
		}
		pace.Yield()
	}
	return lib, nil
}

func (l *library) read(files fs.FS, name string) error {
	markdown, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	parsed, err := book.Parse(markdown)
	if err != nil {
		return err
	}
	game := strings.TrimSuffix(path.Base(name), ".md")
	l.books[game] = parsed
	for _, rule := range parsed.Rules() {
		r := gameRule{game, rule}
		l.byID[r.id()] = r
	}
	return nil
}

// gameRule is a rule from a file, with the game that it belongs to.
type gameRule struct {
	game string
	book.Rule
}

func entryID(game, name string) string { return game + "/" + name }

func (r gameRule) id() string { return entryID(r.game, r.ID) }

// entry returns a copy that shares no slice with the library.
func (r gameRule) entry() Entry {
	body := make([]Part, len(r.Body))
	for i, part := range r.Body {
		body[i] = Part{Paragraph: part.Paragraph, Items: slices.Clone(part.Items)}
		for _, row := range part.Table {
			body[i].Table = append(body[i].Table, slices.Clone(row))
		}
	}
	return Entry{ID: r.id(), Game: r.game, Title: r.Title, Text: r.Text(), Source: r.Source, Body: body}
}
