package draw

import (
	"math"
	"strconv"
	"strings"
)

// The folder in WORLD_ATLAS is that of the npm package world-atlas.
//go:generate go run ./internal/trace -o coasts.go $WORLD_ATLAS/land-110m.json

const (
	// RimLatitude is where the globe ends, a little south of San Diego.
	RimLatitude = 25
	// CoastScale is the radius of the globe in the units that the coasts are kept in.
	CoastScale = 500
	// downLongitude is the meridian that runs straight down from the pole.
	downLongitude = 10
)

// Project is the azimuthal equidistant projection, with the pole at the origin and the rim at a distance of 1.
func Project(latitude, longitude float64) Point {
	return Point{}.Toward(Bearing(longitude), (90-latitude)/(90-RimLatitude))
}

// Bearing is the direction of a meridian from the pole, in degrees clockwise from up.
func Bearing(longitude float64) float64 { return 180 - (longitude - downLongitude) }

// Globe is the world as seen from above the North Pole.
type Globe struct {
	Pole   Point
	Radius float64
	// Within is the part of the picture that it may cover. The rest is cut off.
	Within Area
}

// At is where a place lies, given in degrees north and east.
func (g Globe) At(latitude, longitude float64) Point { return g.scaled(Project(latitude, longitude)) }

func (g Globe) scaled(unit Point) Point {
	return Point{g.Pole.X + g.Radius*unit.X, g.Pole.Y + g.Radius*unit.Y}
}

// Sea is the path of the whole disc.
func (g Globe) Sea() string {
	var points []Point
	for longitude := 0.0; longitude < 360; longitude += 4 {
		points = append(points, g.At(RimLatitude, longitude))
	}
	return g.outline(points)
}

// Land is the path of the continents and the islands.
func (g Globe) Land() string {
	var land strings.Builder
	for _, coast := range coasts {
		points := make([]Point, len(coast)/2)
		for i := range points {
			points[i] = g.scaled(Point{float64(coast[2*i]) / CoastScale, float64(coast[2*i+1]) / CoastScale})
		}
		land.WriteString(g.outline(points))
	}
	return land.String()
}

// outline closes a figure. Whole numbers keep its path short.
func (g Globe) outline(points []Point) string {
	within := func(value, from, length float64) string {
		return strconv.Itoa(int(math.RoundToEven(min(max(value, from), from+length))))
	}
	steps := make([]string, len(points))
	for i, p := range points {
		steps[i] = within(p.X, g.Within.X, g.Within.Width) + " " + within(p.Y, g.Within.Y, g.Within.Height)
	}
	return "M" + strings.Join(steps, "L") + "Z"
}
