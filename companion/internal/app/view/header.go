package view

import (
	"slices"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/app/look"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// These are the widths kept for the header's actions and its language button, so that the tabs stay in
// place as those come and go.
const twoActions, threeActions = 100 + thumb, 150 + thumb

// header holds the way back, the title and the actions, and on a wide screen the tabs.
func (v *Viewport) header(tabs flow.Box, forActions float32) flow.Box {
	p := v.page
	lead := flow.Space(gap, 0)
	if !p.Back.IsZero() {
		lead = v.pressable(
			screen.Button{Label: p.Printer.Sprintf("Back"), Tap: p.Back}, nil, flow.Symbol("back", screen.Accent, 22),
		)
	}
	actions := flow.Each(p.Actions, func(b screen.Button) flow.Box {
		if b.Symbol != "" {
			caption := centred.Text(flow.Style{Size: 10, Bold: true, Tone: screen.Accent}.Span(b.Label))
			return v.pressable(b, nil, middle(flow.Column(1, flow.Symbol(b.Symbol, screen.Accent, 18), caption)))
		}
		words := flow.Column(
			0, oneLine.Text(strongType.In(screen.Accent).Span(b.Label)), oneLine.Text(smallType.Span(b.Preview)),
		)
		return v.pressable(b, nil, flow.Inset(apart, 0, middle(words)))
	})
	if b := p.Language; !b.Tap.IsZero() {
		actions = slices.Insert(actions, 0, v.pressable(b, nil, flow.Symbol(b.Symbol, screen.Muted, 20)))
	}
	end := flow.Row(0, actions...)
	if tabs != nil {
		end = flow.Row(gap, tabs, flow.AtLeast(forActions, 0, flow.Align(flow.End, flow.Stretch, flow.OrEmpty(end))))
	}
	return flow.AtLeast(
		0, thumb+2, flow.Inset(4, 0, flow.Row(0, lead, flow.Grow(flow.Margins(0, apart, 0, 0, v.title())), end)),
	)
}

// title has its subtitle beside it where there is room, and otherwise under it.
func (v *Viewport) title() flow.Box {
	p := v.page
	title, status := titleType.Span(p.Title), detailType.Span(p.Subtitle)
	flag := flow.Style{Size: 13, Bold: true}.In(p.Tone).Span(p.Flag)
	joint := flow.Span{}
	if p.Subtitle != "" && p.Flag != "" {
		joint = status.Span(" · ")
	}
	beside := flow.Row(gap, compact.Text(title), flow.Margins(3, 0, 0, 0, compact.Text(status, joint, flag)))
	title.Size, status.Size, flag.Size = 16, 12, 12
	under := flow.Column(0, compact.Text(title, title.Span(" "), flag), compact.Text(status))
	return flow.Either(beside, middle(under))
}

func (v *Viewport) tabs(markerAt flow.Alignment) []flow.Box {
	return flow.Each(v.page.Tabs, func(b screen.Button) flow.Box {
		style := flow.Style{Size: 13, Bold: true, Tone: screen.Muted}
		if b.Selected {
			style.Tone = screen.Accent
		}
		marker := flow.Align(
			flow.Stretch, markerAt, flow.Inset(gap, 2, flow.AtLeast(0, 3, flow.Panel{Fill: look.Action, Radius: 2})),
		)
		return v.pressable(b, flow.If(b.Selected, marker), flow.Inset(2, 0, oneLine.Text(style.Span(b.Label))))
	})
}

// tabBar shares the foot of the screen by the length of the labels.
func (v *Viewport) tabBar() flow.Box {
	return flow.AtLeast(0, thumb+2, flow.Row(0, flow.Each(v.tabs(flow.Start), func(tab flow.Box) flow.Box {
		return flow.Share(tab.Measure(flow.Unbounded).Width+thumb, tab)
	})...))
}

func (v *Viewport) tabStrip(padding float32) flow.Box {
	return flow.Row(0, flow.Each(v.tabs(flow.End), func(tab flow.Box) flow.Box {
		return flow.AtLeast(tab.Measure(flow.Unbounded).Width+padding, 0, tab)
	})...)
}

// turnStrip is the phases and the players, under the header. Each is as wide as its name.
func turnStrip(turn trackers.Turn) flow.Box {
	var phases []flow.Box
	for i, name := range turn.Phases {
		ground, style := flow.Panel{Fill: screen.Card, Radius: 9}, flow.Style{Size: 11, Tone: screen.Muted}
		if i+1 == turn.Phase {
			ground.Fill, style.Tone = look.Action, look.OnAction
		}
		phases = append(phases, ground.Behind(flow.Inset(5, 2, centred.Text(style.Span(name)))))
	}
	players := flow.Wrap(4, flow.Stretch, flow.Each(turn.Players, playerChip)...)
	return flow.Margins(0, margin, apart, margin, flow.Column(4, flow.Wrap(3, flow.Stretch, phases...), players))
}

func playerChip(p screen.Player) flow.Box {
	ground, name, tone := flow.Panel{Fill: screen.Card, Radius: 8}, flow.Style{Size: 12, Bold: true}, p.Tone
	if p.Active {
		ground.Stroke, ground.Line = p.Tone, 2
	}
	if p.Out {
		name.Tone, tone = screen.Muted, screen.Muted
	}
	return ground.Behind(
		flow.Inset(4, 5, flow.Centre(flow.Row(3, flow.Symbol(p.Symbol, tone, 14), compact.Text(name.Span(p.Name))))),
	)
}
