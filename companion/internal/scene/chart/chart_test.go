package chart

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

func assertTextFits(t *testing.T, picture screen.Picture) {
	t.Helper()
	for _, label := range picture.Labels {
		left, width := label.X, min(label.Width(), cmp.Or(label.Room, label.Width()))
		if label.Align == screen.End {
			left -= width
		}
		assert.True(
			t, left >= 0 && left+width <= picture.Width && label.Y+label.Size/2 <= picture.Height, label.Text,
		)
	}
}

func TestBarsShareAScaleAndSayTheirFigures(t *testing.T) {
	picture := Bars([]Bar{
		{Label: strings.Repeat("W", 40), Figure: "2 of 4", Value: 2, Whole: 4},
		{Label: "Bo", Figure: "0 of 2", Whole: 2},
	})
	require.Len(t, picture.Shapes, 3)
	assert.Equal(t, draw.At(100, 7, 80, 14).Path(2), picture.Shapes[1].Path)
	assert.Equal(t, draw.At(100, 35, 80, 14).Path(2), picture.Shapes[2].Path)
	assert.Contains(t, picture.Alt, "Bo: 0 of 2")
	assertTextFits(t, picture)
}

func TestAResultHasAShapeAsWellAsAColour(t *testing.T) {
	icons := Form([]bool{true, false}, "").Icons
	assert.Equal(t, []string{"check", "cross"}, []string{icons[0].Symbol, icons[1].Symbol})
}

func TestAPosterGrowsToHoldItsText(t *testing.T) {
	long := strings.Repeat("Wilhelmina ", 30)
	short := Poster{Box: "Defcon", Title: "Bo wins"}.Picture()
	full := Poster{
		Box: long, When: long, Title: long, Reason: long, Lineup: long, Footer: long,
		Chart: screen.Picture{Width: 680, Height: 400}, Highlights: []Highlight{{Title: long, Detail: long}},
	}.Picture()
	assert.Greater(t, full.Height, short.Height+200)
	assert.InDelta(t, 0.5, full.Insets[0].Scale, 0.001)
	assertTextFits(t, full)
}
