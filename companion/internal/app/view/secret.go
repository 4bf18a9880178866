package view

import (
	"slices"

	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

const mask = "●●●"

// secret has nothing of its value on the canvas until it is held.
func (v *Viewport) secret(s screen.Secret) flow.Box {
	value, lines := mask, []string(nil)
	held := v.held != "" && v.held == s.Label
	if held {
		value, lines = s.Value, s.Lines
	}
	words := flow.Setting{
		Lines: 1,
	}.Text(strongType.Span(v.page.Printer.Sprintf("%[1]s: %[2]s", s.Label, value)), strongType.Span(" "+s.Unit))
	if len(s.Cards) > 0 {
		words = strongType.Text(s.Label)
	}
	cards := flow.Each(s.Cards, func(card screen.SecretCard) flow.Box { return secretCard(card, held) })
	return flow.Layers(cardPanel, v.peek(s.Label), flow.Column(
		0,
		flow.Inset(
			corner, 0, flow.AtLeast(0, thumb, flow.Row(gap, flow.Grow(middle(flow.Inset(0, 4, words))), v.peekHint())),
		),
		flow.Margins(0, apart, apart, apart, flow.Even(4, cards...)),
		flow.Margins(0, corner, margin, corner, flow.Column(2, flow.Each(lines, bodyType.Text)...)),
	))
}

// padPeek has nothing but its label on the canvas until it is held. It opens upwards, so that its
// bar stays under the finger.
func (v *Viewport) padPeek(p *screen.Peek) flow.Box {
	if p == nil {
		return nil
	}
	var open flow.Box
	if v.held == p.Label {
		picture := flow.Responsive(func(width float32) flow.Box {
			return flow.Centre(v.scaled(p.Picture, min(1, width/float32(p.Picture.Width))))
		})
		open = flow.Margins(margin, 0, 0, 0, flow.Column(
			2, strongType.Text(p.Title), flow.Column(2, flow.Each(p.Lines, lineType.Text)...),
			flow.If(p.Picture.Width > 0, picture),
		))
	}
	bar := flow.AtLeast(0, thumb, flow.Row(gap, flow.Grow(middle(strongType.Text(p.Label))), v.peekHint()))
	return flow.Layers(
		flow.Panel{Fill: screen.Ground, Radius: buttonCorner}, v.peek(p.Label),
		flow.Inset(corner, 0, flow.Column(0, open, bar)),
	)
}

// secretCard has the same height whether it is held or not, and whatever it holds.
func secretCard(card screen.SecretCard, held bool) flow.Box {
	const height = 46
	content := oneLine.Text(smallType.Span(mask))
	if held {
		marks := flow.Each(card.Marks, func(m screen.Mark) flow.Box { return flow.Symbol(m.Symbol, m.Tone, 13) })
		content = flow.Column(
			1, flow.Wrap(0, flow.Middle, marks...),
			oneLine.Text(flow.Style{Size: 11, Tone: screen.Muted}.Span(card.Caption)),
		)
	}
	title := oneLine.Text(badgeType.In(card.Tone).Span(card.Title))
	return flow.Panel{
		Fill: screen.Ground, Radius: 8,
	}.Behind(flow.Inset(1, 3, flow.Column(0, title, flow.AtLeast(0, height, middle(flow.OrEmpty(content))))))
}

// peek is an invisible box that shows the named secret for as long as it is held.
func (v *Viewport) peek(name string) flow.Box {
	return flow.Holdable{Label: name, Radius: corner, OnHold: func(held bool) {
		switch {
		case held:
			v.hold(name)
		case v.held == name:
			v.hold("")
		}
	}}
}

func (v *Viewport) hold(name string) {
	if v.held != name {
		v.held = name
		v.sheet.Refresh()
	}
}

func hasSecret(page Page, name string) bool {
	if name == typedSecret(page) {
		return page.Pad != nil && page.Pad.Secret && page.Pad.Display != ""
	}
	if page.Pad != nil && page.Pad.Peek != nil && page.Pad.Peek.Label == name {
		return true
	}
	return slices.ContainsFunc(slices.Concat(page.Blocks, page.Aside), func(block screen.Block) bool {
		secret, ok := block.(screen.Secret)
		return ok && secret.Label == name
	})
}

func (v *Viewport) peekHint() flow.Box {
	return flow.Row(
		5, flow.Symbol("eye", screen.Accent, 16),
		flow.Style{Size: 13, Bold: true, Tone: screen.Accent}.Text(v.page.Printer.Sprintf("Hold to peek")),
	)
}
