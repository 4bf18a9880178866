package view

import (
	"hotline/companion/internal/ui/flow"
	"hotline/trackers/screen"
)

const (
	padRow = 48
	// typedSecret names the pad's display among the things that can be held.
	typedSecret = "What you have typed"
)

func (v *View) pad(p screen.Pad) flow.Box {
	rows := flow.Each(p.Rows, func(row []screen.Button) flow.Box {
		return flow.AtLeast(0, padRow, v.buttonRow(row, len(row), func(screen.Button) cut { return plainCut }))
	})
	return flow.Inset(margin, 0, flow.Column(0,
		v.prompt(p),
		flow.Margins(0, 0, margin, 0, flow.Column(apart,
			flow.Inset(4, 0, caution(p.Warning, screen.Accent)),
			v.display(p),
			v.padField(p.Field),
			flow.Column(apart, rows...),
		)),
	))
}

// prompt has the links beside it, or under it when they need most of the width.
func (v *View) prompt(p screen.Pad) flow.Box {
	explain := screen.Explain(p.Rule)
	title := strongType.Text(p.Prompt)
	if p.Rule != "" {
		title = flow.Row(6, flow.AtMost(0.9, title), hint(explain))
	}
	words := flow.Layers(v.target(p.Prompt, explain, corner), flow.Inset(4, 6, middle(flow.Column(1, title, detailType.Text(p.Hint)))))
	words = flow.AtLeast(0, thumb, flow.Layers(flow.Space(0, 0), words))
	links := flow.Each(p.Links, func(b screen.Button) flow.Box { return v.link(b, flow.Style{Size: 13, Tone: screen.Accent}) })
	if len(links) == 0 {
		return words
	}
	beside, under := flow.Row(0, flow.Grow(words), top(flow.Row(0, links...))), flow.Column(0, words, flow.Wrap(0, flow.End, links...))
	return flow.Responsive(func(width float32) flow.Box {
		crowded := flow.Row(0, links...).Measure(flow.Unbounded).Width > width-100
		if crowded || under.Measure(width).Height < beside.Measure(width).Height {
			return under
		}
		return beside
	})
}

// display is the number being typed. A secret one is masked until it is held.
func (v *View) display(p screen.Pad) flow.Box {
	if p.Display == "" {
		return nil
	}
	well := flow.Panel{Fill: screen.Ground, Radius: buttonCorner}
	if !p.Secret {
		return flow.AtLeast(0, thumb, well.Behind(flow.Inset(corner, 0, oneLine.Text(displayType.Span(p.Display)))))
	}
	shown := strongType.Span(mask)
	if v.held == typedSecret {
		shown = displayType.Span(p.Display)
	}
	face := flow.Row(gap, flow.Grow(flow.Setting{Lines: 1}.Text(shown)), peekHint())
	return flow.AtLeast(0, thumb, flow.Layers(well, v.peek(typedSecret), flow.Inset(corner, 0, face)))
}

func (v *View) padField(f *screen.Field) flow.Box {
	if f == nil {
		return nil
	}
	submit := v.ownButton(f.Submit, true, v.submitField)
	return flow.Row(apart, flow.Grow(v.field.box(v.zoom)), flow.AtMost(0.4, flow.AtLeast(84, 0, submit)))
}

func (v *View) submitField() {
	if pad := v.page.Pad; pad != nil && pad.Field != nil {
		v.tap(screen.Answer(pad.Field.Prefix + v.field.Text))
	}
}
