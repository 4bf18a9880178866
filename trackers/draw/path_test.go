package draw

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// points lists a path's points, its curves' handles included.
func points(t *testing.T, path string) []Point {
	numbers := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune("MLCQZ ", r) })
	all := make([]Point, len(numbers)/2)
	for i := range all {
		_, err := fmt.Sscan(numbers[2*i]+" "+numbers[2*i+1], &all[i].X, &all[i].Y)
		require.NoError(t, err)
	}
	return all
}

func TestDegreesRunClockwiseFromUp(t *testing.T) {
	for degrees, want := range map[float64]string{0: "50.0 40.0", 90: "60.0 50.0", 180: "50.0 60.0", 270: "40.0 50.0"} {
		assert.Equal(t, want, Point{50, 50}.Toward(degrees, 10).String())
	}
}

func TestSimplePathsAreAbsoluteCommands(t *testing.T) {
	a, b, c := Point{1, 2}, Point{3, 4}, Point{5, 6}
	assert.Equal(t, "M1.0 2.0L3.0 4.0", Line(a, b))
	assert.Equal(t, "M1.0 2.0L3.0 4.0L5.0 6.0Z", Polygon(a, b, c))
	assert.Equal(t, "M1.0 2.0Q3.0 4.0 5.0 6.0", Curve(a, b, c))
}

func TestACirclesCurvesStayOnItsRadius(t *testing.T) {
	all := points(t, Circle(Point{}, 100))
	require.Len(t, all, 13)
	for i := 0; i+3 < len(all); i += 3 {
		middle := Point{
			(all[i].X + 3*all[i+1].X + 3*all[i+2].X + all[i+3].X) / 8,
			(all[i].Y + 3*all[i+1].Y + 3*all[i+2].Y + all[i+3].Y) / 8,
		}
		assert.InDelta(t, 100, math.Hypot(middle.X, middle.Y), 0.1)
	}
}

func TestASectorGoesOutAlongTheRimAndBackAlongTheHub(t *testing.T) {
	all := points(t, Sector(Point{50, 50}, 10, 40, 0, 90))
	assert.Equal(t, []Point{{50, 10}, {90, 50}, {60, 50}, {50, 40}}, []Point{all[0], all[3], all[4], all[7]})
}

func TestABoxFillsItsWidthAndHeight(t *testing.T) {
	var reach Point
	for _, point := range points(t, Box(Point{}, 80, 30, 6)) {
		reach = Point{max(reach.X, math.Abs(point.X)), max(reach.Y, math.Abs(point.Y))}
	}
	assert.Equal(t, Point{40, 15}, reach)
}
