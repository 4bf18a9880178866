package show

import (
	"fmt"
	"math"

	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// scenery is a picture with its motion, and what stands around it.
type scenery struct {
	draw func(*stage)
	// horizon is the colour of the lowest sky. If it is empty, the sky takes the moment's tone.
	horizon    screen.Tone
	city, rays bool
}

var sceneries = map[screen.Scenery]scenery{
	"":               {draw: func(*stage) {}},
	screen.Blast:     {draw: (*stage).blast, horizon: "#a8401a", city: true},
	screen.Shield:    {draw: (*stage).shield, horizon: "#1c4470", city: true},
	screen.Salvo:     {draw: (*stage).salvo, horizon: "#6e1a1e", city: true},
	screen.Exodus:    {draw: (*stage).exodus, horizon: "#4d3080", city: true},
	screen.Dawn:      {draw: (*stage).dawn, horizon: "#1d6f74", city: true},
	screen.Surrender: {draw: (*stage).surrender, horizon: "#46505c", city: true},
	screen.Alarm:     {draw: (*stage).alarm},
	screen.Reveal:    {draw: (*stage).reveal},
	screen.Survivor:  {draw: (*stage).survivor, rays: true},
	screen.Strike:    {draw: (*stage).strike, rays: true},
	screen.Riches:    {draw: (*stage).riches, rays: true},
	screen.Podium:    {draw: (*stage).podium, rays: true},
	screen.Ruin:      {draw: (*stage).ruin, horizon: "#23262b"},
	screen.Doom:      {draw: (*stage).doom, horizon: "#4a1010"},
}

func (s *stage) blast() {
	// cloud is a ring of puffs about the middle of the cap.
	cloud := func(y, across, up, puff float64, tone screen.Tone) screen.Shape {
		path := screen.Oval(s.at(0, y).X, s.at(0, y).Y, across*s.unit, up*s.unit)
		for i := range 11 {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / 11)
			path += s.disc(across*sin, y+up*max(cos, -0.55), puff*(1+0.18*cos))
		}
		return fill(path, tone)
	}
	stem := func(width float64, tone screen.Tone) screen.Shape {
		return fill(
			s.outline(-2.4*width, 0, -width*0.3, 8, -width, 58, 0, 58, width, 58, width*0.3, 8, 2.4*width, 0), tone,
		)
	}
	s.add(pop(0, 0.25), wash(s.disc(0, 58, 62), flame, 0.07), wash(s.disc(0, 58, 44), flame, 0.1))
	s.add(Motion{Begin: 0.02, End: 0.5, Y: -45, Shrunk: 0.5},
		fill(s.disc(-14, 1, 9)+s.disc(14, 1, 9), ember), stem(9, ember), stem(4.5, "#ffd166"))
	s.add(
		Motion{Begin: 0.02, End: 0.6, Y: -72, Shrunk: 0.85},
		cloud(72, 35, 15, 11, smoke),
		cloud(69, 28, 12, 9, ember),
		cloud(65, 19, 8, 7, flame),
		cloud(60, 12, 4, 5, glow),
	)
	ring := s.at(0, 36)
	s.add(pop(0.25, 0.8), s.stroke(screen.Oval(ring.X, ring.Y, 31*s.unit, 4.5*s.unit), glow, 1.4))
}

func (s *stage) shield() {
	const radius = 48
	dome := draw.Sector(s.origin, 0, radius*s.unit, -90, 90)
	s.add(Motion{End: 0.3, Y: -radius / 2, Shrunk: 0.9}, wash(dome, s.tone, 0.2), s.stroke(dome, s.tone, 1))
	s.symbol(pop(0.1, 0.4), "antimissile", s.tone, 0, 24, 28)
	for i, degrees := range []float64{-34, 26, -4} {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		x, y, begin := radius*sin, radius*cos, 0.2+0.14*float64(i)
		trail := s.stroke(draw.Line(s.at(x*1.9, y*1.9), s.at(x, y)), screen.Muted, 0.6)
		trail.Dashed = true
		s.add(Motion{Begin: begin, End: begin + 0.14, X: x, Y: y, Faded: true}, trail)
		s.add(pop(begin+0.08, begin+0.3), fill(s.star(x, y, 4, 10, 9), flame), fill(s.disc(x, y, 3.4), glow))
	}
}

func (s *stage) salvo() {
	s.add(pop(0, 0.3), wash(s.disc(0, 0, 50), ember, 0.15), wash(s.disc(0, 0, 32), ember, 0.2))
	for i, at := range []draw.Point{{X: 0, Y: 84}, {X: -20, Y: 66}, {X: 20, Y: 70}, {X: -39, Y: 44}, {X: 39, Y: 50}} {
		x, tail := at.X, at.Y-8
		rise := Motion{Begin: 0.09 * float64(i), End: 0.5 + 0.09*float64(i), Y: -at.Y - 14}
		s.add(rise,
			wash(s.outline(x, tail, x-1, tail/2, x-5, 0, x, 0, x+5, 0, x+1, tail/2, x, tail), glow, 0.22),
			fill(s.outline(x, tail+1, x-5.5, tail-3, x, tail-17, x+5.5, tail-3, x, tail+1), flame),
			fill(s.outline(x, tail+1, x-3, tail-2, x, tail-9, x+3, tail-2, x, tail+1), glow))
		s.symbol(rise, "missile", s.tone, x, at.Y, 24)
	}
}

func (s *stage) exodus() {
	s.symbol(pop(0, 0.2), "megaphone", screen.Purple, -28, 68, 38)
	for i := range 3 {
		radius, begin := (19+10*float64(i))*s.unit, 0.1+0.1*float64(i)
		wave := draw.Sector(s.at(-22, 69), radius, radius+2*s.unit, 55, 125)
		s.add(Motion{Begin: begin, End: begin + 0.3, X: -12, Shrunk: 0.5, Faded: true}, fill(wave, screen.Purple))
	}
	for i := range 6 {
		walk := Motion{Begin: 0.1 + 0.06*float64(i), End: 0.9, X: 30, Faded: true}
		s.symbol(walk, "person", glow, -40+15*float64(i), 18+3*float64(i%2), 18)
	}
}

func (s *stage) dawn() {
	s.add(Motion{End: 0.6, Y: -40},
		wash(s.disc(0, 10, 56), glow, 0.08), wash(s.disc(0, 10, 42), glow, 0.14), fill(s.disc(0, 10, 29), "#ffd166"))
	body := s.outline(-32, 56, -20, 62, -9, 63, -18, 74, -20, 93, -4, 86, 6, 71, 12, 71, 14, 76,
		19, 82, 24, 76, 27, 74.5, 30, 73, 27, 72, 24, 71.5, 20, 54, -4, 53, -16, 52, -26, 46, -30, 50, -32, 56)
	farWing := s.outline(-2, 72, -4, 86, 2, 96, 11, 84, 9, 70)
	leaves := s.outline(29, 72, 31, 80, 38, 81, 37, 73, 29, 72) + s.outline(29, 72, 37, 72, 39, 65, 31, 64, 29, 72)
	s.add(Motion{Begin: 0.15, End: 0.8, X: -45, Y: -18, Shrunk: 0.5, Faded: true},
		fill(farWing, "#cfe3e6"), fill(body, white), fill(leaves, screen.Green), fill(s.disc(20.5, 75.5, 0.9), night))
}

func (s *stage) surrender() {
	s.add(Motion{}, fill(s.block(-22, 46, 2.4, 92, 1)+s.disc(-22, 93, 2.8), screen.Muted))
	flag := s.outline(-20.5, 52, -8, 58, 5, 51, 18, 45, 30, 50, 27, 37, 30, 22, 18, 17, 5, 23, -8, 30, -20.5, 24)
	s.add(Motion{Begin: 0.1, End: 0.9, Y: 37}, fill(flag, s.tone))
}

func (s *stage) alarm() {
	for _, lamps := range s.moment.Marks {
		pitch := 96 / float64(len(lamps))
		for i, lamp := range lamps {
			y := 96 - pitch*(float64(i)+0.5)
			number := screen.Label{
				Text: lamp.Label, X: s.at(0, y).X, Y: s.at(0, y).Y, Size: math.Round(10 * s.unit), Bold: true,
				Tone: lamp.Tone,
			}
			s.add(Motion{}, wash(s.block(0, y, 56, pitch-3, 3), lamp.Tone, 0.16))
			if !lamp.Minor {
				s.add(pop(0.15, 0.7), wash(s.block(0, y, 96, pitch+16, 10), lamp.Tone, 0.12))
				s.add(Motion{End: 0.3, Y: pitch, Shrunk: 0.25}, fill(s.block(0, y, 78, pitch+1, 4), lamp.Tone))
				number.Size, number.Tone = math.Round(16*s.unit), night
			}
			s.labels = append(s.labels, number)
		}
	}
}

func (s *stage) reveal() {
	count, turned, pitch := 0, 0, 16.0
	for _, row := range s.moment.Marks {
		count, pitch = count+len(row), min(pitch, 98/float64(len(row)))
	}
	for r, row := range s.moment.Marks {
		y := 78 - 32*float64(r)
		at := s.at(0, y+13)
		caption := screen.Label{Text: row[0].Label, X: at.X, Y: at.Y, Size: 28, Tone: screen.Muted}
		s.labels = append(s.labels, caption.Fit(98*s.unit, smallest))
		for i, mark := range row {
			x, begin := pitch*(float64(i)-float64(len(row)-1)/2), screen.RevealShare*float64(turned)/float64(count)
			turn := Motion{Begin: begin, End: begin + 0.12, Shrunk: -0.6, Faded: true}
			s.add(turn, fill(s.block(x, y, pitch*0.9, pitch*0.9, 2), screen.Raised))
			s.symbol(turn, mark.Symbol, mark.Tone, x, y, pitch*0.66)
			turned++
		}
	}
}

// globe is the part of the world between two values of x, moved aside by shift.
func (s *stage) globe(y, radius, from, to, shift float64, sea, land screen.Tone) []screen.Shape {
	corner := s.at(from+shift, y+radius)
	globe := draw.Globe{
		Pole: s.at(shift, y), Radius: radius * s.unit,
		Within: draw.At(corner.X, corner.Y, (to-from)*s.unit, 2*radius*s.unit),
	}
	return []screen.Shape{fill(globe.Sea(), sea), fill(globe.Land(), land)}
}

func (s *stage) survivor() {
	s.add(Motion{End: 0.3, Shrunk: 0.4, Faded: true}, s.globe(44, 42, -42, 42, 0, screen.Card, screen.Line)...)
	s.symbol(Motion{Begin: 0.2, End: 0.5, Y: 30, Faded: true}, "flag", s.tone, 17, 70, 58)
}

func (s *stage) strike() {
	for i := range 7 {
		var leaves string
		for _, side := range []float64{-1, 1} {
			degrees := side * (165 - 19*float64(i))
			root := s.at(0, 46).Toward(degrees, 38*s.unit)
			for _, lean := range []float64{55, 115} {
				leaves += leaf(root, degrees-side*lean, 14*s.unit)
			}
		}
		s.add(pop(0.2+0.06*float64(i), 0.4+0.06*float64(i)), fill(leaves, screen.Accent))
	}
	s.symbol(Motion{End: 0.4, Y: -50, Faded: true}, "missile", s.tone, 0, 54, 62)
}

// leaf is the outline of a laurel leaf that grows from a root.
func leaf(root draw.Point, heading, length float64) string {
	middle, tip := root.Toward(heading, length/2), root.Toward(heading, length)
	left, right := middle.Toward(heading+90, 0.36*length), middle.Toward(heading-90, 0.36*length)
	return fmt.Sprintf("M%vQ%v %vQ%v %vZ", root, left, tip, right, root)
}

func (s *stage) riches() {
	const thickness = 8
	for pile, coins := range []int{4, 7, 5} {
		x := 31 * float64(pile-1)
		for coin := range coins {
			y, begin := 7+thickness*float64(coin), 0.06*float64(coin)+0.04*float64(pile)
			s.add(Motion{Begin: begin, End: begin + 0.2, Y: 40, Faded: true},
				fill(s.block(x+float64(coin%2), y, 27, thickness-1, 3), "#f2b84b"))
		}
	}
	s.symbol(pop(0.5, 0.75), "flag", s.tone, 11, 77, 38)
}

func (s *stage) podium() {
	for i, step := range []struct{ x, height, opacity float64 }{{31, 20, 0.3}, {-31, 32, 0.5}, {0, 50, 0}} {
		begin := 0.12 * float64(i)
		rise := Motion{Begin: begin, End: begin + 0.3, Y: -step.height / 2, Shrunk: 0.8, Faded: true}
		s.add(rise, wash(s.block(step.x, 2+step.height/2, 29, step.height, 2), s.tone, step.opacity))
	}
	s.add(Motion{Begin: 0.45, End: 0.8, Y: 14, Shrunk: 0.9, Faded: true}, fill(s.star(0, 74, 9.5, 23, 5), "#f2b84b"))
}

func (s *stage) ruin() {
	s.add(Motion{}, s.globe(50, 44, -44, 44, 0, "#1c4470", "#3f8f6b")...)
	s.add(Motion{Begin: 0.05, End: 0.7, Faded: true}, wash(s.disc(0, 50, 44.5), "#17191d", 0.9))
	s.symbol(Motion{Begin: 0.3, End: 0.8, Shrunk: -0.5, Faded: true}, "nuke", ember, 0, 50, 52)
}

func (s *stage) doom() {
	const radius, apart = 34, 13
	s.add(pop(0.1, 0.6), wash(s.disc(0, 50, 49), ember, 0.18), fill(s.star(0, 50, 24, 49, 14), ember),
		fill(s.star(0, 50, 16, 35, 11), flame), fill(s.disc(0, 50, 13), glow))
	s.add(Motion{Begin: 0.15, End: 0.9, X: apart}, s.globe(50, radius, -radius, 0, -apart, "#2a1214", smoke)...)
	s.add(Motion{Begin: 0.15, End: 0.9, X: -apart}, s.globe(50, radius, 0, radius, apart, "#2a1214", smoke)...)
}
