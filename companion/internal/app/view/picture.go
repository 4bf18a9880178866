package view

import (
	"bytes"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
)

// How far a picture is scaled to suit the room that it has.
const (
	smallestPicture = 0.8
	largestPicture  = 1.5
	// pictureShare is the part of the room that a picture takes. The rest is for the result under it.
	pictureShare = 0.56
	// wheelShare is larger, since a wheel has its result in it.
	wheelShare = 0.9
)

func (v *Viewport) picture(p screen.Picture) flow.Box {
	if p.Width <= 0 || p.Height <= 0 {
		return nil
	}
	target, share := v.target(p.Alt, screen.Explain(p.Rule), corner), float32(pictureShare)
	if v.spins(p) {
		target = nil // Its label would tell the result.
	}
	if p.Needle != nil {
		share = wheelShare
	}
	return flow.Responsive(func(width float32) flow.Box {
		scale := max(smallestPicture, min(largestPicture, v.room*share/float32(p.Height)))
		if p.Height > p.Width {
			scale = max(scale, 1) // it is scrolled through in any case, so it may as well be legible
		}
		scale = min(scale, width/float32(p.Width))
		return flow.Centre(flow.Layers(v.scaled(p, scale), target))
	})
}

// PNG draws a picture off the screen, in the app's present theme.
func PNG(p screen.Picture) ([]byte, error) {
	var still Viewport // It plays nothing, so the picture is at rest.
	size := fyne.NewSize(float32(p.Width), float32(p.Height))
	surface := software.NewCanvas()
	surface.SetPadded(false)
	surface.SetScale(room.PictureScale)
	surface.SetContent(flow.NewSheet(size, func(fyne.Size) (flow.Box, float32) { return still.scaled(p, 1), 1 }))
	surface.Resize(size)
	var file bytes.Buffer
	err := png.Encode(&file, surface.Capture())
	return file.Bytes(), err
}
