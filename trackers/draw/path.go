// Package draw lays out the shapes of pictures.
package draw

import (
	"math"
	"strconv"

	"hotline/trackers/screen"
)

// Point is a place on a picture. Y grows downwards.
type Point struct{ X, Y float64 }

// String is the point as a path writes it.
func (p Point) String() string { return string(path{}.add("", p)) }

// Toward is the point at a distance from p, at degrees clockwise from up.
func (p Point) Toward(degrees, distance float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X + distance*sin, p.Y - distance*cos}
}

// path is the text of a path so far. A picture has hundreds of numbers, which fmt would write slowly.
type path []byte

func (p path) add(command string, points ...Point) path {
	p = append(p, command...)
	for i, point := range points {
		if i > 0 {
			p = append(p, ' ')
		}
		p = strconv.AppendFloat(append(strconv.AppendFloat(p, point.X, 'f', 1, 64), ' '), point.Y, 'f', 1, 64)
	}
	return p
}

// line starts a path at a point, or goes on to it.
func (p path) line(to Point) path {
	if len(p) == 0 {
		return p.add("M", to)
	}
	return p.add("L", to)
}

// Line joins the points.
func Line(points ...Point) string {
	var p path
	for _, point := range points {
		p = p.line(point)
	}
	return string(p)
}

// Polygon joins the points and closes the figure.
func Polygon(points ...Point) string { return Line(points...) + "Z" }

// Curve runs between two points, bent toward a third.
func Curve(from, bend, to Point) string { return string(path{}.line(from).add("Q", bend, to)) }

// Circle is a whole circle.
func Circle(centre Point, radius float64) string {
	return screen.Oval(centre.X, centre.Y, radius, radius)
}

// Sector is the part of a ring between two angles.
func Sector(centre Point, inner, outer, from, to float64) string {
	return string(path{}.arc(centre, outer, from, to).arc(centre, inner, to, from).add("Z"))
}

// Box is a rectangle about its centre, with corners of the given radius.
func Box(centre Point, width, height, radius float64) string {
	dx, dy := width/2-radius, height/2-radius
	corners := []Point{{dx, -dy}, {dx, dy}, {-dx, dy}, {-dx, -dy}}
	var p path
	for i, offset := range corners {
		p = p.arc(Point{centre.X + offset.X, centre.Y + offset.Y}, radius, float64(90*i), float64(90*i+90))
	}
	return string(p.add("Z"))
}

// arc goes to the start of an arc and along it, in Bézier curves, which every renderer draws alike.
func (p path) arc(centre Point, radius, from, to float64) path {
	parts := math.Ceil(math.Abs(to-from) / 90)
	sweep := (to - from) / parts
	handle := radius * 4 / 3 * math.Tan(sweep*math.Pi/180/4)
	p = p.line(centre.Toward(from, radius))
	for i := range int(parts) {
		a := from + float64(i)*sweep
		start, end := centre.Toward(a, radius), centre.Toward(a+sweep, radius)
		p = p.add("C", start.Toward(a+90, handle), end.Toward(a+sweep-90, handle), end)
	}
	return p
}
