package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

const (
	smallestLabel = 12
	// widestTile is the most that one long word may widen every tile.
	widestTile = 108
)

// buttonRow shares a width evenly. If that would split a word, all the labels shrink, and then the buttons with long
// words get more of the row. If there are fewer buttons than places, the last places stay empty.
func (v *Viewport) buttonRow(buttons []screen.Button, places int, style func(screen.Button) buttonStyle) flow.Box {
	return flow.If(len(buttons) > 0, flow.Responsive(func(width float32) flow.Box {
		room := width - apart*float32(places-1)
		even, size := room/float32(places), labelType.Size
		for size > smallestLabel && widestWord(buttons, size) > even {
			size--
		}
		stacked := slices.ContainsFunc(buttons, func(b screen.Button) bool {
			return b.Symbol != "" && sideBySideWidth(b, size) > even
		})
		needs, boxes := make([]float32, places), make([]flow.Box, places)
		for i, b := range buttons {
			c := style(b)
			c.size, c.stacked = size, stacked
			needs[i], boxes[i] = min(twoLineWidth(b, size), 1.5*even), v.button(b, c)
		}
		for i, share := range level(room, needs) {
			boxes[i] = flow.Share(share, boxes[i])
		}
		return flow.Row(apart, boxes...)
	}))
}

// level shares out room as evenly as it can while giving each box the width that it
// needs. If there is too little room, the widest boxes shrink first.
func level(room float32, needs []float32) []float32 {
	even, widest := room/float32(len(needs)), slices.Max(needs)
	widths := make([]float32, len(needs))
	fit := func(least, most float32) bool {
		var total float32
		for i, need := range needs {
			widths[i] = max(least, min(need, most))
			total += widths[i]
		}
		return total <= room+1
	}
	for least := even; !fit(least, widest) && widest > even; {
		if least > thumb+2 {
			least--
		} else {
			widest--
		}
	}
	return widths
}

// twoLineWidth is about what a label needs to take no more than two lines.
func twoLineWidth(b screen.Button, size float32) float32 {
	whole := fyne.MeasureText(b.Label, size, fyne.TextStyle{Bold: true}).Width
	return max(widestWord([]screen.Button{b}, size), whole*0.6)
}

func widestWord(buttons []screen.Button, size float32) (width float32) {
	for _, b := range buttons {
		width = max(width, flow.LongestWord(flow.Style{Size: size, Bold: true}.Span(b.Label))+2*buttonPadding+1)
	}
	return width
}

func sideBySideWidth(b screen.Button, size float32) float32 {
	words := flow.OrEmpty(flow.Layers(flow.Style{Size: size, Bold: true}.Text(b.Label), smallType.Text(b.Preview)))
	return words.Measure(flow.Unbounded).Width + buttonSymbol + apart + 2*apart
}

// buttonRows wraps buttons into even rows, in which each is at least a width.
func (v *Viewport) buttonRows(buttons []screen.Button, least float32, style func(screen.Button) buttonStyle) flow.Box {
	least = max(least, min(widestWord(buttons, smallestLabel), widestTile))
	return flow.If(len(buttons) > 0, flow.Responsive(func(width float32) flow.Box {
		rows := screen.InRows(max(1, int((width+apart)/(least+apart))), buttons)
		return flow.Column(
			apart,
			flow.Each(rows, func(row []screen.Button) flow.Box { return v.buttonRow(row, len(rows[0]), style) })...)
	}))
}

// buttons lays out the buttons of a card.
func (v *Viewport) buttons(buttons []screen.Button) flow.Box {
	return v.buttonRows(buttons, 92, func(screen.Button) buttonStyle {
		return buttonStyle{fill: screen.Raised, edge: screen.Line}
	})
}

// tiles are cards to tap, or only to read.
func (v *Viewport) tiles(t screen.Tiles) flow.Box {
	least := float32(80)
	if !slices.ContainsFunc(t.Tiles, func(b screen.Button) bool { return len(b.Label)+len(b.Preview) > 2 }) {
		least = thumb // They are numbers.
	}
	return v.buttonRows(t.Tiles, least, func(b screen.Button) buttonStyle {
		if b.Tap.IsZero() {
			return buttonStyle{fill: screen.Card}
		}
		return plainButton
	})
}
