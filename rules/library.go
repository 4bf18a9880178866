package rules

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hotline/rules/internal/book"
)

//go:embed *.md
var files embed.FS

// shelf returns the embedded rules, read on first use.
var shelf = sync.OnceValue(func() *library {
	lib, err := readLibrary()
	if err != nil {
		panic(err) // The files are compiled in, and every test reads them.
	}
	return lib
})

// library holds every game's rules. A game is named after its file.
type library struct {
	books map[string]book.Book
	byID  map[string]page
}

func readLibrary() (*library, error) {
	names, err := files.ReadDir(".")
	if err != nil {
		return nil, err
	}
	lib := &library{books: map[string]book.Book{}, byID: map[string]page{}}
	for _, file := range names {
		if err := lib.read(file.Name()); err != nil {
			return nil, fmt.Errorf("rules/%s: %w", file.Name(), err)
		}
	}
	return lib, nil
}

func (l *library) read(name string) error {
	markdown, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	parsed, err := book.Parse(markdown)
	if err != nil {
		return err
	}
	game := strings.TrimSuffix(name, ".md")
	l.books[game] = parsed
	for _, section := range parsed.Sections {
		for _, entry := range section.Entries {
			p := page{game, entry}
			l.byID[p.id()] = p
		}
	}
	return nil
}

// page is an entry as written, with its game.
type page struct {
	game string
	book.Entry
}

func entryID(game, name string) string { return game + "/" + name }

func (p page) id() string { return entryID(p.game, p.ID) }

// entry returns a copy that shares no slice with the library.
func (p page) entry() Entry {
	body := make([]Part, len(p.Body))
	for i, part := range p.Body {
		body[i] = Part{Paragraph: part.Paragraph, Items: slices.Clone(part.Items)}
		for _, row := range part.Table {
			body[i].Table = append(body[i].Table, slices.Clone(row))
		}
	}
	return Entry{ID: p.id(), Game: p.game, Title: p.Title, Text: p.Text(), Source: p.Source, Body: body}
}
