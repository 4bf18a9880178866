package markup

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/trackers/screen"
)

func (w writer) grid(grid screen.Grid) g.Node {
	if len(grid.Columns) == 0 {
		return nil
	}
	var numbers g.Group
	for row := range grid.Columns[0].Cells {
		numbers = append(numbers, h.Li(g.Text(strconv.Itoa(row+1))))
	}
	return h.Div(
		h.Class("grid"), h.Div(h.Class("column numbers"), unspoken, h.Span(), h.Ol(numbers)),
		g.Map(grid.Columns, w.column),
	)
}

func (w writer) column(column screen.Column) g.Node {
	return h.Div(
		h.Class("column"),
		h.P(h.Class("top"), h.B(g.Text(column.Title)), h.Span(g.Text(column.Subtitle))),
		h.Ol(g.Map(column.Cells, cell)),
		h.P(h.Class("foot"), g.Map(column.Footer, func(line string) g.Node { return h.Span(g.Text(line)) })),
		g.If(
			!column.Tap.IsZero(),
			h.Button(h.Class("cover"), tapping(column.Tap), h.Aria("label", w.Sprintf("Open %s", column.Title))),
		),
	)
}

func cell(cell screen.Cell) g.Node {
	empty := !cell.Certain && len(cell.Marks) == 0 && cell.Text == ""
	return h.Li(
		class(
			"cell", when(cell.Certain, "certain"), when(empty, "empty"), when(cell.Outline != "", "outlined"),
			toned(cell.Outline),
		),
		g.Map(cell.Marks, func(mark screen.Mark) g.Node { return pip("pip", mark) }),
		g.If(cell.Text != "", h.B(unspoken, g.Text(cell.Text))),
		g.Iff(cell.Truth != nil, func() g.Node { return pip("pip truth", *cell.Truth) }),
		spoken(cell.Alt),
	)
}

func pip(name string, mark screen.Mark) g.Node {
	return h.Span(class(name, toned(mark.Tone), when(mark.Minor, "minor")), Symbol(mark.Symbol))
}

func (w writer) standing(side screen.Standing) g.Node {
	tag, identity := h.Button, tapping(side.Tap)
	if side.Tap.IsZero() {
		tag, identity = h.Div, h.Data("key", string(side.Tone))
	}
	badge := func(label string) g.Node { return words(h.Span, "badge", label) }
	item := func(mark screen.Mark) g.Node { return g.Group{space, markAs("item")(mark)} }
	return tag(
		class("standing card", toned(side.Tone), when(side.Active, "active")),
		identity,
		h.Span(h.Class("headline"),
			h.Span(h.Class("side"), words(h.B, "toned", side.Title), g.Map(side.Badges, badge)),
			h.Span(h.Class("figure"), h.B(g.Text(side.Figure)), space, g.Text(side.Unit))),
		each(h.Span, "meters", side.Meters, w.meter),
		g.If(
			side.Detail != "" || len(side.Marks) > 0,
			h.Span(h.Class("detail"), h.Span(g.Text(side.Detail)), g.Map(side.Marks, item)),
		),
	)
}

// ring keeps the chairs in their order for a screen reader, and gives each the class of its cell.
func (w writer) ring(ring screen.Ring) g.Node {
	var chairs g.Group
	for i, chair := range ring.Chairs {
		chairs = append(chairs, h.Li(h.Class("at-"+strconv.Itoa(ring.Cell(i))), w.tile(chair)))
	}
	return h.Div(h.Class("ring"), markAs("middle")(ring.Middle), h.Ol(chairs))
}

func (w writer) meter(meter screen.Meter) g.Node {
	return h.Span(
		class("meter", when(meter.Dots, "dots")),
		h.Span(g.Text(meter.Label)),
		h.Span(
			h.Class("track"), h.Role("img"), h.Aria("label", w.Sprintf("%[1]d of %[2]d", meter.Value, meter.Max)),
			steps(meter),
		),
	)
}

// steps draws a meter's track. It is the most repeated markup of a page, and has no text in it.
func steps(meter screen.Meter) g.Node {
	var out strings.Builder
	for step := 1; step <= meter.Max; step++ {
		if step <= meter.Value {
			out.WriteString(`<i class="on"></i>`)
		} else {
			out.WriteString(`<i></i>`)
		}
		if meter.Group > 0 && step%meter.Group == 0 && step < meter.Max {
			out.WriteString(`<b></b>`)
		}
	}
	return g.Raw(out.String())
}
