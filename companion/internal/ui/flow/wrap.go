package flow

import "slices"

// Wrap sets boxes side by side at the widths that they want, on as many lines as they need.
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
			line, used = append(line, box), used+wanted+gap
		}
		return Column(gap, append(lines, Align(align, Stretch, Row(gap, line...)))...)
	}))
}

// Tiles sets boxes in the fewest even rows in which each is at least a width.
func Tiles(gap, least float32, boxes ...Box) Box {
	boxes = present(boxes)
	return If(len(boxes) > 0, Responsive(func(width float32) Box {
		most := max(1, int((width+gap)/(least+gap)))
		lines := (len(boxes) + most - 1) / most
		across := (len(boxes) + lines - 1) / lines
		var rows []Box
		for line := range slices.Chunk(boxes, across) {
			rows = append(rows, Even(gap, slices.Concat(line, make([]Box, across-len(line)))...))
		}
		return Column(gap, rows...)
	}))
}
