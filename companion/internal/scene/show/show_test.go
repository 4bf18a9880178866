package show

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers/screen"
)

func crowded(scenery screen.Scenery) screen.Moment {
	row := slices.Repeat([]screen.Mark{{Symbol: "missile", Label: "Missiles", Tone: screen.Red}}, 5)
	player := screen.Player{Name: "Alexandria Mo.", State: "in play", Figure: "125M hit", Share: 1, Symbol: "person"}
	return screen.Moment{
		Cause: "Bartholomew Fe. · 100 megatons · Gamma rays", Title: "Alexandria Mo. is out", Figure: "35 million hit",
		Detail: "Alexandria Mo. has one final retaliation.", Scenery: scenery, Tone: screen.Blue,
		Marks: [][]screen.Mark{row, row, row}, Players: slices.Repeat([]screen.Player{player}, 8),
	}
}

func TestEachSceneryHasAPictureAndAMotionOfItsOwn(t *testing.T) {
	seen := map[string]screen.Scenery{}
	for scenery := range sceneries {
		layers := Of(crowded(scenery), 16.0/9).Layers
		assert.NotContains(t, seen, fmt.Sprint(layers), scenery)
		seen[fmt.Sprint(layers)] = scenery

		moves := false
		for _, layer := range layers {
			start, faint := layer.At(0)
			end, opacity := layer.At(1)
			moves = moves || start != end || faint != opacity
			assert.InDelta(t, layer.Box.Y, end.Y, 0.01, scenery)
			assert.InDelta(t, 1, opacity, 0.01, scenery)
		}
		assert.Equal(t, scenery != "", moves, "%s", scenery)
	}
}

func TestAMomentsWordsAreWholeAndOnTheScreenOfEveryShape(t *testing.T) {
	for scenery := range sceneries {
		for _, aspect := range []float64{0.45, 0.6, 0.75, 1.35, 1.8, 2.1} {
			words := Of(crowded(scenery), aspect).Words
			require.NotEmpty(t, words.Labels)
			for _, label := range words.Labels {
				assert.False(t, label.Cut, "%q of %s at %g", label.Text, scenery, aspect)
				assert.True(t, label.Y > 0 && label.Y < words.Height, "%q of %s at %g", label.Text, scenery, aspect)
			}
		}
	}
}
