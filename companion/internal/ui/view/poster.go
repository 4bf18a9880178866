package view

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"hotline/companion/internal/ui/flow"
	"hotline/trackers/screen"
)

// Poster is a QR code with what to type under it, shown above a page's blocks.
type Poster struct {
	Code                   image.Image
	Caption, Address, Pass string
}

// codeImage returns the canvas object for a poster's code.
func codeImage(p *Poster) *canvas.Image {
	if p == nil {
		return nil
	}
	return &canvas.Image{Image: p.Code, ScaleMode: canvas.ImageScalePixels}
}

// poster is as large as its room allows with the words under it in view.
func (v *View) poster(room float32) flow.Box {
	p := v.page.Poster
	if p == nil {
		return nil
	}
	words := flow.Column(2,
		centred.Text(detailType.Span(p.Caption)),
		oneLine.Text(bannerType.Span(p.Address)),
		oneLine.Text(bannerType.In(screen.Accent).Span(p.Pass)),
	)
	return cardPanel.Behind(flow.Inset(corner, corner, flow.Responsive(func(width float32) flow.Box {
		side := min(width, max(160, room-words.Measure(width).Height-2*corner-gap))
		return flow.Column(gap, flow.Centre(flow.AtLeast(side, side, flow.Object(v.code))), words)
	})))
}
