package draw

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hotline/trackers/screen"
)

// Series is one line of a chart, with a value for each step from the first.
type Series struct {
	Name   string
	Tone   screen.Tone
	Values []int
}

const (
	chartWidth, plotLeft, plotRight = 340, 34, 322
	plotTop, plotBottom             = 14, 150
	gridLines                       = 4
	legendTop, legendRow            = 188, 20
	legendColumns, legendLetters    = 2, 18
)

// Chart draws values of zero or more as lines over the named steps, of which
// any may be blank. Each line has its own letter, so colour never stands alone.
func Chart(title string, steps []string, lines []Series) screen.Picture {
	legendRows := (len(lines) + legendColumns - 1) / legendColumns
	chart := screen.Picture{Width: chartWidth, Height: float64(legendTop + legendRows*legendRow - 6), Alt: inWords(title, lines)}
	interval := gridInterval(lines)
	at := func(step, value int) Point {
		return Point{
			X: plotLeft + (plotRight-plotLeft)*float64(step)/float64(max(len(steps)-1, 1)),
			Y: plotBottom - (plotBottom-plotTop)*float64(value)/float64(interval*gridLines),
		}
	}
	for i := range gridLines + 1 {
		y := at(0, i*interval).Y
		chart.Shapes = append(chart.Shapes, screen.Shape{Path: Line(Point{plotLeft, y}, Point{plotRight, y}), Stroke: screen.Line, Width: 1})
		chart.Labels = append(chart.Labels, screen.Label{Text: strconv.Itoa(i * interval), X: plotLeft - 10, Y: y, Size: 11, Tone: screen.Muted, Align: screen.End})
	}
	for i, step := range steps {
		if step != "" {
			chart.Labels = append(chart.Labels, screen.Label{Text: step, X: at(i, 0).X, Y: plotBottom + 16, Size: 11, Tone: screen.Muted})
		}
	}
	for i, line := range lines {
		var points []Point
		for step, value := range line.Values {
			points = append(points, at(step, value))
		}
		if len(points) > 0 {
			chart.Shapes = append(chart.Shapes, screen.Shape{Path: Line(points...), Stroke: line.Tone, Width: 2.5})
			addKey(&chart, points[len(points)-1], i, line.Tone)
		}
		key := Point{float64(plotLeft + i%legendColumns*150), float64(legendTop + i/legendColumns*legendRow)}
		addKey(&chart, key, i, line.Tone)
		chart.Labels = append(chart.Labels, screen.Label{Text: shorten(line.Name), X: key.X + 13, Y: key.Y, Size: 12, Align: screen.Start})
	}
	return chart
}

// addKey draws the lettered disc that ties a line to the legend.
func addKey(chart *screen.Picture, at Point, line int, tone screen.Tone) {
	chart.Shapes = append(chart.Shapes, screen.Shape{Path: Circle(at, 7.5), Fill: tone})
	// Lines that end together share one disc, so only the last keeps its label.
	chart.Labels = slices.DeleteFunc(chart.Labels, func(l screen.Label) bool {
		return l.Tone == screen.Ground && math.Hypot(l.X-at.X, l.Y-at.Y) < 9
	})
	chart.Labels = append(chart.Labels, screen.Label{Text: string(rune('A' + line)), X: at.X, Y: at.Y, Size: 10, Tone: screen.Ground, Bold: true})
}

// gridInterval is the smallest round interval whose lines cover every value.
func gridInterval(lines []Series) int {
	highest := 0
	for _, line := range lines {
		for _, value := range line.Values {
			highest = max(highest, value)
		}
	}
	for scale := 1; ; scale *= 10 {
		for _, round := range []int{1, 2, 3, 5} {
			if round*scale*gridLines >= highest {
				return round * scale
			}
		}
	}
}

func shorten(name string) string {
	if letters := []rune(name); len(letters) > legendLetters {
		return string(letters[:legendLetters-1]) + "…"
	}
	return name
}

func inWords(title string, lines []Series) string {
	sentences := []string{title}
	for _, line := range lines {
		sentences = append(sentences, line.Name+": "+strings.Trim(fmt.Sprint(line.Values), "[]"))
	}
	return strings.Join(sentences, ". ") + "."
}
