package pages

import (
	"strconv"

	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// chart draws each power's GDP at the start of each round and now, above a table of the same figures.
func (w Writer) chart() []screen.Block {
	if w.board.Round == 1 && !w.board.Over {
		return nil
	}
	title := w.text.Sprintf("GDP by round")
	steps, lines := w.chartSteps(), w.chartLines(board.Power.GDP)
	figures := screen.Table{Rule: rule.GDP, Rows: [][]string{append([]string{w.text.Sprintf("Round")}, steps...)}}
	for _, line := range lines {
		row := []string{line.Name}
		for _, gdp := range line.Values {
			row = append(row, strconv.Itoa(gdp))
		}
		figures.Rows = append(figures.Rows, row)
	}
	chart := draw.Chart(w.text, title, steps, lines)
	chart.Rule = rule.GDP
	return []screen.Block{chart, figures}
}

func (w Writer) chartLines(figure func(board.Power) int) []draw.Series {
	var lines []draw.Series
	for _, seat := range w.board.Seats() {
		line := draw.Series{Name: w.setup.Names.Short(seat), Tone: w.setup.Tones[seat]}
		for _, opening := range w.board.Openings {
			line.Values = append(line.Values, figure(opening.Power(seat)))
		}
		line.Values = append(line.Values, figure(*w.board.Power(seat)))
		lines = append(lines, line)
	}
	return lines
}

func (w Writer) chartSteps() []string {
	var steps []string
	for _, opening := range w.board.Openings {
		steps = append(steps, strconv.Itoa(opening.Round))
	}
	if w.board.Over {
		return append(steps, w.text.Sprintf("End"))
	}
	return append(steps, w.text.Sprintf("Now"))
}
