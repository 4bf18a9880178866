package view

import (
	"cmp"
	"encoding/json"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/app/look"
	"hotline/trackers/screen"
)

const (
	buttonCorner  = 10
	buttonPadding = 3
	buttonSymbol  = 20
)

// buttonStyle is how the buttons of one row are drawn, so that they match.
type buttonStyle struct {
	fill, edge screen.Tone
	size       float32 // of the labels
	rounding   float32 // added to the usual radius of the corners
	stacked    bool    // symbols go above the labels, not beside them
}

var plainButton = buttonStyle{fill: screen.Raised, size: labelType.Size}

// target is an invisible box that does a tap. It is nil for a tap that does nothing.
func (v *Viewport) target(label string, tap screen.Tap, radius float32) flow.Box {
	return v.buttonTarget(screen.Button{Label: label, Tap: tap}, radius)
}

func (v *Viewport) buttonTarget(b screen.Button, radius float32) flow.Box {
	if b.Tap.IsZero() {
		return nil
	}
	id, _ := json.Marshal(b.Tap) // Strings and booleans always encode.
	return flow.Tappable{
		Label: b.Label, ID: string(id), Description: v.page.Describe(b),
		Radius: radius, Button: b, OnTap: func() { v.tap(b.Tap) },
	}
}

// pressable puts a button's target under its face, or dims a disabled one.
func (v *Viewport) pressable(b screen.Button, ground, face flow.Box) flow.Box {
	if b.Disabled {
		return flow.AtLeast(thumb, thumb, flow.Dim(flow.Layers(ground, face)))
	}
	return flow.AtLeast(thumb, thumb, flow.Layers(ground, v.buttonTarget(b, buttonCorner), face))
}

func (v *Viewport) button(b screen.Button, c buttonStyle) flow.Box {
	ground := flow.Panel{Fill: c.fill, Stroke: c.edge, Radius: buttonCorner + c.rounding}
	label, preview, symbol, caution := flow.Style{Size: c.size, Bold: true}, smallType, b.Tone, screen.Accent
	switch {
	case b.Primary && !b.Disabled:
		ground.Fill, ground.Stroke, symbol, caution = look.Action, "", look.OnAction, look.OnAction
		label, preview = label.In(look.OnAction), preview.In(look.OnAction)
	case b.Symbol == "":
		label = label.In(b.Tone)
	}
	chosen := flow.Panel{Fill: look.Action, Opacity: 0.1, Stroke: screen.Accent, Line: 2, Radius: ground.Radius}

	if b.Switch {
		ground, chosen.Radius = flow.Panel{Stroke: screen.Line, Radius: thumb / 2}, thumb/2
		if label = label.In(screen.Muted); b.Selected {
			label, b.Symbol, symbol = label.In(screen.Accent), "check", screen.Accent
		}
	}

	words := flow.Column(0, snug.Text(label.Span(b.Label)), oneLine.Text(preview.Span(b.Preview)))
	icon := flow.Symbol(b.Symbol, symbol, buttonSymbol)
	face := middle(flow.Column(2, icon, words))
	if icon != nil && !c.stacked {
		face = flow.Centre(flow.Row(apart, icon, middle(words)))
	}
	if v.page.Desk && b.KeyCap() != "" {
		face = flow.Inset(0, 6, face)
	}
	warning := flow.Align(flow.End, flow.Start, flow.Inset(4, 4, flow.Symbol("warning", caution, 12)))
	return v.pressable(b,
		flow.Layers(ground, flow.If(b.Selected, chosen)),
		flow.Layers(flow.Inset(buttonPadding, 5, face), flow.If(b.Warning != "", warning), v.keyCap(b, preview.Tone)),
	)
}

// keyCap prints a button's key in its corner, on a desk.
func (v *Viewport) keyCap(b screen.Button, tone screen.Tone) flow.Box {
	letter := flow.Style{Size: 10, Tone: tone}.Text(b.KeyCap())
	return flow.If(v.page.Desk, flow.Align(flow.Start, flow.Start, flow.Inset(5, 2, letter)))
}

// ownButton is a button that calls a function of the viewport's, and sends no tap to the scene.
func (v *Viewport) ownButton(label string, primary bool, onTap func()) flow.Box {
	face := v.button(screen.Button{Label: label, Primary: primary}, plainButton)
	return flow.Layers(face, flow.Tappable{Label: label, Radius: buttonCorner, OnTap: onTap})
}

// link is a button of words alone.
func (v *Viewport) link(b screen.Button, style flow.Style) flow.Box {
	if b.Selected {
		style.Bold, style.Tone = true, screen.Ink
	}
	face := flow.Row(4,
		flow.If(b.Selected, flow.Symbol("check", screen.Accent, 14)),
		flow.If(b.Warning != "", flow.Symbol("warning", screen.Accent, 14)),
		flow.Symbol(b.Symbol, cmp.Or(b.Tone, style.Tone), 16),
		centred.Text(style.In(b.Tone).Span(b.Label), smallType.Span(" "+b.Preview)),
	)
	return v.pressable(b, nil, flow.Inset(apart, 0, flow.Centre(face)))
}

// hint is the small sign at the end of something that can be tapped.
func hint(tap screen.Tap) flow.Box {
	switch {
	case tap.IsZero():
		return nil
	case tap.Rule != "":
		return flow.Symbol("info", screen.Muted, 15)
	default:
		return flow.Symbol("forward", screen.Muted, 15)
	}
}
