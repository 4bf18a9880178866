package view

import (
	"cmp"

	"hotline/companion/internal/ui/flow"
	"hotline/trackers/screen"
)

// notice is a refusal or urgent news, shown until the next tap.
type notice struct {
	text string
	tone screen.Tone
}

func (v *View) noticeBar() flow.Box {
	n := v.notice
	if n.text == "" || v.spinner.spinning() {
		return nil
	}
	symbol := map[screen.Tone]string{screen.Good: "check", screen.Muted: "info"}[n.tone]
	face := flow.Row(gap, flow.Symbol(cmp.Or(symbol, "warning"), n.tone, 20), flow.Grow(bodyType.Text(n.text)), flow.Symbol("cross", screen.Muted, 16))
	return flow.Inset(margin, 6, flow.AtLeast(0, thumb, flow.Layers(
		flow.Panel{Fill: screen.Raised, Stroke: n.tone, Line: 1.5, Radius: corner},
		flow.Tappable{Label: "Dismiss", Radius: corner, OnTap: func() { v.Tell("", "") }},
		flow.Inset(corner, margin, face),
	)))
}

// Tell shows a sentence over the foot of the page, until the next tap.
func (v *View) Tell(text string, tone screen.Tone) {
	v.notice = notice{text: text, tone: tone}
	v.sheet.Refresh()
}
