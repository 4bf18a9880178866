package television

import (
	"slices"

	"hotline/companion/internal/scene/chart"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
)

// withInvitation puts the QR code and the six digits in a display's corner,
// while the host is inviting.
func (s Television) withInvitation(picture screen.Picture) screen.Picture {
	const side, margin = 174.0, 14.0
	code, err := chart.Code(s.JoinURL, side)
	if err != nil {
		return picture // There is no URL.
	}
	left := picture.Width - margin - side
	code.X, code.Y = left, margin
	picture.Insets = append(slices.Clip(picture.Insets), code)
	width, _ := screen.Canvas{}.Corner()
	space, digits := width-side-2*margin-4, room.Spaced(s.JoinCode)
	picture.Labels = append(
		slices.Clip(picture.Labels),
		screen.Label{
			Text: s.Sprintf("Scan to join"), X: left - margin, Y: 76, Size: 26, Tone: screen.Muted, Align: screen.End,
		}.Fit(space, screen.DisplayText),
		screen.Label{
			Text: digits, X: left - margin, Y: 120, Size: 40, Bold: true, Tone: screen.Accent, Align: screen.End,
		}.Fit(space, screen.DisplayText),
	)
	picture.Alt += " " + s.Sprintf("To join, scan the QR code or type %s.", digits)
	return picture
}
