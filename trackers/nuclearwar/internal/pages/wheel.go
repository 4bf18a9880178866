package pages

import (
	"fmt"
	"strconv"

	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/screen"
)

// spun reports whether the latest entry was a shot that the fallout chart settled.
func (g page) spun() bool {
	shot := g.Latest().Shot
	return shot != nil && shot.Fallout != nil
}

// showsDie reports whether the wheel has the sectors of the fallout die.
func (g page) showsDie() bool {
	if g.spun() {
		return g.Latest().Shot.Die != nil
	}
	return g.Die
}

// verdict is a spin's result in four short lines.
type verdict struct {
	name, figure, unit, roll string
	tone                     screen.Tone
	counts                   bool
}

func (g page) verdict() verdict {
	latest := g.Latest()
	shot := latest.Shot
	v := verdict{
		name: g.p.Print(shot.Fallout.Name), tone: shot.Fallout.Tone, figure: strconv.Itoa(latest.Millions),
		counts: true,
	}
	switch {
	case latest.WorldEnds:
		v.figure, v.unit, v.counts = g.p.Sprintf("All"), g.p.Sprintf("the world ends"), false
	case latest.Victim == shot.By:
		v.unit = g.p.Sprintf("million at home")
	default:
		v.unit = g.p.Plural(latest.Millions, "million hit", "million hit")
	}
	if shot.Roll != nil {
		v.roll = g.p.Sprintf("roll %s", fallout.Digits(*shot.Roll))
	} else if shot.Die != nil {
		v.roll = g.p.Sprintf("roll %s", shot.Die)
	}
	return v
}

// drawSpin rests a wheel's needle on the latest shot's result.
func (g page) drawSpin(wheel fallout.Wheel, picture *screen.Picture) {
	latest := g.Latest()
	if roll := latest.Shot.Roll; roll != nil {
		// The key is not the entry's id, which could tell how many private entries came before it.
		wheel.DrawRoll(picture, fmt.Sprintf("shot-%d-roll-%d", latest.Shots, *roll), *roll)
	} else if die := latest.Shot.Die; die != nil {
		wheel.DrawResult(picture, fmt.Sprintf("shot-%d-die-%v", latest.Shots, die), *latest.Shot.Fallout)
	} else {
		wheel.DrawResult(picture, "", *latest.Shot.Fallout)
	}
}

// spin is the phone's wheel with the latest shot's result in its hub, where a short screen still shows it.
func (g page) spin() screen.Picture {
	shot := g.Latest().Shot
	wheel, picture := fallout.OnPhone(g.p, g.showsDie())
	g.drawSpin(wheel, &picture)
	picture.Labels = append(picture.Labels, g.verdict().inHub(wheel)...)
	picture.Alt = g.p.Sprintf("The fallout wheel shows: %s.", shot.Fallout.Name)
	if shot.Roll != nil {
		picture.Alt = g.p.Sprintf(
			"The fallout wheel shows %[1]s: %[2]s.", fallout.Digits(*shot.Roll), shot.Fallout.Name,
		)
	}
	by := screen.Label{Text: g.Names.Short(shot.By), X: 2, Tone: g.Tones[shot.By], Align: screen.Start}
	target := screen.Label{
		Text: g.Names.Short(shot.Target), X: picture.Width - 2, Tone: g.Tones[shot.Target],
		Align: screen.End,
	}
	fired := g.p.Sprintf("fires %d Mt", shot.Warhead)
	if shot.Own != "" {
		fired = shot.Own
	}
	picture.Labels = append(picture.Labels, caption(by, fired)...)
	picture.Labels = append(picture.Labels, caption(target, g.p.Sprintf("target"))...)
	return picture
}

func (v verdict) inHub(wheel fallout.Wheel) []screen.Label {
	x, y := wheel.Centre.X, wheel.Centre.Y
	return []screen.Label{
		{Text: v.name, X: x, Y: y - 32, Size: 13, Bold: true, Tone: v.tone, Room: 90, Result: true},
		{Text: v.figure, X: x, Y: y, Size: 38, Bold: true, Room: 104, Result: true, CountsUp: v.counts},
		{Text: v.unit, X: x, Y: y + 30, Size: 11, Room: 92, Result: true},
		{Text: v.roll, X: x, Y: y + 44, Size: 11, Tone: screen.Muted, Room: 56, Result: true},
	}
}

// caption puts the name of the attacker or the target in a corner, over their role.
func caption(name screen.Label, role string) []screen.Label {
	name.Y, name.Size, name.Bold = 10, 14, true
	under := screen.Label{Text: role, X: name.X, Y: 27, Size: 12, Tone: screen.Muted, Align: name.Align}
	return []screen.Label{name.Fit(92, 11), under.Fit(68, 10)}
}

// Art is the box's picture: the wheel, stopped on gamma rays.
func Art() screen.Picture {
	const gammaRays = 83
	picture := screen.Picture{Width: 200, Height: 150}
	wheel := fallout.Wheel{Centre: draw.Point{X: 116, Y: 75}, Radius: 73, Hub: 19}
	wheel.DrawSectors(&picture)
	wheel.DrawRoll(&picture, "", gammaRays)
	wheel.DrawSign(&picture)
	return picture
}
