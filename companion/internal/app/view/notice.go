package view

import (
	"cmp"
	"time"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// notice is a sentence over the foot of the page. It goes at the next tap, or after a while.
type notice struct {
	text string
	tone screen.Tone
	// confirms marks the line that says what was just recorded. It is small,
	// and taps go through it.
	confirms bool
}

// Tell shows a refusal, a result or urgent news.
func (v *Viewport) Tell(text string, tone screen.Tone) {
	v.setNotice(&notice{text: text, tone: tone}, scene.NoticeTime)
	v.sheet.Refresh()
}

func (v *Viewport) setNotice(n *notice, lifetime time.Duration) {
	v.notice = n
	v.clock.After(lifetime, func() {
		if v.notice == n {
			v.dismissNotice()
		}
	})
}

func (v *Viewport) dismissNotice() {
	v.notice = nil
	v.sheet.Refresh()
}

// announce shows what a page that has just come into sight has to say.
func (v *Viewport) announce(page Page) {
	switch news := page.News; {
	case page.AfterMove && page.Recorded.Text != "" && !page.Recorded.InSight:
		v.setNotice(&notice{text: page.Recorded.Text, tone: screen.Good, confirms: true}, scene.ConfirmationTime)
	case news.Urgent && news.Key != v.heard && v.shown.Title != "":
		v.setNotice(&notice{text: news.Text, tone: screen.Accent}, scene.NoticeTime)
	}
	v.heard = cmp.Or(page.News.Key, v.heard)
}

func (v *Viewport) noticeBar() flow.Box {
	n := v.notice
	if n == nil || v.playback.spinning() {
		return nil
	}
	panel := flow.Panel{Fill: screen.Raised, Stroke: n.tone, Line: 1.5, Radius: corner}
	if n.confirms {
		line := flow.Row(apart, flow.Symbol("check", n.tone, 16), flow.Grow(detailType.In(screen.Ink).Text(n.text)))
		return flow.Inset(margin, 6, panel.Behind(flow.Inset(margin, 5, line)))
	}
	symbol := map[screen.Tone]string{screen.Good: "check", screen.Muted: "info"}[n.tone]
	face := flow.Row(
		gap, flow.Symbol(cmp.Or(symbol, "warning"), n.tone, 20), flow.Grow(bodyType.Text(n.text)),
		flow.Symbol("cross", screen.Muted, 16),
	)
	return flow.Inset(margin, 6, flow.AtLeast(0, thumb, flow.Layers(
		panel,
		flow.Tappable{Label: v.page.Printer.Sprintf("Dismiss"), Radius: corner, OnTap: v.dismissNotice},
		flow.Inset(corner, margin, face),
	)))
}
