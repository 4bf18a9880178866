package view

import (
	"hotline/companion/internal/ui/flow"
	"hotline/companion/internal/ui/look"
	"hotline/trackers/screen"
)

// header holds the way back, the title and the actions, and on a wide screen the tabs.
func (v *View) header(tabs flow.Box) flow.Box {
	p := v.page
	lead := flow.Space(margin, 0)
	if !p.Back.IsZero() {
		lead = v.icon(screen.Button{Label: "Back", Symbol: "back", Tap: p.Back})
	}
	actions := flow.Each(p.Actions, func(b screen.Button) flow.Box {
		if b.Symbol != "" {
			return v.icon(b)
		}
		return v.link(b, strongType.In(screen.Accent))
	})
	end := flow.Row(0, actions...)
	if tabs != nil {
		end = flow.Row(gap, tabs, flow.AtLeast(3*thumb, 0, flow.Align(flow.End, flow.Stretch, flow.Layers(flow.Space(0, 0), end))))
	}
	return flow.AtLeast(0, thumb+2, flow.Inset(4, 0, flow.Row(0, lead, flow.Grow(v.title()), end)))
}

// title has its subtitle beside it where there is room, and otherwise under it.
func (v *View) title() flow.Box {
	p := v.page
	title, status := titleType.Span(p.Title), detailType.Span(p.Subtitle)
	flag := flow.Style{Size: 13, Bold: true}.In(p.Tone).Span(p.Flag)
	if p.Subtitle != "" && p.Flag != "" {
		flag.Text = "· " + flag.Text
	}
	beside := flow.Row(gap, cutLine.Text(title), flow.Margins(3, 0, 0, 0, cutLine.Text(status, status.Span(" "), flag)))
	title.Size = 16
	under := flow.Column(0, cutLine.Text(title), flow.Setting{Lines: 2, Cut: true}.Text(status, status.Span(" "), flag))
	return flow.Either(beside, flow.Inset(0, 2, middle(under)))
}

// tabs share their width by the length of their labels.
func (v *View) tabs() []flow.Box {
	return flow.Each(v.page.Tabs, func(b screen.Button) flow.Box {
		style := flow.Style{Size: 13, Bold: true, Tone: screen.Muted}
		if b.Selected {
			style.Tone = screen.Accent
		}
		marker := top(flow.Inset(6, 0, flow.AtLeast(0, 3, flow.Panel{Fill: look.Action, Radius: 2})))
		return v.pressable(b, flow.If(b.Selected, marker), flow.Inset(2, 0, oneLine.Text(style.Span(b.Label))))
	})
}

func (v *View) tabBar() flow.Box {
	return flow.AtLeast(0, thumb+2, flow.Row(0, flow.Each(v.tabs(), func(tab flow.Box) flow.Box {
		return flow.Share(tab.Measure(flow.Unbounded).Width+thumb, tab)
	})...))
}

func (v *View) tabStrip() flow.Box {
	return flow.Row(0, flow.Each(v.tabs(), func(tab flow.Box) flow.Box {
		return flow.AtLeast(tab.Measure(flow.Unbounded).Width+24, 0, tab)
	})...)
}
