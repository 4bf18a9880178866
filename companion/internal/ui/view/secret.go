package view

import (
	"slices"

	"hotline/companion/internal/ui/flow"
	"hotline/trackers/screen"
)

const (
	mask      = "●●●"
	peekLabel = "Hold to peek"
)

// secret has nothing of its value on the canvas until it is held.
func (v *View) secret(s screen.Secret) flow.Box {
	value, lines := mask, []string(nil)
	if v.held != "" && v.held == s.Label {
		value, lines = s.Value, s.Lines
	}
	words := flow.Setting{Lines: 1}.Text(strongType.Span(s.Label+": "+value), strongType.Span(" "+s.Unit))
	return flow.Layers(cardPanel, v.peek(s.Label), flow.Inset(corner, 0, flow.Column(0,
		flow.AtLeast(0, thumb, flow.Row(gap, flow.Grow(flow.Inset(0, 4, words)), peekHint())),
		flow.Margins(0, 0, margin, 0, flow.Column(2, flow.Each(lines, bodyType.Text)...)),
	)))
}

// peek shows the secret of a name for as long as its place is held.
func (v *View) peek(name string) flow.Box {
	return flow.Holdable{Label: name, Radius: corner, OnHold: func(held bool) {
		switch {
		case held:
			v.hold(name)
		case v.held == name:
			v.hold("")
		}
	}}
}

func (v *View) hold(name string) {
	if v.held != name {
		v.held = name
		v.sheet.Refresh()
	}
}

func hasSecret(page Page, name string) bool {
	if name == typedSecret {
		return page.Pad != nil && page.Pad.Secret && page.Pad.Display != ""
	}
	return slices.ContainsFunc(page.Blocks, func(block screen.Block) bool {
		secret, ok := block.(screen.Secret)
		return ok && secret.Label == name
	})
}

func peekHint() flow.Box {
	return flow.Row(5, flow.Symbol("eye", screen.Accent, 16), flow.Style{Size: 13, Bold: true, Tone: screen.Accent}.Text(peekLabel))
}
