package markup

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/trackers/screen"
)

func (w writer) block(block screen.Block) g.Node {
	switch block := block.(type) {
	case screen.Heading:
		return words(h.H2, "heading", block.Text)
	case screen.Note:
		return w.note(block)
	case screen.Secret:
		return w.secret(block)
	case screen.Tiles:
		return h.Div(class("tiles", counted(len(block.Tiles))), g.Map(block.Tiles, w.tile))
	case screen.List:
		return each(h.Ul, "list card", block.Rows, w.row)
	case screen.Table:
		return w.figures(block)
	case screen.Article:
		return article(block)
	case screen.Grid:
		return w.grid(block)
	case screen.Standing:
		return w.standing(block)
	case screen.Ring:
		return w.ring(block)
	case screen.Picture:
		return h.Div(h.Class("picture"), drawing(block), w.why(block.Rule))
	case screen.Feature:
		return feature(block)
	}
	panic(fmt.Sprintf("markup: the block %T is not drawn", block))
}

func (w writer) note(note screen.Note) g.Node {
	var headline g.Node
	switch {
	case note.Verdict != "":
		headline = h.Span(h.Class("headline"), h.B(g.Text(note.Title)), space, words(h.B, "toned", note.Verdict))
	case note.Title != "":
		headline = h.Span(h.Class("headline"), words(h.B, "toned", note.Title))
	}
	return h.Div(class("note card", when(note.Banner, "banner"), toned(note.Tone)),
		face(screen.Explain(note.Rule), "info",
			h.Span(h.Class("words"), headline, anyWords(h.Span, "detail", note.Detail), g.Map(note.Lines, line))),
		w.buttons(note.Buttons),
	)
}

// face is the main part of a note or a row. One with a tap is a button, and ends in a symbol.
func face(tap screen.Tap, cue string, content ...g.Node) g.Node {
	if tap.IsZero() {
		return h.Div(h.Class("face"), g.Group(content))
	}
	content = append(content, h.Span(h.Class("cue"), Symbol(cue)))
	if tap.Link != "" {
		return h.A(h.Class("face"), h.Href(tap.Link), h.Target("_blank"), h.Rel("noreferrer"), g.Group(content))
	}
	return h.Button(h.Class("face"), tapping(tap), g.Group(content))
}

func line(content string) g.Node { return words(h.Span, "line", content) }

func (w writer) tile(tile screen.Button) g.Node {
	if !tile.Tap.IsZero() {
		return w.button(tile)
	}
	return h.Div(
		class(
			"button still", fit(tile.Label), when(tile.Disabled, "dimmed"), when(tile.Selected, "selected"),
			toned(tile.Tone),
		),
		w.buttonFace(tile),
	)
}

func (w writer) row(row screen.Row) g.Node {
	tap, cue := row.Tapped(), "forward"
	if row.Tap.IsZero() {
		cue = "info"
	}
	main := anyWords(h.Span, "text", row.Text)
	if row.Struck {
		main = g.Group{words(h.S, "text", row.Text), spoken(w.Sprintf("(struck out)"))}
	}
	// A lone symbol is the row's emblem, and stands beside the words.
	emblem, marks := len(row.Marks) == 1 && row.Marks[0].Label == "", each(h.Span, "marks", row.Marks, markAs("mark"))
	return h.Li(class("row", when(row.Struck, "struck")), key(row.Lead, row.Text, tap.Page),
		g.If(row.Side != "", h.I(class("edge", toned(row.Side)))),
		face(
			tap,
			cue,
			anyWords(h.Span, "lead", row.Lead),
			g.If(emblem, marks),
			h.Span(
				h.Class("words"), g.If(!emblem, marks), main, anyWords(h.Span, "detail", row.Detail),
				warning(h.Span, row.Problem),
			),
			g.If(row.Trail != "", h.B(class("trail toned", toned(row.Tone)), g.Text(row.Trail))),
		),
		w.buttons(row.Buttons),
	)
}

// markAs draws a symbol and its label, with a class.
func markAs(name string) func(screen.Mark) g.Node {
	return func(mark screen.Mark) g.Node {
		return h.Span(class(name, toned(mark.Tone)), Symbol(mark.Symbol), g.Text(mark.Label))
	}
}

func warning(tag element, content string) g.Node {
	if content == "" {
		return nil
	}
	return tag(h.Class("warning"), Symbol("warning"), h.Span(g.Text(content)))
}

func feature(card screen.Feature) g.Node {
	return h.Button(class("feature card", toned(card.Tone)), tapping(card.Tap),
		h.Span(
			h.Class("words"), h.Span(h.Class("headline"), h.B(g.Text(card.Title))), space,
			words(h.Span, "detail", card.Detail), space, words(h.B, "toned", card.Note),
		),
		g.If(card.Art.Width > 0, h.Span(h.Class("art"), unspoken, drawing(card.Art))),
	)
}
