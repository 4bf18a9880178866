package view

import (
	"cmp"

	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

const (
	stepHeight     = 8
	stepGap        = 2
	groupGap       = 3 // more, between groups
	narrowestTrack = 88
)

func (v *Viewport) standing(s screen.Standing) flow.Box {
	name := append([]flow.Box{flow.Style{Size: 16, Bold: true}.In(s.Tone).Text(s.Title)}, flow.Each(s.Badges, badge)...)
	figure := trailing.Text(figureType.Span(s.Figure), badgeType.In(screen.Muted).Span(" "+s.Unit))
	meters := flow.Each(s.Meters, func(m screen.Meter) flow.Box { return meter(m, cmp.Or(s.Tone, screen.Ink)) })
	marks := flow.Each(s.Marks, func(m screen.Mark) flow.Box {
		return flow.Row(3, flow.Symbol(m.Symbol, m.Tone, 14), smallType.In(screen.Ink).Text(m.Label))
	})
	card := v.card(s.Title, s.Tap, flow.Column(1,
		flow.Row(gap, flow.Grow(middle(flow.Wrap(5, flow.Start, name...))), top(figure)),
		flow.Wrap(corner, flow.Stretch, meters...),
		flow.Margins(2, 0, 0, 0, flow.Wrap(10, flow.Start, append([]flow.Box{smallType.Text(s.Detail)}, marks...)...)),
	))
	return flow.Layers(card, flow.If(s.Active, flow.Panel{Stroke: s.Tone, Line: 2, Radius: corner}))
}

func badge(text string) flow.Box {
	pill := flow.Panel{Fill: screen.Raised, Stroke: screen.Line, Radius: thumb}
	return flow.Centre(pill.Behind(flow.Inset(7, 2, badgeType.Text(text))))
}

// meter is a track of steps under its label.
func meter(m screen.Meter, tone screen.Tone) flow.Box {
	var steps []flow.Box
	for i := range m.Max {
		if m.Group > 0 && i > 0 && i%m.Group == 0 {
			steps = append(steps, flow.Space(groupGap-stepGap, 0))
		}
		steps = append(steps, step(m.Dots, i < m.Value, tone))
	}
	label := flow.Setting{Lines: 1}.Text(smallType.Span(m.Label))
	track := flow.Column(2, flow.Grow(label), flow.AtLeast(0, stepHeight+1, flow.Row(stepGap, steps...)))
	if m.Dots {
		return track
	}
	return flow.AtLeast(narrowestTrack, 0, track)
}

func step(dot, reached bool, tone screen.Tone) flow.Box {
	panel := flow.Panel{Fill: screen.Line, Opacity: 0.7, Radius: 2}
	if reached {
		panel.Fill, panel.Opacity = tone, 1
	}
	if !dot {
		return flow.Grow(middle(flow.AtLeast(0, stepHeight, panel)))
	}
	panel.Radius = stepHeight
	return flow.AtLeast(stepHeight+1, stepHeight+1, panel)
}
