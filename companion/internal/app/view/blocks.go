package view

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hotline/assets"
	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

// blocks stacks a page's blocks. Those after a spinning needle are hidden, but keep
// their space.
func (v *Viewport) blocks(blocks []screen.Block) flow.Box {
	boxes, hidden := make([]flow.Box, len(blocks)), false
	for i, block := range blocks {
		boxes[i] = v.block(block)
		if heading, ok := block.(screen.Heading); ok && i == 0 {
			boxes[i] = flow.Inset(4, 2, headingType.Text(heading.Text))
		}
		if hidden {
			boxes[i] = flow.Blank(boxes[i])
		}
		hidden = hidden || v.spins(block)
	}
	return flow.Column(apart, boxes...)
}

func (v *Viewport) block(block screen.Block) flow.Box {
	switch b := block.(type) {
	case screen.Heading:
		return flow.Margins(gap, 4, 0, 4, kickerType.Text(strings.ToUpper(b.Text)))
	case screen.Note:
		return v.note(b)
	case screen.Secret:
		return v.secret(b)
	case screen.Tiles:
		return v.tiles(b)
	case screen.List:
		return cardPanel.Behind(ruled(corner, flow.Each(b.Rows, v.row)))
	case screen.Table:
		return v.table(b)
	case screen.Grid:
		return v.grid(b)
	case screen.Standing:
		return v.standing(b)
	case screen.Ring:
		return v.ring(b)
	case screen.Picture:
		return v.picture(b)
	case screen.Feature:
		return v.feature(b)
	case screen.Article:
		return article(b)
	default:
		return nil
	}
}

// card is a panel that does a tap, if it has one.
func (v *Viewport) card(label string, tap screen.Tap, content flow.Box) flow.Box {
	return flow.AtLeast(
		0, thumb, flow.Layers(cardPanel, v.target(label, tap, corner), flow.Inset(corner, 7, middle(content))),
	)
}

func article(a screen.Article) flow.Box {
	heading := flow.Column(2,
		badgeType.In(screen.Muted).Text(strings.ToUpper(a.Kicker)),
		prose(headingType, a.Title),
	)
	parts := flow.Column(gap, flow.Each(a.Parts, part)...)
	return cardPanel.Behind(flow.Inset(corner, corner, flow.Column(gap, heading, parts, smallType.Text(a.Source))))
}

func part(p screen.Part) flow.Box {
	items := flow.Each(p.Items, func(item screen.Text) flow.Box { return bullet(prose(bodyType, item)) })
	return flow.Column(gap, prose(bodyType, p.Paragraph), flow.Column(4, items...), cells(p.Table))
}

func prose(style flow.Style, text screen.Text) flow.Box {
	return flow.Setting{}.Text(marked(style, text)...)
}

// marked highlights the words that a search has matched.
func marked(style flow.Style, text screen.Text) []flow.Span {
	spans := make([]flow.Span, len(text))
	for i, span := range text {
		style.Marked = span.Match
		spans[i] = style.Span(span.Text)
	}
	return spans
}

// feature is a large card, with its art against the right edge.
func (v *Viewport) feature(f screen.Feature) flow.Box {
	const height, artShare = 132, 0.5
	words := flow.Inset(14, 12, flow.Column(3,
		flow.Style{Size: 22, Bold: true}.Text(f.Title),
		flow.Grow(top(detailType.Text(f.Detail))),
		flow.Style{Size: 13, Bold: true}.In(f.Tone).Text(f.Note),
	))
	return flow.Responsive(func(width float32) flow.Box {
		var art flow.Box
		if f.Art.Width > 0 {
			scale := min(height/float32(f.Art.Height), width*artShare/float32(f.Art.Width))
			art = flow.Margins(0, 4, 0, 0, flow.Centre(v.scaled(f.Art, scale)))
		}
		return flow.AtLeast(0, height, flow.Layers(
			cardPanel, flow.If(f.Tone != "", flow.Panel{Fill: f.Tone, Opacity: 0.1, Radius: corner}),
			v.target(f.Title, f.Tap, corner),
			flow.Row(0, flow.Grow(words), art),
		))
	})
}

func (v *Viewport) row(r screen.Row) flow.Box {
	tap := r.Tapped()
	text := bodyType
	if r.Struck {
		text.Struck, text.Tone = true, screen.Muted
	}
	marks, emblem := flow.Wrap(corner, flow.Start, flow.Each(r.Marks, namedMark)...), flow.Box(nil)
	if len(r.Marks) == 1 && r.Marks[0].Label == "" { // the row's own words name it
		marks, emblem = nil, flow.Margins(0, 4, 0, 0, flow.Symbol(r.Marks[0].Symbol, r.Marks[0].Tone, 32))
		text = flow.Style{Size: 16, Bold: true}
	}
	words := flow.Column(2,
		marks,
		text.Text(r.Text),
		detailType.Text(r.Detail),
		caution(r.Problem, screen.Bad),
	)
	line := flow.Row(gap,
		flow.AtMost(0.3, flow.AtLeast(18, 0, labelType.In(screen.Muted).Text(r.Lead))),
		emblem,
		flow.Grow(middle(words)),
		flow.AtMost(0.4, trailing.Text(labelType.In(r.Tone).Span(r.Trail))),
		hint(tap),
	)
	return flow.AtLeast(0, thumb, flow.Layers(
		v.target(cmp.Or(r.Text, r.Lead), tap, corner),
		flow.If(
			r.Side != "",
			flow.Align(
				flow.Start, flow.Stretch, flow.Inset(3, 9, flow.AtLeast(3, 0, flow.Panel{Fill: r.Side, Radius: 2})),
			),
		),
		flow.Inset(corner, gap, middle(flow.Column(gap, line, v.buttons(r.Buttons)))),
	))
}

func namedMark(m screen.Mark) flow.Box {
	return flow.Row(5, flow.Symbol(m.Symbol, m.Tone, 24), labelType.Text(m.Label))
}

// caution is a problem or a warning. It has a symbol, so that it does not rely on colour alone.
func caution(text string, tone screen.Tone) flow.Box {
	sign := top(flow.Inset(0, 1, flow.Symbol("warning", tone, 15)))
	return flow.If(text != "", flow.Row(6, sign, flow.Grow(detailType.In(tone).Text(text))))
}

func (v *Viewport) note(n screen.Note) flow.Box {
	tap, titleTone := screen.Explain(n.Rule), n.Tone
	if n.Verdict != "" {
		titleTone = screen.Ink
	}
	verdict := labelType.In(n.Tone).Span(n.Verdict)

	var words flow.Box
	if n.Banner {
		words = flow.Layers(flow.Align(flow.End, flow.Start, hint(tap)), flow.Inset(18, 2, flow.Column(
			3,
			snug.Text(bannerType.In(titleTone).Span(n.Title)),
			centred.Text(verdict),
			centred.Text(detailType.Span(n.Detail)),
			flow.Column(
				2,
				flow.Each(n.Lines, func(line string) flow.Box { return centred.Text(lineType.Span(line)) })...),
		)))
	} else {
		first, rest := labelType.In(titleTone).Text(n.Title), detailType.Text(n.Detail)
		if first == nil {
			first, rest = rest, nil
		}
		lines := flow.Column(
			2,
			flow.Each(n.Lines, func(line string) flow.Box { return bullet(lineType.Text(line)) })...)
		end := flow.Row(6, trailing.Text(verdict), hint(tap))
		words = flow.Column(3, flow.Row(gap, flow.Grow(first), flow.AtMost(0.5, top(end))), rest, lines)
	}
	return v.card(cmp.Or(n.Title, n.Detail), tap, flow.Column(gap, words, v.buttons(n.Buttons)))
}

const (
	emblemSize = 88
	emblemGap  = 20
)

func newEmblem() *canvas.Image {
	return canvas.NewImageFromResource(fyne.NewStaticResource("hotline.png", assets.Icon()))
}

// isEmptyState reports whether a page is a top one with only one thing to say, such as an empty log.
func isEmptyState(p Page) bool {
	if len(p.Blocks) != 1 || !p.Back.IsZero() || p.Search != nil || len(p.Aside) > 0 {
		return false
	}
	_, isNote := p.Blocks[0].(screen.Note)
	return isNote
}

// emptyState centres a note, under the app's icon where there is room.
func (v *Viewport) emptyState(note flow.Box) flow.Box {
	withIcon := flow.Column(emblemGap, flow.Centre(flow.AtLeast(emblemSize, emblemSize, flow.Object(v.emblem))), note)
	return flow.Layers(flow.Blank(note), flow.Painter(func(s *flow.Sheet, at flow.Rect) {
		if withIcon.Measure(at.W).Height <= at.H {
			middle(withIcon).Draw(s, at)
		} else {
			middle(note).Draw(s, at)
		}
	}))
}
