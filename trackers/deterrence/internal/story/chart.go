package story

import (
	"math"
	"strconv"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/planner"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// Chart follows each side's chance of winning, round by round, and ends on the result.
func (t Teller) Chart() screen.Picture {
	const mostLabels = 6
	var turns []int
	for turn := (t.Board.Copied.TurnsPlayed() + 1) &^ 1; turn <= min(t.Board.Played, board.LastTurn-1); turn += 2 {
		turns = append(turns, turn)
	}
	if t.Board.Ending == nil || len(turns) < 2 {
		return screen.Picture{}
	}
	steps := make([]string, len(turns), len(turns)+1)
	for i := 0; i < len(turns)-1-len(turns)/mostLabels; i += 1 + len(turns)/mostLabels {
		steps[i] = strconv.Itoa(turns[i])
	}
	title := t.Sprintf("Chance of winning in %%, some pieces guessed")
	if _, known := t.position(t.Board.Played); known {
		title = t.Sprintf("Chance of winning in %%, turn by turn")
	}
	lines := t.lines(planner.Course(t.Board, turns, t.KindOf))
	return draw.Chart(t.Printer, title, append(steps, t.Sprintf("of the game|End")), lines)
}

// lines turns the USA's chances into a line for each side. Only the result is 0 or 100.
func (t Teller) lines(chances []float64) (lines []draw.Series) {
	for _, side := range board.Sides {
		line := draw.Series{Name: t.Print(side.Message()), Tone: style.Side(side)}
		for _, chance := range chances {
			percent := min(max(int(math.Round(100*chance)), 1), 99)
			if side == board.USSR {
				percent = 100 - percent
			}
			line.Values = append(line.Values, percent)
		}
		if line.Values = append(line.Values, 0); t.Board.Ending.Result().Winner == side {
			line.Values[len(chances)] = 100
		}
		lines = append(lines, line)
	}
	return lines
}
