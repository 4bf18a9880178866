package historypage

import (
	"slices"
	"strconv"

	"hotline/companion/internal/game/log"
	"hotline/companion/internal/scene/room"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// The answers that step through a game. Any other answer is the number of a move.
const (
	stepForward = "next"
	stepBack    = "previous"
)

// stepsPage shows the game as it stood after each public move.
func (r recap) stepsPage() room.Page {
	var moves []log.Entry
	for entry := range r.public.Log().Entries() {
		if entry.Action != nil && entry.VoidedBy == "" && entry.Problem.IsZero() {
			moves = append(moves, entry)
		}
	}
	slices.Reverse(moves)
	return room.Page{
		Parent: r.path(), OwnBack: true,
		Blocks: func() []screen.Block {
			caption, view := r.afterMoves(moves)
			return append(caption, screen.ReadOnly(view.Blocks(view.Tabs()[0].Page))...)
		},
		Columns: func() (left, right []screen.Block) {
			caption, view := r.afterMoves(moves)
			left, right = view.Spread(view.Tabs()[0].Page)
			return append(caption, screen.ReadOnly(left)...), screen.ReadOnly(right)
		},
		Ask: func(answers []string) trackers.Step {
			at := position(answers, len(moves))
			return trackers.Step{Pad: r.stepsPad(at, len(moves)), Answers: []string{strconv.Itoa(at)}}
		},
	}
}

// position is how many moves the answers have stepped past.
func position(answers []string, moves int) (at int) {
	for _, answer := range answers {
		switch answer {
		case stepForward:
			at++
		case stepBack:
			at--
		default:
			at = room.Number(answer)
		}
		at = max(0, min(at, moves))
	}
	return at
}

func (r recap) stepsPad(at, moves int) *screen.Pad {
	p := r.Printer
	return &screen.Pad{Prompt: p.Sprintf("Move %[1]d of %[2]d", at, moves), Rows: [][]screen.Button{
		{
			{Label: p.Sprintf("move|First"), Disabled: at == 0, Tap: screen.Answer("0"), Key: "Home"},
			{
				Label: p.Sprintf("move|Previous"), Disabled: at == 0, Repeatable: true,
				Tap: screen.Answer(stepBack), Key: "ArrowLeft",
			},
			{
				Label: p.Sprintf("move|Next"), Disabled: at == moves, Repeatable: true, Primary: true,
				Tap: screen.Answer(stepForward), Key: "ArrowRight",
			},
			{Label: p.Sprintf("move|Last"), Disabled: at == moves, Tap: screen.Answer(strconv.Itoa(moves)), Key: "End"},
		},
	}}
}

// afterMoves returns the view that the answers have stepped to, and a caption for it.
func (r recap) afterMoves(moves []log.Entry) ([]screen.Block, trackers.View) {
	view, count := r.public.View, position(r.answers, len(moves))
	if count < len(moves) {
		if earlier, ok := r.public.Before(moves[count].ID); ok {
			view = earlier
		}
	}
	note := screen.Note{Title: r.Sprintf("Before the first move")}
	if count > 0 {
		move := moves[count-1]
		note = screen.Note{Title: r.Print(move.Text), Detail: move.Remark.Text}
	}
	return []screen.Block{screen.Heading{Text: view.Status().Text}, note}, view
}
