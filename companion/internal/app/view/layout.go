package view

import (
	"math"

	"fyne.io/fyne/v2"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/app/look"
	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// Lengths of the whole screen and its parts, after the zoom.
const (
	// A window is zoomed only as far as it keeps this room: the first width on its side, and the second upright.
	deskWidth, tabletWidth, unzoomedHeight = 1020, 680, 640

	columnWidth    = 600 // the widest that one column reads well
	sideWidth      = 380
	padColumn      = 330
	roomyHeader    = 820 // wide enough to hold the tabs
	tightHeader    = 640 // wide enough when height is scarce
	shortHeight    = 480 // too short for a pad under the page
	leastForPage   = 96  // what a tall pad must leave of the page
	usualPad       = 156
	qrPanelOnPhone = 350
)

const largestZoom = 3

// zoomFor enlarges everything on a screen that has more room than its columns need.
func zoomFor(size fyne.Size) float32 {
	needed := float32(tabletWidth)
	if size.Width > size.Height {
		needed = deskWidth
	}
	zoom := min(size.Width/needed, size.Height/unzoomedHeight, largestZoom)
	return max(1, float32(math.Floor(float64(zoom)*8))/8)
}

// compose is the whole screen for a size of window.
func (v *Viewport) compose(size fyne.Size) (flow.Box, float32) {
	if size != v.size && v.OnResize != nil {
		v.clock.After(0, v.OnResize)
	}
	v.size, v.zoom = size, zoomFor(size)
	zoomed := fyne.NewSize(size.Width/v.zoom, size.Height/v.zoom)
	switch {
	case v.playback.current.Kind == scene.MomentCue:
		return flow.Layers(v.moment(size), v.skipTarget()), 1
	case v.page.Television != nil:
		return flow.Layers(v.television(zoomed), v.skipTarget()), v.zoom
	}
	return flow.Layers(v.framed(zoomed.Width, zoomed.Height), v.skipTarget()), v.zoom
}

// framed is the page between its header and its tabs.
func (v *Viewport) framed(width, height float32) flow.Box {
	var header, tabs flow.Box
	switch {
	case width >= roomyHeader:
		header = v.header(v.tabStrip(24), threeActions)
	case width >= tightHeader && height < shortHeight:
		header = v.header(v.tabStrip(10), twoActions)
	default:
		header, tabs = v.header(nil, 0), v.tabBar()
	}
	header = flow.Column(0, header, within(columnWidth, turnStrip(v.page.Turn)))
	v.room = height - flow.Column(0, header, tabs).Measure(width).Height
	foot := flow.If(tabs == nil && width > columnWidth, flow.Space(0, margin))
	return flow.Column(0, header, flow.Grow(v.body(width, height)), foot, tabs)
}

func within(width float32, box flow.Box) flow.Box {
	return flow.Align(flow.Middle, flow.Stretch, flow.Width(width, box))
}

// body sets the page's columns and its pad out in the room that there is.
func (v *Viewport) body(width, height float32) flow.Box {
	p := v.page
	switch {
	case p.PadBeside:
		return flow.Row(0, flow.Grow(v.columns()), v.padBeside(padColumn))
	case p.Desk:
		v.room -= usualPad
		return v.overPad(v.columns(), leastForPage, 0)
	case len(p.Aside) > 0:
		return within(2*columnWidth, flow.Even(0, v.mainBlocks(), v.overPad(v.aside(p.Aside), leastForPage, margin)))
	case width >= columnWidth && p.QRPanel != nil:
		side := flow.Width(min(sideWidth, width/2), v.overPad(v.aside(p.Blocks), 0, margin))
		return within(columnWidth+sideWidth, flow.Row(0, flow.Grow(v.main(v.qrPanel(v.room-2*margin))), side))
	case width >= columnWidth && height < shortHeight && p.Pad != nil:
		side := flow.Width(min(sideWidth, width/2), v.overPad(nil, 0, margin))
		return flow.Row(0, flow.Grow(v.mainBlocks()), side)
	}
	return v.oneColumn()
}

// oneColumn is a phone's layout: the page, and the pad under the thumb.
func (v *Viewport) oneColumn() flow.Box {
	if v.page.Pad != nil {
		v.room -= usualPad
	}
	return within(columnWidth, v.overPad(v.mainBlocks(), leastForPage, 0))
}

// columns is the page's blocks, with its aside if it has one.
func (v *Viewport) columns() flow.Box {
	if len(v.page.Aside) == 0 {
		return within(columnWidth, v.mainBlocks())
	}
	return within(2*columnWidth, flow.Even(0, v.mainBlocks(), v.aside(v.page.Aside)))
}

func (v *Viewport) mainBlocks() flow.Box {
	content := flow.Column(apart, v.qrPanel(qrPanelOnPhone), v.blocks(v.page.Blocks))
	if isEmptyState(v.page) {
		content = v.emptyState(content)
	}
	return v.main(content)
}

// main is the first column, with any notice over its foot.
func (v *Viewport) main(content flow.Box) flow.Box {
	return flow.Column(0,
		flow.If(len(v.page.Aside) == 0, v.searchBox()),
		flow.Grow(flow.Layers(
			v.pageScroll.Showing(flow.Margins(2, margin, margin, margin, content)),
			flow.Align(flow.Stretch, flow.End, v.noticeBar()),
		)),
	)
}

func (v *Viewport) aside(blocks []screen.Block) flow.Box {
	return flow.Column(
		0, v.searchBox(), flow.Grow(v.asideScroll.Showing(flow.Margins(2, margin, margin, margin, v.blocks(blocks)))),
	)
}

func (v *Viewport) searchBox() flow.Box {
	return flow.If(v.page.Search != nil, flow.Margins(2, margin, apart, margin, v.search.box(v.zoom)))
}

// tray is the pad on its panel, and the pad alone to measure. Its rows of buttons have at least a height.
func (v *Viewport) tray(rowHeight float32) (tray, pad flow.Box) {
	pad = v.pad(*v.page.Pad, rowHeight)
	if v.playback.spinning() {
		pad = flow.Layers(flow.Blank(pad), flow.Centre(detailType.Text(v.page.Printer.Sprintf("Tap to skip"))))
	}
	return flow.Panel{Fill: look.Pad, Radius: 16}.Behind(v.padScroll.Showing(top(pad))), pad
}

// padBeside gives the pad a column of its own. Its buttons grow into the room.
func (v *Viewport) padBeside(width float32) flow.Box {
	if v.page.Pad == nil {
		return nil
	}
	_, least := v.tray(padRow)
	spare := v.room - 2*margin - least.Measure(width-margin).Height
	tray, _ := v.tray(min(tallPadRow, padRow+max(0, spare)/float32(max(1, len(v.page.Pad.Rows)))))
	return flow.Width(width, flow.Margins(2, margin, 0, 0, tray))
}

// overPad puts the pad under a box, with the margin edge at its sides. The box keeps at least the height
// kept, and the pad scrolls if the rest is too little.
func (v *Viewport) overPad(above flow.Box, kept, edge float32) flow.Box {
	if v.page.Pad == nil {
		return above
	}
	tray, pad := v.tray(padRow)
	return flow.Painter(func(s *flow.Sheet, at flow.Rect) {
		height := min(pad.Measure(at.W-2*edge).Height, at.H-kept)
		flow.Column(0, flow.Grow(above), flow.Inset(edge, 0, flow.AtLeast(0, height, tray))).Draw(s, at)
	})
}
