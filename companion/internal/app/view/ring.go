package view

import (
	"cmp"
	"slices"

	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

// ring draws the chairs on the rim of an oval table.
func (v *Viewport) ring(r screen.Ring) flow.Box {
	const widest, chairHeight = 540, 56
	rowHeight := max(chairHeight, min(84, v.room/7))
	cells := make([]flow.Box, 9)
	for i, chair := range r.Chairs {
		style := buttonStyle{fill: screen.Raised, edge: cmp.Or(chair.Tone, screen.Line), size: 14, rounding: 14}
		cells[r.Cell(i)] = middle(flow.AtLeast(0, chairHeight, v.button(chair, style)))
	}
	cells[len(cells)/2] = middle(flow.Column(
		2, flow.Symbol(r.Middle.Symbol, r.Middle.Tone, 28), centred.Text(smallType.Span(r.Middle.Label)),
	))
	var rows []flow.Box
	for row := range slices.Chunk(cells, 3) {
		rows = append(rows, flow.AtLeast(0, rowHeight, flow.Even(apart, row...)))
	}
	table := flow.Painter(func(s *flow.Sheet, at flow.Rect) {
		at = at.Inset(at.W/8, at.H/8)
		flow.Panel{Fill: screen.Card, Stroke: screen.Line, Radius: min(at.W, at.H) / 2}.Draw(s, at)
	})
	return within(widest, flow.Layers(table, flow.Column(corner, rows...)))
}
