// Package fallout is the fallout chart, and the wheel that shows it.
package fallout

import (
	"fmt"
	"slices"
	"strings"

	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/screen"
)

// Sides is the number of rolls of two ten-sided dice, from 0 to 99.
const Sides = 100

// Outcome is a line of the chart. The target loses base × times + plus.
type Outcome struct {
	ID, Name    string
	Effect      string // in a few characters, for the wheel
	First, Last int    // the rolls that give it
	times, plus int
	tone        screen.Tone
}

// The outcomes that do more than change the loss.
var (
	FailedLaunch = Outcome{"launch-fails", "Launch fails", "Fails", 0, 4, 0, 0, screen.Muted}
	Stockpile    = Outcome{"stockpile", "Stockpile", "×3", 95, 99, 3, 0, screen.Purple}
)

// Chart lists the outcomes in the order of their rolls.
var Chart = []Outcome{
	FailedLaunch,
	{"dud", "Dud", "Dud", 5, 9, 0, 0, screen.Muted},
	{"shelters", "Shelters", "−2", 10, 22, 1, -2, screen.Blue},
	{"fireball", "Fireball", "+1", 23, 35, 1, 1, screen.Teal},
	{"no-fallout", "No fallout", "±0", 36, 49, 1, 0, screen.Green},
	{"fallout", "Fallout", "+2", 50, 63, 1, 2, screen.Yellow},
	{"beta-rays", "Beta rays", "+5", 64, 76, 1, 5, screen.Orange},
	{"gamma-rays", "Gamma rays", "+10", 77, 89, 1, 10, screen.Red},
	{"dirty-bomb", "Dirty bomb", "×2", 90, 94, 2, 0, screen.Pink},
	Stockpile,
}

// ByRoll is the outcome of a roll from 0 to 99.
func ByRoll(roll int) Outcome {
	return Chart[slices.IndexFunc(Chart, func(o Outcome) bool { return roll <= o.Last })]
}

// ByID finds an outcome by its name in the record.
func ByID(id string) (Outcome, bool) {
	i := slices.IndexFunc(Chart, func(o Outcome) bool { return o.ID == id })
	if i < 0 {
		return Outcome{}, false
	}
	return Chart[i], true
}

// Loss is the millions that the target loses.
func (o Outcome) Loss(warhead arsenal.Warhead) int {
	return warhead.BaseLoss()*o.times + o.plus
}

// Harmless reports whether the target loses nothing, whatever the warhead.
func (o Outcome) Harmless() bool { return o.times == 0 }

// EndsWorld reports whether the blast leaves nobody alive.
func (o Outcome) EndsWorld(warhead arsenal.Warhead) bool {
	return o == Stockpile && warhead == arsenal.Doomsday
}

// Sum spells out the Loss.
func (o Outcome) Sum(warhead arsenal.Warhead) string {
	base, name := fmt.Sprintf("%d megatons kill %d", warhead, warhead.BaseLoss()), strings.ToLower(o.Name)
	switch {
	case o.Harmless():
		return o.Name + ": the warhead does not go off."
	case o.times > 1:
		return fmt.Sprintf("%s, %s × %d.", base, name, o.times)
	case o.plus > 0:
		return fmt.Sprintf("%s, %s %d more.", base, name, o.plus)
	case o.plus < 0:
		return fmt.Sprintf("%s, %s save %d.", base, name, -o.plus)
	default:
		return fmt.Sprintf("%s, with %s.", base, name)
	}
}
