package view

import (
	"cmp"
	"slices"

	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

const (
	padRow, tallPadRow = 48, 76
	leastForPrompt     = 100 // of the width, beside the links
)

// typedSecret names the pad's display among the things that can be held.
func typedSecret(page Page) string { return page.Printer.Sprintf("What you have typed") }

func (v *Viewport) pad(p screen.Pad, rowHeight float32) flow.Box {
	rows := flow.Each(p.Rows, func(row []screen.Button) flow.Box {
		return flow.AtLeast(
			0, rowHeight, v.buttonRow(row, len(row), func(screen.Button) buttonStyle { return plainButton }),
		)
	})
	return flow.Inset(margin, 0, flow.Column(0,
		coaching(p.Coaching),
		v.prompt(p),
		flow.Margins(0, 0, margin, 0, flow.Column(apart,
			flow.Inset(4, 0, caution(p.Warning, screen.Accent)),
			v.padPeek(p.Peek),
			v.display(p),
			v.padField(p.Field),
			bar(p.Bar),
			v.steppers(p.Steppers),
			flow.Column(apart, rows...),
		)),
	))
}

func coaching(words string) flow.Box {
	if words == "" {
		return nil
	}
	edge := flow.Align(flow.Start, flow.Stretch, flow.AtLeast(3, 0, flow.Panel{Fill: screen.Teal, Radius: 2}))
	return flow.Margins(
		margin, 0, 0, 0,
		flow.Layers(flow.Panel{Fill: screen.Card, Radius: 6}, edge, flow.Inset(margin+2, 5, lineType.Text(words))),
	)
}

// prompt lays out the question, its hint and the links, in whichever arrangement takes the least height.
func (v *Viewport) prompt(p screen.Pad) flow.Box {
	explain := screen.Explain(p.Rule)
	title, advice := strongType.Text(p.Prompt), detailType.Text(p.Hint)
	if p.Rule != "" {
		title = flow.Row(6, flow.AtMost(0.9, title), hint(explain))
	}
	heading := func(words flow.Box) flow.Box {
		return flow.AtLeast(
			0, thumb, flow.OrEmpty(flow.Layers(v.target(p.Prompt, explain, corner), flow.Inset(4, 6, middle(words)))),
		)
	}
	both := heading(flow.Column(1, title, advice))
	if len(p.Links) == 0 {
		return both
	}
	links := flow.Each(p.Links, func(b screen.Button) flow.Box {
		return v.link(b, flow.Style{Size: 13, Tone: screen.Accent})
	})
	strip := flow.Row(0, links...)
	beside := flow.Row(0, flow.Grow(both), top(strip))
	// A link's touch area is taller than its text. The hint moves up into that blank space, which saves a line.
	overHint := flow.Column(
		0, flow.Row(0, flow.Grow(heading(title)), top(strip)), flow.Margins(-apart, 4, apart, 4, advice),
	)
	under := flow.Column(0, both, flow.Wrap(0, flow.End, links...))
	longestWord := flow.LongestWord(strongType.Span(p.Prompt), detailType.Span(" "+p.Hint))
	return flow.Responsive(func(width float32) flow.Box {
		if strip.Measure(flow.Unbounded).Width > width-max(leastForPrompt, longestWord+thumb) {
			return under
		}
		return slices.MinFunc([]flow.Box{beside, overHint, under}, func(a, b flow.Box) int {
			return cmp.Compare(a.Measure(width).Height, b.Measure(width).Height)
		})
	})
}

// display is the number being typed. A secret one is masked until it is held.
func (v *Viewport) display(p screen.Pad) flow.Box {
	if p.Display == "" {
		return nil
	}
	well := flow.Panel{Fill: screen.Ground, Radius: buttonCorner}
	if !p.Secret {
		return flow.AtLeast(0, thumb, well.Behind(flow.Inset(corner, 0, oneLine.Text(displayType.Span(p.Display)))))
	}
	shown := strongType.Span(mask)
	if v.held == typedSecret(v.page) {
		shown = displayType.Span(p.Display)
	}
	face := flow.Row(gap, flow.Grow(flow.Setting{Lines: 1}.Text(shown)), v.peekHint())
	return flow.AtLeast(0, thumb, flow.Layers(well, v.peek(typedSecret(v.page)), flow.Inset(corner, 0, face)))
}

func (v *Viewport) padField(f *screen.Field) flow.Box {
	if f == nil {
		return nil
	}
	submit := v.ownButton(f.Submit, true, v.submitField)
	return flow.Row(apart, flow.Grow(v.field.box(v.zoom)), flow.AtMost(0.4, flow.AtLeast(84, 0, submit)))
}

func (v *Viewport) submitField() {
	if pad := v.page.Pad; pad != nil && pad.Field != nil {
		v.tap(screen.Answer(pad.Field.Prefix + v.field.Text))
	}
}

// steppers are set two to a row.
func (v *Viewport) steppers(steppers []screen.Stepper) flow.Box {
	var rows []flow.Box
	for pair := range slices.Chunk(steppers, 2) {
		rows = append(rows, flow.Even(apart, append(flow.Each(pair, v.stepper), make([]flow.Box, 2-len(pair))...)...))
	}
	return flow.Column(apart, rows...)
}

func (v *Viewport) stepper(s screen.Stepper) flow.Box {
	key := func(b screen.Button, sign string) flow.Box {
		face := middle(oneLine.Text(titleType.Span(sign)))
		warning := flow.Align(flow.End, flow.Start, flow.Inset(3, 3, flow.Symbol("warning", screen.Accent, 11)))
		return flow.Width(
			thumb,
			v.pressable(
				b, flow.Panel{Fill: screen.Raised, Radius: buttonCorner},
				flow.Layers(face, flow.If(b.Warning != "", warning), v.keyCap(b, screen.Muted)),
			),
		)
	}
	words := flow.Column(0,
		snug.Text(badgeType.Span(s.Label)),
		oneLine.Text(strongType.In(s.Tone).Span(s.Value), flow.Style{Size: 11, Tone: screen.Muted}.Span(" "+s.Note)),
	)
	return flow.Panel{
		Fill: screen.Card, Radius: buttonCorner,
	}.Behind(flow.Row(2, key(s.Minus, "−"), flow.Grow(middle(words)), key(s.Plus, "+")))
}

// bar is a meter drawn as one stretch, for amounts too large to count in steps.
func bar(m *screen.Meter) flow.Box {
	if m == nil {
		return nil
	}
	filled := flow.Panel{Fill: screen.Accent, Radius: 4}
	if m.Value > m.Max {
		filled.Fill = screen.Bad
	}
	share := min(1, float32(m.Value)/float32(max(1, m.Max)))
	track := flow.Painter(func(s *flow.Sheet, at flow.Rect) {
		flow.Panel{Fill: screen.Line, Radius: 4}.Draw(s, at)
		if at.W *= share; share > 0 {
			filled.Draw(s, at)
		}
	})
	return flow.Inset(
		4, 0,
		flow.Row(gap, flow.Grow(middle(flow.AtLeast(0, stepHeight, track))), smallType.In(screen.Ink).Text(m.Label)),
	)
}
