package view

import (
	"math"

	"fyne.io/fyne/v2"

	"hotline/companion/internal/ui/flow"
	"hotline/companion/internal/ui/look"
	"hotline/trackers/screen"
)

// Sizes of screen, after the zoom.
const (
	phoneWidth    = 390
	phoneHeight   = 600
	columnWidth   = 600 // the widest that one column reads well
	twoColumns    = 600
	tabsInHeader  = 820
	shortHeight   = 480
	sideWidth     = 380
	largestZoom   = 2.5
	displayZoom   = 2.5 // the most that a table's display is enlarged beyond that
	leastForPage  = 96  // what the pad must leave of the page
	posterOnPhone = 350
	underAPicture = 96 // room for the result under a picture
)

// zoomFor enlarges everything on a screen that is larger than a phone both ways.
func zoomFor(size fyne.Size) float32 {
	zoom := min(size.Width/(phoneWidth+60), size.Height/phoneHeight, largestZoom)
	return max(1, float32(math.Floor(float64(zoom)*8))/8)
}

func (v *View) compose(size fyne.Size) (flow.Box, float32) {
	zoom := zoomFor(size)
	width, height := size.Width/zoom, size.Height/zoom
	p := v.page
	wide := width >= twoColumns
	padBeside := p.Pad != nil && (height < shortHeight || p.Display || width >= tabsInHeader && len(p.Tabs) > 0)

	header, tabs := v.header(nil), v.tabBar()
	if width >= tabsInHeader {
		header, tabs = v.header(v.tabStrip()), nil
	}
	left, right := func(room float32) flow.Box {
		return flow.Column(apart, v.poster(min(room, posterOnPhone)), v.blocks(p.Blocks))
	}, v.aside
	if wide && p.Poster != nil {
		left, right = v.poster, p.Blocks
	}
	if wide && (len(right) > 0 || padBeside) {
		return flow.Column(0, header, flow.Grow(v.sideBySide(width, flow.Column(0, flow.Grow(v.main(left, true)), tabs), right))), zoom
	}
	body := v.overPad(v.main(left, p.Pad == nil), false)
	if !p.Display {
		body = flow.Align(flow.Middle, flow.Stretch, flow.Width(columnWidth, body))
	}
	return flow.Column(0, header, flow.Grow(body), tabs), zoom
}

// sideBySide has the page on the left, and the aside over the pad on the right.
func (v *View) sideBySide(width float32, page flow.Box, blocks []screen.Block) flow.Box {
	aside := v.asideScroll.Showing(flow.Margins(2, margin, margin, 0, v.blocks(blocks)))
	side := flow.Width(min(sideWidth+max(0, width-1000)/3, width/2), v.overPad(aside, true))
	if v.page.Display {
		return flow.Row(0, flow.Grow(page), side)
	}
	both := flow.Row(0, flow.Grow(page), side)
	return flow.Align(flow.Middle, flow.Stretch, flow.Width(columnWidth+sideWidth+100, both))
}

// main is the search box, the blocks, and any notice over their foot. A table's
// display is enlarged where no pad will change its height from tap to tap.
func (v *View) main(content func(room float32) flow.Box, steady bool) flow.Box {
	limit := float32(1)
	if v.page.Display && steady {
		limit = displayZoom
	}
	blocks := flow.Painter(func(s *flow.Sheet, at flow.Rect) {
		v.pictureRoom = at.H - underAPicture
		v.pageScroll.Enlarging(limit, flow.Margins(2, margin, margin, margin, content(at.H-2-margin))).Draw(s, at)
	})
	return flow.Column(0,
		flow.If(v.page.Search != nil, flow.Margins(2, margin, 6, margin, v.search.box())),
		flow.Grow(flow.Layers(
			blocks,
			flow.If(v.spinner.spinning(), flow.Tappable{Label: skipLabel, Radius: corner, OnTap: v.spinner.rest}),
			flow.Align(flow.Stretch, flow.End, v.noticeBar()),
		)),
	)
}

// overPad puts the pad at the foot of a box. A pad too tall for the screen scrolls.
func (v *View) overPad(above flow.Box, floating bool) flow.Box {
	if v.page.Pad == nil {
		return above
	}
	pad := v.pad(*v.page.Pad)
	return flow.Painter(func(s *flow.Sheet, at flow.Rect) {
		kept, edge := float32(leastForPage), float32(0)
		if floating {
			kept, edge = 0, 6
		}
		height := min(pad.Measure(at.W-edge).Height, at.H-kept-edge)
		tray := flow.Layers(flow.Panel{Fill: look.Pad, Radius: 16}, flow.Painter(v.padScroll.Showing(pad).Draw))
		flow.Column(0, flow.Grow(above), flow.Margins(0, edge, edge, 0, flow.AtLeast(0, height, tray))).Draw(s, at)
	})
}
