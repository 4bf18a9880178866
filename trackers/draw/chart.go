package draw

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Series is one line of a chart, with a value for each step from the first.
type Series struct {
	Name   string
	Tone   screen.Tone
	Values []int
}

const (
	chartWidth, plotLeft, plotTop = 340, 30, 32
	leastPlotHeight, gridLines    = 140, 4
	nameSize, widestName          = 12, 112
	nameHeight                    = 1.3 * nameSize
	// leaderRoom is the space between the plot and the names, for the dotted lines that join them.
	leaderRoom           = 18
	lineWidth, dotRadius = 2.5, 4.0
	// stripe is the length of each colour's turn where lines run together.
	stripe = 5
)

// plot places the values of a chart.
type plot struct {
	Area
	steps, interval int
}

func (p plot) at(step, value int) Point {
	return Point{
		X: p.X + p.Width*float64(step)/float64(max(p.steps-1, 1)),
		Y: p.Bottom() - p.Height*float64(value)/float64(p.interval*gridLines),
	}
}

// Chart draws values of zero or more as lines over the named steps, under a title. A step's name
// may be empty. Each line has its name at its end, so that it can be told apart without colour.
func Chart(p *text.Printer, title string, steps []string, lines []Series) screen.Picture {
	alt := altText(p, title, lines)
	lines = slices.DeleteFunc(slices.Clone(lines), func(line Series) bool { return len(line.Values) == 0 })
	names, width, height := namesOf(lines)
	plot := plot{
		Area{plotLeft, plotTop, chartWidth - plotLeft - leaderRoom - width, max(leastPlotHeight, height)},
		len(steps), gridInterval(lines),
	}
	heading := screen.Label{Text: title, Y: 9, Size: 13, Bold: true, Tone: screen.Muted, Align: screen.Start}
	chart := screen.Picture{
		Width: chartWidth, Height: plot.Bottom() + 26, Alt: alt, Labels: []screen.Label{heading.Fit(chartWidth, 10)},
	}
	plot.addAxes(&chart, steps)
	for i, line := range lines {
		chart.Shapes = append(
			chart.Shapes, screen.Shape{Path: plot.path(lines, i), Stroke: line.Tone, Width: lineWidth},
		)
	}
	plot.addNames(&chart, lines, names)
	return chart
}

// namesOf sets each line's name in one or two lines. It also returns the room that they take in a column.
func namesOf(lines []Series) (names [][]screen.Label, width, height float64) {
	for _, line := range lines {
		name := screen.Label{Text: line.Name, Size: nameSize, Bold: true, Tone: line.Tone, Align: screen.Start}
		width = max(width, min(name.Width()+2, widestName))
		names = append(names, name.Wrap(widestName, 2))
		height += nameHeight * float64(len(names[len(names)-1]))
	}
	return names, width, height
}

func (p plot) addAxes(chart *screen.Picture, steps []string) {
	for i := range gridLines + 1 {
		y := p.at(0, i*p.interval).Y
		chart.Shapes = append(chart.Shapes, screen.Shape{
			Path: Line(Point{p.X, y}, Point{p.Right(), y}), Stroke: screen.Line, Width: 1,
		})
		chart.Labels = append(chart.Labels, screen.Label{
			Text: strconv.Itoa(i * p.interval), X: p.X - 7, Y: y, Size: 11, Tone: screen.Muted, Align: screen.End,
		})
	}
	for i, step := range steps {
		if step != "" {
			chart.Labels = append(chart.Labels, screen.Label{
				Text: step, X: p.at(i, 0).X, Y: p.Bottom() + 17, Size: 11, Tone: screen.Muted,
			})
		}
	}
}

// path is one of the lines. Where several run together they take turns in stripes, so each is seen at its true value.
func (p plot) path(lines []Series, line int) string {
	var drawn path
	values, joined := lines[line].Values, false
	for step := range len(values) - 1 {
		before, together := 0, 0
		for i, other := range lines {
			if len(other.Values) > step+1 && slices.Equal(other.Values[step:step+2], values[step:step+2]) {
				if together++; i < line {
					before++
				}
			}
		}
		from, to := p.at(step, values[step]), p.at(step+1, values[step+1])
		stripes := together
		if together > 1 {
			stripes *= int(math.Ceil(math.Hypot(to.X-from.X, to.Y-from.Y) / stripe / float64(together)))
		}
		along := func(n int) Point {
			share := float64(n) / float64(stripes)
			return Point{from.X + (to.X-from.X)*share, from.Y + (to.Y-from.Y)*share}
		}
		for n := before; n < stripes; n += together {
			if !joined || together > 1 {
				drawn = drawn.add("M", along(n))
			}
			drawn, joined = drawn.add("L", along(n+1)), together == 1
		}
	}
	return string(drawn)
}

// addNames puts each name as near the height of its line's end as the others allow, and joins the two.
func (p plot) addNames(chart *screen.Picture, lines []Series, names [][]screen.Label) {
	ends, order, tops := make([]Point, len(lines)), make([]int, len(lines)), make([]float64, len(lines))
	for i, line := range lines {
		ends[i], order[i] = p.at(len(line.Values)-1, line.Values[len(line.Values)-1]), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ends[a].Y, ends[b].Y) })
	edge := p.Y
	for _, i := range order {
		tops[i] = max(ends[i].Y, edge)
		edge = tops[i] + nameHeight*float64(len(names[i]))
	}
	edge = p.Bottom() + nameHeight
	for _, i := range slices.Backward(order) {
		edge = min(tops[i], edge-nameHeight*float64(len(names[i])))
		x, tone := p.Right()+leaderRoom, lines[i].Tone
		leader := Line(ends[i], Point{p.Right() + dotRadius, ends[i].Y}, Point{x - 3, edge})
		chart.Shapes = append(chart.Shapes,
			screen.Shape{Path: leader, Stroke: tone, Width: 0.6, Dashed: ends[i].X < p.Right()},
			screen.Shape{Path: Circle(ends[i], dotRadius), Fill: tone})
		for _, label := range names[i] {
			label.X, label.Y, label.Room = x, edge+label.Y, chartWidth-x
			chart.Labels = append(chart.Labels, label)
		}
	}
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
		for _, tenths := range []int{10, 20, 25, 30, 50} {
			if interval := tenths * scale / 10; interval*gridLines >= highest {
				return interval
			}
		}
	}
}

func altText(p *text.Printer, title string, lines []Series) string {
	sentences := []string{p.Sprintf("%s.", title)}
	for _, line := range lines {
		sentences = append(
			sentences, p.Sprintf("%[1]s: %[2]s.", line.Name, strings.Trim(fmt.Sprint(line.Values), "[]")),
		)
	}
	return strings.Join(sentences, " ")
}
