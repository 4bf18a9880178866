package fallout

import (
	"fmt"
	"math"
	"slices"

	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The wheel is measured as on a phone, and scaled for any other size.
const (
	phoneRadius, phoneHub = 168, 62
	rim, band             = 161, 4
	labelRadius           = 122
	needleLength          = 90
	// Roll 0 is at three o'clock. The narrow sectors then lie level, and their labels fit in them.
	zeroDegrees = 90
	narrowRolls = 5
)

// Wheel is the place of the fallout wheel on a picture.
type Wheel struct {
	Centre      draw.Point
	Radius, Hub float64
	// Die gives it the sectors of the fallout die in place of the chart's.
	Die bool
}

func (w Wheel) results() []Result {
	if w.Die {
		return DieChart
	}
	return Chart
}

// OnPhone returns a wheel as wide as a phone, whose hub has room for a result, and a picture of its face.
func OnPhone(p *text.Printer, die bool) (Wheel, screen.Picture) {
	wheel, picture := phoneWheel(die), phoneSectors[die]
	picture.Alt, picture.Shapes = p.Sprintf("The fallout wheel."), slices.Clone(picture.Shapes)
	wheel.DrawNames(p, &picture, 0)
	return wheel, picture
}

const phoneSide = 2*phoneRadius + 4

func phoneWheel(die bool) Wheel {
	return Wheel{draw.Point{X: phoneSide / 2, Y: phoneSide / 2}, phoneRadius, phoneHub, die}
}

// phoneSectors are drawn once, since every phone shows them after every shot.
var phoneSectors = map[bool]screen.Picture{false: sectorsOf(phoneWheel(false)), true: sectorsOf(phoneWheel(true))}

func sectorsOf(wheel Wheel) screen.Picture {
	picture := screen.Picture{Width: phoneSide, Height: phoneSide}
	wheel.DrawSectors(&picture)
	return picture
}

// Idle is the phone's wheel between spins.
func Idle(p *text.Printer, die bool) screen.Picture {
	wheel, picture := OnPhone(p, die)
	wheel.DrawSign(&picture)
	return picture
}

// Digits writes a roll as the two dice show it: "07".
func Digits(roll int) string { return fmt.Sprintf("%02d", roll) }

func (w Wheel) scaled(length float64) float64 { return length * w.Radius / phoneRadius }

// DrawSectors draws the sectors around an empty hub.
func (w Wheel) DrawSectors(picture *screen.Picture) {
	picture.Shapes = append(picture.Shapes, screen.Shape{
		Path: draw.Circle(w.Centre, w.Radius), Fill: screen.Card, Stroke: screen.Line, Width: w.scaled(1),
	})
	for _, result := range w.results() {
		from, to := w.angles(result)
		picture.Shapes = append(
			picture.Shapes,
			screen.Shape{
				Path: draw.Sector(w.Centre, w.Hub, w.scaled(rim), from, to), Fill: result.Tone, Opacity: 0.18,
				Stroke: screen.Card, Width: w.scaled(2),
			},
			screen.Shape{
				Path: draw.Sector(w.Centre, w.scaled(rim-band), w.scaled(rim), from+0.4, to-0.4), Fill: result.Tone,
			},
		)
	}
	picture.Shapes = append(picture.Shapes, screen.Shape{
		Path: draw.Circle(w.Centre, w.Hub-w.scaled(2)), Fill: screen.Ground, Stroke: screen.Ink, Width: w.scaled(2),
	})
}

// DrawNames writes each sector's effect and name in it, at no less than the size smallest.
func (w Wheel) DrawNames(p *text.Printer, picture *screen.Picture, smallest float64) {
	for _, result := range w.results() {
		from, to := w.angles(result)
		at, size, room := w.Centre.Toward((from+to)/2, w.scaled(labelRadius)), w.scaled(22), w.scaled(70)
		if result.Last-result.First < narrowRolls {
			size, room = w.scaled(14), w.scaled(60)
		}
		if w.Die && result.First == result.Last {
			at, size = w.Centre.Toward((from+to)/2, w.scaled(labelRadius+2)), w.scaled(11)
		}
		size = max(size, smallest)
		effect := screen.Label{Text: result.Effect(p), X: at.X, Y: at.Y, Size: size, Bold: true, Room: room}
		if !result.Harmless() && !w.Die {
			effect.Y -= w.scaled(6)
			name := screen.Label{
				Text: p.Print(result.Name), X: at.X, Size: max(w.scaled(11), smallest), Room: room,
			}
			name.Y = effect.Y + size/2 + name.Size*6/11
			picture.Labels = append(picture.Labels, name)
		}
		picture.Labels = append(picture.Labels, effect)
	}
}

// DrawSign puts a radiation sign in the hub.
func (w Wheel) DrawSign(picture *screen.Picture) {
	picture.Icons = append(picture.Icons, screen.Icon{
		Symbol: "nuke", X: w.Centre.X, Y: w.Centre.Y, Size: w.Hub * 1.3, Tone: screen.Accent,
	})
}

// DrawRoll rests the needle on a roll. It spins there when the key is new.
func (w Wheel) DrawRoll(picture *screen.Picture, key string, roll int) {
	w.drawResult(picture, ByRoll(roll), float64(roll)+0.5)
	picture.Needle.Key = key
}

// DrawResult rests the needle in the middle of a result. With no key it does not spin, as for a real spinner.
func (w Wheel) DrawResult(picture *screen.Picture, key string, result Result) {
	w.drawResult(picture, result, float64(result.First+result.Last+1)/2)
	picture.Needle.Key = key
}

func (w Wheel) drawResult(picture *screen.Picture, result Result, roll float64) {
	from, to := w.angles(result)
	picture.Shapes = append(picture.Shapes, screen.Shape{
		Path: draw.Sector(w.Centre, w.Hub, w.scaled(rim), from, to),
		Fill: result.Tone, Opacity: 0.33, Stroke: result.Tone, Width: w.scaled(3), Result: true,
	})
	// The needle is as wide at its foot whatever the size of the hub.
	foot := w.Hub - w.scaled(2)
	spread := math.Asin(w.scaled(11)/foot) * 180 / math.Pi
	point := draw.Polygon(
		w.Centre.Toward(-spread, foot), w.Centre.Toward(0, w.scaled(needleLength)), w.Centre.Toward(spread, foot),
		w.Centre.Toward(0, foot),
	)
	picture.Needle = &screen.Needle{
		X: w.Centre.X, Y: w.Centre.Y, Degrees: math.Mod(w.degrees(roll), 360),
		Shapes: []screen.Shape{{Path: point, Fill: screen.Ink}},
	}
}

// angles bound a result's sector. Each roll has the same share of the circle.
func (w Wheel) angles(result Result) (from, to float64) {
	return w.degrees(float64(result.First)), w.degrees(float64(result.Last + 1))
}

func (w Wheel) degrees(roll float64) float64 {
	if w.Die { // The results of a second roll lie either side of three o'clock.
		return zeroDegrees + (roll-Faces/2)*360/(Faces*Faces)
	}
	return zeroDegrees + roll*360/Sides
}
