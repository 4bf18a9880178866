package fallout

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"hotline/trackers/internal/draw"
	"hotline/trackers/screen"
)

const (
	width, height = 340, 184
	rim, hub      = 90, 23
	labelRadius   = 67
	needleLength  = 47
	// Roll 0 is at three o'clock, where level labels fit along the narrow sectors.
	zeroDegrees = 90
	narrowRolls = 5
)

var centre = draw.Point{X: width / 2, Y: height / 2}

// Wheel is the wheel between spins, with a trefoil where the roll would be.
func Wheel() screen.Picture {
	wheel := face()
	for _, blade := range []float64{60, 180, 300} {
		wheel.Shapes = append(wheel.Shapes, screen.Shape{Path: draw.Sector(centre, 5, hub-7, blade-30, blade+30), Fill: screen.Accent})
	}
	wheel.Shapes = append(wheel.Shapes, screen.Shape{Path: draw.Circle(centre, 3), Fill: screen.Accent})
	return wheel
}

// face is a copy that the caller may add to. Every phone needs it after every move.
func face() screen.Picture {
	wheel := laidOut()
	wheel.Shapes, wheel.Labels = slices.Clone(wheel.Shapes), slices.Clone(wheel.Labels)
	return wheel
}

var laidOut = sync.OnceValue(layOut)

// layOut gives each roll the same share of the circle.
func layOut() screen.Picture {
	wheel := screen.Picture{Width: width, Height: height, Alt: "The fallout wheel."}
	for _, outcome := range Chart {
		from, to := degrees(float64(outcome.First)), degrees(float64(outcome.Last+1))
		wheel.Shapes = append(wheel.Shapes, screen.Shape{
			Path: draw.Sector(centre, hub, rim, from, to), Fill: outcome.tone, Opacity: 0.45, Stroke: screen.Ground, Width: 2,
		})
		at, size := centre.Toward((from+to)/2, labelRadius), 16.0
		if outcome.Last-outcome.First < narrowRolls {
			size = 12
		}
		wheel.Labels = append(wheel.Labels, screen.Label{Text: outcome.Effect, X: at.X, Y: at.Y, Size: size, Bold: true})
	}
	wheel.Shapes = append(wheel.Shapes, screen.Shape{Path: draw.Circle(centre, hub-2), Fill: screen.Card, Stroke: screen.Ink, Width: 2.5})
	return wheel
}

// Spun is the wheel at rest on a roll. It spins there when the key is new.
func Spun(key string, roll int) screen.Picture {
	wheel := face()
	wheel.Needle = needle(key, float64(roll)+0.5)
	wheel.Labels = append(wheel.Labels, screen.Label{Text: fmt.Sprintf("%02d", roll), X: centre.X, Y: centre.Y, Size: 19, Bold: true, Result: true})
	wheel.Alt = fmt.Sprintf("The fallout wheel shows %02d: %s.", roll, ByRoll(roll).Name)
	return wheel
}

// Set is the wheel turned by hand to the outcome of a real spinner.
func Set(outcome Outcome) screen.Picture {
	wheel := Wheel()
	wheel.Needle = needle("", float64(outcome.First+outcome.Last+1)/2)
	wheel.Alt = fmt.Sprintf("The fallout wheel shows: %s.", outcome.Name)
	return wheel
}

func needle(key string, roll float64) *screen.Needle {
	point := draw.Polygon(centre.Toward(-24, hub-2), centre.Toward(0, needleLength), centre.Toward(24, hub-2), centre.Toward(0, hub-1))
	return &screen.Needle{
		Key: key, X: centre.X, Y: centre.Y, Degrees: math.Mod(degrees(roll), 360),
		Shapes: []screen.Shape{{Path: point, Fill: screen.Ink}},
	}
}

func degrees(roll float64) float64 { return zeroDegrees + roll*360/Sides }
