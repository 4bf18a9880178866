package draw

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers/screen"
)

func texts(chart screen.Picture) (all []string) {
	for _, label := range chart.Labels {
		all = append(all, label.Text)
	}
	return all
}

func TestAChartHasATitleRoundGridLinesItsStepsAndANameForEachLine(t *testing.T) {
	chart := Chart(nil, "GDP", []string{"start", "", "end"}, []Series{
		{Name: "Ana", Tone: screen.Blue, Values: []int{10, 37, 20}},
		{Name: "Bo", Tone: screen.Red, Values: []int{5, 0}},
	})
	assert.ElementsMatch(t, []string{"GDP", "0", "10", "20", "30", "40", "start", "end", "Ana", "Bo"}, texts(chart))
	assert.Equal(t, "GDP. Ana: 10 37 20. Bo: 5 0.", chart.Alt)
}

func TestAChartStaysInsideItsPictureWhateverItsValues(t *testing.T) {
	for _, values := range [][]int{nil, {0}, {0, 0}, {1, 9999, 3}} {
		lines := make([]Series, 8)
		for i := range lines {
			lines[i] = Series{Name: "Ana", Values: values}
		}
		chart := Chart(nil, "", make([]string, len(values)), lines)
		for _, shape := range chart.Shapes {
			for _, p := range points(t, shape.Path) {
				assert.True(t, p.X >= 0 && p.X <= chart.Width && p.Y >= 0 && p.Y <= chart.Height, "%v of %v", p, values)
			}
		}
	}
}

func TestLinesThatCoincideAreAllDrawnAtTheirValueAndTheirNamesKeepApart(t *testing.T) {
	lines := make([]Series, 8)
	for i := range lines {
		lines[i] = Series{Name: "Alexandria Mo.", Values: []int{0, 0, 0}}
	}
	chart := Chart(nil, "", make([]string, 3), lines)
	zero := points(t, chart.Shapes[0].Path)[0].Y
	for _, line := range chart.Shapes[gridLines+1:][:len(lines)] {
		require.NotEmpty(t, line.Path)
		for _, p := range points(t, line.Path) {
			assert.InDelta(t, zero, p.Y, 0.1)
		}
	}
	names := chart.Labels[len(chart.Labels)-len(lines):]
	for i, name := range names[1:] {
		assert.Equal(t, "Alexandria Mo.", name.Text)
		assert.GreaterOrEqual(t, math.Abs(name.Y-names[i].Y), name.Size)
	}
}
