package flow

import (
	"fyne.io/fyne/v2"
)

// wrapper is a box made from two functions: one measures it and one draws it.
type wrapper struct {
	measure func(width float32) fyne.Size
	draw    func(s *Sheet, at Rect)
}

func (w wrapper) Measure(width float32) fyne.Size { return w.measure(width) }

func (w wrapper) Draw(s *Sheet, at Rect) { w.draw(s, at) }

// Inset puts a margin at the sides, and another above and below.
func Inset(x, y float32, box Box) Box { return Margins(y, x, y, x, box) }

// Margins puts a margin on each side, clockwise from the top.
func Margins(top, right, bottom, left float32, box Box) Box {
	if box == nil {
		return nil
	}
	x, y := left+right, top+bottom
	return wrapper{
		func(width float32) fyne.Size { return box.Measure(width-x).AddWidthHeight(x, y) },
		func(s *Sheet, at Rect) { box.Draw(s, Rect{at.X + left, at.Y + top, at.W - x, at.H - y}) },
	}
}

// AtLeast gives a box a smallest size.
func AtLeast(width, height float32, box Box) Box {
	if box == nil {
		return nil
	}
	least := fyne.NewSize(width, height)
	return wrapper{func(width float32) fyne.Size { return box.Measure(width).Max(least) }, box.Draw}
}

// Width makes a box as wide as given, where there is room.
func Width(exactly float32, box Box) Box {
	if box == nil {
		return nil
	}
	return wrapper{func(width float32) fyne.Size {
		width = min(width, exactly)
		return fyne.NewSize(width, box.Measure(width).Height)
	}, box.Draw}
}

// Alignment is where a box goes when it has more room than it needs.
type Alignment float32

// The alignments.
const (
	Start  Alignment = 0
	Middle Alignment = 0.5
	End    Alignment = 1
	// Stretch hands the box all the room.
	Stretch Alignment = -1
)

func (a Alignment) place(from, room, wanted float32) (start, length float32) {
	if a == Stretch || wanted > room {
		return from, room
	}
	return from + (room-wanted)*float32(a), wanted
}

// Align draws a box at the size that it wants, within the room that it is given.
func Align(across, down Alignment, box Box) Box {
	if box == nil {
		return nil
	}
	return wrapper{box.Measure, func(s *Sheet, at Rect) {
		size := box.Measure(at.W)
		at.X, at.W = across.place(at.X, at.W, size.Width)
		at.Y, at.H = down.place(at.Y, at.H, size.Height)
		box.Draw(s, at)
	}}
}

// Centre draws a box in the middle of its room.
func Centre(box Box) Box { return Align(Middle, Middle, box) }

// Dim draws a box faintly, as something that cannot be used.
func Dim(box Box) Box {
	if box == nil {
		return nil
	}
	return wrapper{box.Measure, func(s *Sheet, at Rect) {
		defer func(opacity float32) { s.opacity = opacity }(s.opacity)
		s.opacity *= 0.45
		box.Draw(s, at)
	}}
}

// Blank takes the room of a box and draws nothing.
func Blank(box Box) Box {
	if box == nil {
		return nil
	}
	return wrapper{box.Measure, func(*Sheet, Rect) {}}
}

// Layers draws boxes over one another, the first at the back.
func Layers(boxes ...Box) Box {
	boxes = present(boxes)
	if len(boxes) == 0 {
		return nil
	}
	return wrapper{
		func(width float32) (size fyne.Size) {
			for _, box := range boxes {
				size = size.Max(box.Measure(width))
			}
			return size
		},
		func(s *Sheet, at Rect) {
			for _, box := range boxes {
				box.Draw(s, at)
			}
		},
	}
}

// Object places one of Fyne's own widgets or canvas objects.
func Object(object fyne.CanvasObject) Box {
	return Painter(func(s *Sheet, at Rect) { s.place(object, at) })
}

// Wrap sets boxes side by side at the widths that they want, on as many lines as they need. With Stretch, they
// share what is left of each line.
func Wrap(gap float32, align Alignment, boxes ...Box) Box {
	boxes = present(boxes)
	return If(len(boxes) > 0, Responsive(func(width float32) Box {
		var lines, line []Box
		var used float32
		for _, box := range boxes {
			wanted := box.Measure(width).Width
			if len(line) > 0 && used+wanted > width+slack {
				lines, line, used = append(lines, Align(align, Stretch, Row(gap, line...))), nil, 0
			}
			if align == Stretch {
				box = Share(wanted, box)
			}
			line, used = append(line, box), used+wanted+gap
		}
		return Column(gap, append(lines, Align(align, Stretch, Row(gap, line...)))...)
	}))
}
