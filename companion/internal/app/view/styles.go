package view

import (
	"hotline/companion/internal/app/flow"
	"hotline/trackers/screen"
)

// Lengths, in the units of a phone's screen.
const (
	thumb  = 44 // the smallest target
	margin = 8
	gap    = 8
	apart  = 6 // between blocks, and between buttons
	corner = 12
)

var (
	titleType   = flow.Style{Size: 18, Bold: true}
	bannerType  = flow.Style{Size: 20, Bold: true}
	figureType  = flow.Style{Size: 18, Bold: true}
	displayType = flow.Style{Size: 28, Bold: true}
	headingType = flow.Style{Size: 17, Bold: true}
	strongType  = flow.Style{Size: 15, Bold: true}
	labelType   = flow.Style{Size: 14, Bold: true}
	bodyType    = flow.Style{Size: 14}
	kickerType  = flow.Style{Size: 12, Bold: true, Tone: screen.Muted}
	lineType    = flow.Style{Size: 13}
	detailType  = flow.Style{Size: 13, Tone: screen.Muted}
	smallType   = flow.Style{Size: 12, Tone: screen.Muted}
	badgeType   = flow.Style{Size: 11, Bold: true}
)

var (
	centred  = flow.Setting{Align: flow.Middle}
	trailing = flow.Setting{Align: flow.End}
	// snug is for labels in narrow places.
	snug    = flow.Setting{Align: flow.Middle, Lines: 2}
	oneLine = flow.Setting{Align: flow.Middle, Lines: 1}
	// compact shrinks before it wraps.
	compact = flow.Setting{Lines: 1}
)

var cardPanel = flow.Panel{Fill: screen.Card, Radius: corner}

func rule() flow.Box { return flow.AtLeast(0, 1, flow.Panel{Fill: screen.Line, Opacity: 0.55}) }

// ruled stacks boxes with a hairline between each two.
func ruled(inset float32, boxes []flow.Box) flow.Box {
	var parted []flow.Box
	for _, box := range boxes {
		parted = append(parted, flow.If(len(parted) > 0, flow.Inset(inset, 0, rule())), box)
	}
	return flow.Column(0, parted...)
}

func top(box flow.Box) flow.Box    { return flow.Align(flow.Stretch, flow.Start, box) }
func middle(box flow.Box) flow.Box { return flow.Align(flow.Stretch, flow.Middle, box) }

func bullet(text flow.Box) flow.Box {
	return flow.If(text != nil, flow.Row(6, top(detailType.Text("•")), flow.Grow(text)))
}
