package view

import (
	"cmp"
	"encoding/json"

	"hotline/companion/internal/ui/flow"
	"hotline/companion/internal/ui/look"
	"hotline/trackers/screen"
)

// target makes its place do a tap. It is nil for a tap that does nothing.
func (v *View) target(label string, tap screen.Tap, radius float32) flow.Box {
	if tap.IsZero() {
		return nil
	}
	id, _ := json.Marshal(tap) // strings and booleans cannot fail
	return flow.Tappable{Label: label, ID: string(id), Radius: radius, OnTap: func() { v.tap(tap) }}
}

// pressable puts a button's target under its face, or dims a disabled one.
func (v *View) pressable(b screen.Button, ground, face flow.Box) flow.Box {
	if b.Disabled {
		return flow.AtLeast(thumb, thumb, flow.Dim(flow.Layers(ground, face)))
	}
	return flow.AtLeast(thumb, thumb, flow.Layers(ground, v.target(b.Label, b.Tap, corner-2), face))
}

// button is a filled button on a ground of some tone.
func (v *View) button(b screen.Button, fill screen.Tone) flow.Box {
	ground := flow.Panel{Fill: fill, Radius: corner - 2}
	label, preview, symbol, caution := labelType, smallType, b.Tone, screen.Accent
	var wash flow.Box
	switch {
	case b.Primary && !b.Disabled:
		ground.Fill, symbol, caution = look.Action, look.OnAction, look.OnAction
		label, preview = strongType.In(look.OnAction), preview.In(look.OnAction)
	case b.Symbol == "":
		label = label.In(b.Tone)
	}
	if b.Selected {
		wash = flow.Panel{Fill: look.Action, Opacity: 0.16, Stroke: screen.Accent, Line: 2, Radius: ground.Radius}
	}
	words := flow.Column(1, snug.Text(label.Span(b.Label)), snug.Text(preview.Span(b.Preview)))
	face := middle(words)
	if b.Symbol != "" {
		icon := flow.Symbol(b.Symbol, symbol, 20)
		beside := flow.Inset(8, 0, flow.Row(6, icon, middle(words)))
		face = flow.Either(flow.Centre(beside), middle(flow.Column(2, icon, words)))
	}
	warning := flow.Align(flow.End, flow.Start, flow.Inset(3, 3, flow.Symbol("warning", caution, 12)))
	return v.pressable(b, flow.Layers(ground, wash), flow.Layers(flow.Inset(4, 5, face), flow.If(b.Warning != "", warning)))
}

// buttons is the row of buttons on a card.
func (v *View) buttons(buttons []screen.Button) flow.Box {
	return flow.Tiles(apart, 92, flow.Each(buttons, func(b screen.Button) flow.Box {
		edge := flow.Panel{Stroke: screen.Line, Radius: corner - 2}
		return flow.Layers(v.button(b, screen.Raised), flow.If(!b.Primary && !b.Selected, edge))
	})...)
}

// link is a button of words alone.
func (v *View) link(b screen.Button, style flow.Style) flow.Box {
	if b.Selected {
		style.Bold, style.Tone = true, screen.Ink
	}
	face := flow.Row(4,
		flow.If(b.Selected, flow.Symbol("check", screen.Accent, 14)),
		flow.If(b.Warning != "", flow.Symbol("warning", screen.Accent, 14)),
		flow.Symbol(b.Symbol, cmp.Or(b.Tone, style.Tone), 16),
		centred.Text(style.In(b.Tone).Span(b.Label), smallType.Span(" "+b.Preview)),
	)
	return v.pressable(b, nil, flow.Inset(6, 0, flow.Centre(face)))
}

// icon is a button of a symbol alone. Its label names it to tests.
func (v *View) icon(b screen.Button) flow.Box {
	return v.pressable(b, nil, flow.Symbol(b.Symbol, cmp.Or(b.Tone, screen.Accent), 22))
}

// tiles are cards to tap, or only to read.
func (v *View) tiles(t screen.Tiles) flow.Box {
	return flow.Tiles(apart, 80, flow.Each(t.Tiles, func(b screen.Button) flow.Box {
		if b.Tap.IsZero() {
			return v.button(b, screen.Card)
		}
		return v.button(b, screen.Raised)
	})...)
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
