package fallout

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

func TestTheChartHasEachRollOnce(t *testing.T) {
	next := 0
	for _, result := range Chart {
		assert.Equal(t, next, result.First, result.ID)
		next = result.Last + 1
	}
	assert.Equal(t, Sides, next)
}

func TestEveryRollLandsInItsSectorAndTheSectorsAreTrueToTheOdds(t *testing.T) {
	wheel, face := OnPhone(nil, false)
	for _, result := range Chart {
		picture := screen.Picture{}
		from, sweep := 90+3.6*float64(result.First), 3.6*float64(result.Last-result.First+1)
		wheel.DrawResult(&picture, "", result)
		assert.Equal(
			t, draw.Sector(wheel.Centre, wheel.Hub, rim, from, from+sweep), picture.Shapes[0].Path, "%s is lit",
			result.ID,
		)
		assert.True(
			t,
			slices.ContainsFunc(face.Shapes, func(sector screen.Shape) bool {
				return sector.Path == picture.Shapes[0].Path
			}),
			result.ID,
		)
		inside := func(degrees float64) bool {
			past := math.Mod(degrees-from+720, 360)
			return past > 1 && past < sweep-1
		}
		assert.True(t, inside(picture.Needle.Degrees), result.ID)
		for roll := result.First; roll <= result.Last; roll++ {
			assert.Equal(t, result, ByRoll(roll))
			wheel.DrawRoll(&picture, "key", roll)
			assert.True(t, inside(picture.Needle.Degrees), "roll %d", roll)
		}
	}
}

func TestEachKindOfSumIsSpelledOut(t *testing.T) {
	for roll, want := range map[int]string{
		7:  "Dud: the warhead does not go off.",
		10: "50 megatons kill 10, shelters save 2.",
		40: "50 megatons kill 10, with no fallout.",
		80: "50 megatons kill 10, gamma rays 10 more.",
		90: "50 megatons kill 10, dirty bomb × 2.",
	} {
		assert.Equal(t, want, ByRoll(roll).Explain(50, 10).String())
	}
}
