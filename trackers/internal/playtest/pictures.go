package playtest

import (
	"cmp"
	"fmt"
	"strings"

	"hotline/trackers/screen"
)

// PictureFlaws lists the text of a picture that is cut short, leaves it or runs over other text. Only a
// name made of Ws, the widest that there can be, may be cut.
func PictureFlaws(picture screen.Picture) []string {
	var flaws []string
	if picture.Alt == "" {
		flaws = append(flaws, "the picture has no words")
	}
	boxes := textBoxes(picture, 0, 0, 1)
	for i, box := range boxes {
		if box.cut && !strings.HasSuffix(box.text, "W…") {
			flaws = append(flaws, fmt.Sprintf("%q is cut short", box.text))
		}
		if box.left < -1 || box.top < -1 || box.right > picture.Width+1 || box.bottom > picture.Height+1 {
			flaws = append(flaws, fmt.Sprintf("%q leaves the picture", box.text))
		}
		for _, other := range boxes[:i] {
			if box.overlaps(other) {
				flaws = append(flaws, fmt.Sprintf("%q runs over %q", box.text, other.text))
			}
		}
	}
	return flaws
}

// DisplayFlaws is PictureFlaws for a display, which also has a smallest size of
// text and a corner to keep free.
func DisplayFlaws(picture screen.Picture, canvas screen.Canvas) []string {
	flaws := PictureFlaws(picture)
	if picture.Width != canvas.Width || picture.Height != canvas.Height {
		flaws = append(flaws, fmt.Sprintf("the picture does not fill %v", canvas))
	}
	width, height := canvas.Corner()
	corner := textBox{left: canvas.Width - width, right: canvas.Width, bottom: height}
	for _, box := range textBoxes(picture, 0, 0, 1) {
		if box.size < screen.DisplayText {
			flaws = append(flaws, fmt.Sprintf("%q is only %g high", box.text, box.size))
		}
		if box.overlaps(corner) {
			flaws = append(flaws, fmt.Sprintf("%q is in the invitation's corner", box.text))
		}
	}
	return flaws
}

type textBox struct {
	text                           string
	size, left, top, right, bottom float64
	cut                            bool
}

func (b textBox) overlaps(other textBox) bool {
	return min(b.right, other.right)-max(b.left, other.left) > 1 &&
		min(b.bottom, other.bottom)-max(b.top, other.top) > 1
}

func textBoxes(picture screen.Picture, x, y, scale float64) []textBox {
	var boxes []textBox
	for _, label := range picture.Labels {
		width := min(label.Width(), cmp.Or(label.Room, label.Width())) * scale
		left := x + label.X*scale - width*map[screen.Align]float64{screen.Middle: 0.5, screen.End: 1}[label.Align]
		middle, size := y+label.Y*scale, label.Size*scale
		if label.Text != "" {
			boxes = append(boxes, textBox{
				label.Text, size, left, middle - size*0.45, left + width, middle + size*0.45, label.Cut,
			})
		}
	}
	for _, inset := range picture.Insets {
		if inset.When == screen.DuringSpin {
			continue
		}
		boxes = append(
			boxes,
			textBoxes(inset.Picture, x+inset.X*scale, y+inset.Y*scale, scale*cmp.Or(inset.Scale, 1))...)
	}
	return boxes
}
