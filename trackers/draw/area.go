package draw

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"hotline/trackers/screen"
)

// Area is a rectangle of a picture, with X and Y at its top left.
type Area struct{ X, Y, Width, Height float64 }

// At is the area with its top left at x and y.
func At(x, y, width, height float64) Area { return Area{x, y, width, height} }

// Right is the X of the right edge.
func (a Area) Right() float64 { return a.X + a.Width }

// Bottom is the Y of the lower edge.
func (a Area) Bottom() float64 { return a.Y + a.Height }

// Middle is the centre.
func (a Area) Middle() Point { return Point{a.X + a.Width/2, a.Y + a.Height/2} }

// Path is the outline, with corners of the given radius.
func (a Area) Path(radius float64) string { return Box(a.Middle(), a.Width, a.Height, radius) }

// Column is one of several equal parts of the area, from the left, with a gap between each two.
func (a Area) Column(index, count int, gap float64) Area {
	a.Width = (a.Width+gap)/float64(count) - gap
	a.X += float64(index) * (a.Width + gap)
	return a
}

// Row is the same from the top.
func (a Area) Row(index, count int, gap float64) Area {
	a.Height = (a.Height+gap)/float64(count) - gap
	a.Y += float64(index) * (a.Height + gap)
	return a
}

// Holding returns a picture as an inset in the middle of the area, as large as it fits.
func (a Area) Holding(picture screen.Picture) screen.Inset {
	scale := min(a.Width/picture.Width, a.Height/picture.Height)
	return screen.Inset{
		X: a.Middle().X - picture.Width*scale/2, Y: a.Middle().Y - picture.Height*scale/2, Scale: scale,
		Picture: picture,
	}
}

// Bounds returns an area that holds all of some shapes, or the zero Area for none.
func Bounds(shapes []screen.Shape) Area {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, shape := range shapes {
		reach := shape.Width/2 + 0.5
		// A curve stays among its control points, so those are enough.
		numbers := strings.FieldsFunc(shape.Path, func(r rune) bool {
			return r == ' ' || r == ',' || unicode.IsUpper(r)
		})
		for i := 0; i+1 < len(numbers); i += 2 {
			x, _ := strconv.ParseFloat(numbers[i], 64) // A malformed number counts as 0.
			y, _ := strconv.ParseFloat(numbers[i+1], 64)
			left, top, right, bottom = min(left, x-reach), min(top, y-reach), max(right, x+reach), max(bottom, y+reach)
		}
	}
	if left > right {
		return Area{}
	}
	return Area{left, top, right - left, bottom - top}
}
