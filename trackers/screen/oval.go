package screen

import (
	"math"
	"strconv"
	"strings"
)

// Oval is the path of an ellipse about a point, clockwise from its top. It is
// made of four cubic curves, which every renderer draws alike.
func Oval(x, y, radiusX, radiusY float64) string {
	const handle = 4 * (math.Sqrt2 - 1) / 3 // the length that best fits a quarter circle
	point := func(right, down float64) string {
		return strconv.FormatFloat(x+radiusX*right, 'f', 1, 64) + " " + strconv.FormatFloat(y+radiusY*down, 'f', 1, 64)
	}
	var path strings.Builder
	path.WriteString("M" + point(0, -1))
	for _, from := range []Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		to := Point{-from.Y, from.X}
		path.WriteString("C" + point(from.X+handle*to.X, from.Y+handle*to.Y) + " " + point(to.X+handle*from.X, to.Y+handle*from.Y) + " " + point(to.X, to.Y))
	}
	return path.String() + "Z"
}
