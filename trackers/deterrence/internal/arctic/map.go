// Package arctic draws the board: the eight cities round the North Pole.
package arctic

import (
	"math"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Map is the projection at one size and place. What lies outside a picture of
// Width by Height is cut off.
type Map struct {
	Pole                  draw.Point
	Radius, Width, Height float64
}

// place is a point on the globe, in degrees north and east.
type place struct{ latitude, longitude float64 }

var places = board.PerCity[place]{
	board.SanDiego:    {32.7, -117.2},
	board.Omaha:       {41.3, -95.9},
	board.Washington:  {38.9, -77.0},
	board.London:      {51.5, -0.1},
	board.Warsaw:      {52.2, 21.0},
	board.Moscow:      {55.8, 37.6},
	board.Omsk:        {55.0, 73.4},
	board.Vladivostok: {43.1, 131.9},
}

func (m Map) globe() draw.Globe {
	return draw.Globe{Pole: m.Pole, Radius: m.Radius, Within: draw.Area{Width: m.Width, Height: m.Height}}
}

// At is where a city lies.
func (m Map) At(city board.City) draw.Point {
	return m.globe().At(places[city].latitude, places[city].longitude)
}

// Ground draws the sea, the Arctic Circle and the land.
func (m Map) Ground() []screen.Shape {
	const arcticCircle = (90 - 66.6) / (90 - draw.RimLatitude)
	return []screen.Shape{
		{Path: m.globe().Sea(), Fill: screen.Card, Stroke: screen.Line, Width: 1},
		{Path: draw.Circle(m.Pole, m.Radius*arcticCircle), Stroke: screen.Line, Width: 1, Dashed: true},
		{Path: m.globe().Land(), Fill: screen.Muted, Opacity: 0.2},
	}
}

// Marker draws a city as a disc of a radius, with an arrowhead for the way that it fires.
func (m Map) Marker(city board.City, radius float64) []screen.Shape {
	at, tone := m.At(city), style.Side(city.Side())
	aim := draw.Bearing(places[city].longitude) - 90*float64(city.Arrow())
	base := at.Toward(aim, 1.4*radius)
	return []screen.Shape{
		{Path: draw.Circle(at, radius), Fill: tone, Stroke: screen.Ground, Width: radius / 4},
		{
			Path: draw.Polygon(
				at.Toward(aim, 2.5*radius), base.Toward(aim-90, 0.7*radius), base.Toward(aim+90, 0.7*radius),
			),
			Fill: tone,
		},
	}
}

// Halo draws the eye to a city.
func (m Map) Halo(city board.City, radius float64, tone screen.Tone) screen.Shape {
	return screen.Shape{Path: draw.Circle(m.At(city), radius), Fill: tone, Opacity: 0.35}
}

// route is the curve of a shot over the pole. Each bends to its own right, so that
// two opposite shots do not cover each other.
func (m Map) route(from, to board.City) (start, bend, end draw.Point) {
	start, end = m.At(from), m.At(to)
	bend = draw.Point{X: (start.X+end.X)/4 + m.Pole.X/2, Y: (start.Y+end.Y)/4 + m.Pole.Y/2}
	return start, bend.Toward(heading(start, end)+90, m.Radius/7), end
}

// Arrow draws a shot in a line's stroke, width and dashes. It stops a gap short of its target.
func (m Map) Arrow(from, to board.City, line screen.Shape, gap float64) []screen.Shape {
	start, bend, end := m.route(from, to)
	back, head := heading(end, bend), 6+1.5*line.Width
	tip := end.Toward(back, gap)
	line.Path = draw.Curve(start, bend, tip.Toward(back, head/2))
	return []screen.Shape{
		line,
		{Path: draw.Polygon(tip, tip.Toward(back-26, head), tip.Toward(back+26, head)), Fill: line.Stroke},
	}
}

// Flights are the attack and then the retaliation, under keys that start with the given one.
// With no key they are only drawn, and never played.
func (m Map) Flights(attack moves.Attack, key string, width float64) (flights []screen.Flight) {
	for _, salvo := range attack.Salvos() {
		from, via, to := m.route(salvo.City, salvo.Target())
		flight := screen.Flight{
			From: screen.Point(from), Via: screen.Point(via), To: screen.Point(to),
			Tone: style.Side(salvo.City.Side()), Width: width,
		}
		if key != "" {
			flight.Key = FlightKey(key, salvo)
		}
		flights = append(flights, flight)
	}
	return flights
}

// FlightKey is the key that Flights gives to one shot.
func FlightKey(key string, salvo moves.Salvo) string { return key + ":" + salvo.City.ID() }

// heading is the direction between two points, in degrees clockwise from up.
func heading(from, to draw.Point) float64 {
	return math.Atan2(to.X-from.X, from.Y-to.Y) * 180 / math.Pi
}

// Art is the box's picture on the shelf: a shot over the pole, and its answer.
func Art(p *text.Printer) screen.Picture {
	m := Map{Pole: draw.Point{X: 108, Y: 73}, Radius: 104, Width: 200, Height: 150}
	art := screen.Picture{
		Width: m.Width, Height: m.Height, Shapes: m.Ground(), Alt: p.Sprintf("Missiles cross the North Pole."),
	}
	for _, shot := range [][2]board.City{{board.Moscow, board.Omaha}, {board.Washington, board.Omsk}} {
		line := screen.Shape{Stroke: style.Side(shot[0].Side()), Width: 1.5, Dashed: true}
		art.Shapes = append(art.Shapes, m.Arrow(shot[0], shot[1], line, 5)...)
	}
	for _, city := range board.Cities {
		art.Shapes = append(art.Shapes, screen.Shape{Path: draw.Circle(m.At(city), 3.5), Fill: style.Side(city.Side())})
	}
	return art
}

// Phone is the map as wide as a phone, cut off above and below the cities.
var Phone = Map{Pole: draw.Point{X: 176, Y: 108}, Radius: 158, Width: 340, Height: 222}

const markerRadius = 5

// HaloRadius is the size of a Halo on the Phone map.
const HaloRadius = 13

// namePlaces says where each city's name stands from its marker, clear of the shots.
var namePlaces = board.PerCity[screen.Label]{
	board.SanDiego:   {X: -14, Y: -16, Room: 96},
	board.Omaha:      {X: -11, Align: screen.End, Room: 48},
	board.Washington: {Y: 22, Room: 96},
	board.London:     {X: -11, Align: screen.End, Room: 90},
	board.Warsaw: {
		X: -6, Y: 14, Align: screen.Start, Room: 90,
	},
	board.Moscow:      {X: 11, Y: 3, Align: screen.Start, Room: 90},
	board.Omsk:        {X: 11, Y: 3, Align: screen.Start, Room: 70},
	board.Vladivostok: {X: 14, Y: -21, Room: 100},
}

// PhonePicture draws the Phone map with its cities, and some shapes under them.
// A caption goes below it, if there is one.
func PhonePicture(p *text.Printer, shapes []screen.Shape, caption string) screen.Picture {
	const captionHeight = 18
	picture := screen.Picture{
		Width: Phone.Width, Height: Phone.Height, Shapes: append(Phone.Ground(), shapes...),
		Alt: p.Sprintf("The eight cities round the pole."),
	}
	for _, city := range board.Cities {
		at, name := Phone.At(city), namePlaces[city]
		name.Text, name.X, name.Y = p.Print(city.Message()), at.X+name.X, at.Y+name.Y
		name.Size, name.Bold, name.Tone = 12, true, style.Side(city.Side())
		picture.Shapes = append(picture.Shapes, Phone.Marker(city, markerRadius)...)
		picture.Labels = append(picture.Labels, name.Fit(name.Room, 9))
	}
	if caption != "" {
		picture.Height += captionHeight
		line := screen.Label{
			Text: caption, X: Phone.Width / 2, Y: Phone.Height + captionHeight/2 + 1, Size: 11, Tone: screen.Muted,
		}
		picture.Labels = append(picture.Labels, line.Fit(Phone.Width, 8))
	}
	return picture
}

// PhoneShot draws a shot on the Phone map.
func PhoneShot(from, to board.City, tone screen.Tone, dashed, thick bool) []screen.Shape {
	line := screen.Shape{Stroke: tone, Dashed: dashed, Width: 1.25}
	if thick {
		line.Width = 3
	}
	return Phone.Arrow(from, to, line, markerRadius+2)
}
