package pages

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/words"
	"hotline/trackers/screen"
)

// doubtful reports whether the sheet may be wrong, so that no verdict is safe.
func (b Book) doubtful() bool {
	return len(b.Problems) > 0 || b.Board.Disputes != nil || b.Seated() && b.Board.Missing(b.Side.Enemy()) != nil
}

// doubts says what makes the sheet doubtful, and how to mend it.
func (b Book) doubts() []screen.Block {
	var blocks []screen.Block
	if len(b.Problems) > 0 {
		note := screen.Note{
			Title: "Your notes contradict each other", Tone: screen.Bad, Rule: look.Rule("deductions"),
			Detail: "There are no verdicts until you correct one of the entries flagged in the Log.",
		}
		for _, problem := range b.Problems {
			note.Lines = append(note.Lines, problem.Text)
		}
		if b.Fallback == intel.Miscounted {
			note.Buttons = []screen.Button{errand("Stop counting the bag", pad.StopCount)}
		}
		blocks = append(blocks, note)
	}
	for _, dispute := range b.Board.Disputes {
		blocks = append(blocks, screen.Note{
			Title: fmt.Sprintf("Turn %d was entered in two ways", dispute.First.Turn), Tone: screen.Bad, Rule: look.Rule("build"),
			Detail: fmt.Sprintf("Built %s, or %s? Settle it on the sheet's pad.", dispute.First.Account(), dispute.Second.Account()),
		})
	}
	if !b.Seated() || b.Board.Ending != nil {
		return blocks
	}
	if missing := b.Board.Missing(b.Side.Enemy()); missing != nil {
		blocks = append(blocks, screen.Note{
			Title: "Your sheet lacks " + words.Turns(missing), Tone: screen.Bad, Rule: look.Rule("sheet"),
			Detail:  "There are no verdicts until it has every enemy piece. The city alone will do.",
			Buttons: []screen.Button{enterTurn(missing[0]), errand("Copy board", pad.CatchUp)},
		})
	}
	return blocks
}

func enterTurn(turn int) screen.Button {
	return errand(fmt.Sprint("Enter turn ", turn), pad.Build, turn)
}

// fallback says why the bag is not being counted.
func (b Book) fallback() screen.Note {
	note := screen.Note{Title: "Using deductions, not counting", Tone: screen.Muted, Detail: b.Fallback, Rule: look.Rule("counting")}
	for _, city := range board.Cities {
		if b.Board.First[city] == 0 {
			note.Buttons = []screen.Button{errand("First pieces", pad.First)}
		}
	}
	if b.Undealt() != nil {
		note.Buttons = append(note.Buttons, errand("My deal", pad.Deal))
	}
	for _, lot := range b.Board.Builds {
		if lot != nil && lot.City.Side() == b.Side && b.Own(lot).Only() == 0 {
			note.Buttons = append(note.Buttons, errand(fmt.Sprint("My piece of turn ", lot.Turn), pad.Keep, lot.Turn))
			break
		}
	}
	return note
}
