package pages

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
)

// Remark says what came of an entry, and whether it is part of a contradiction.
func Remark(a *intel.Analysis, id string) trackers.Remark {
	if id == "" {
		return trackers.Remark{}
	}
	remark := outcome(a, id)
	for _, problem := range a.Problems {
		if slices.Contains(problem.Entries, id) {
			remark.Problem = sentences(remark.Problem, problem.Text)
		}
	}
	for _, dispute := range a.Board.Disputes {
		if id == dispute.First.Entry || id == dispute.Second.Entry {
			remark.Problem = sentences(remark.Problem, fmt.Sprintf("Turn %d was entered in two ways.", dispute.First.Turn))
		}
	}
	if turn, waiting := a.Notes.Waiting[id]; waiting {
		remark.Problem = fmt.Sprintf("It has no effect until the build of turn %d is recorded.", turn)
	}
	return remark
}

func outcome(a *intel.Analysis, id string) trackers.Remark {
	if b := a.Board; b.Ending != nil && id == b.EndingEntry {
		result := b.Ending.Result()
		return trackers.Remark{Text: fmt.Sprintf("%s The %s wins.", result.Reason, result.Winner), Rule: endingRule(b)}
	}
	for _, lot := range a.Board.Lots {
		switch {
		case lot.Origin == history.Built && lot.Entry == id && lot.Turn == board.RefillTurn:
			return trackers.Remark{Text: fmt.Sprintf("It took %s. The rejects refill the bag.", lot), Rule: look.Rule("bag")}
		case lot.Origin == history.Built && lot.Entry == id && a.Board.Numbered(lot):
			return trackers.Remark{Text: fmt.Sprintf("It took %s.", lot), Rule: look.Rule("spaces")}
		case lot.Treaty != nil && lot.Treaty.Entry == id:
			return trackers.Remark{Text: "It leaves a hole for the city's next build.", Rule: look.Rule("treaty-hole")}
		case a.Notes.Seen[lot].Entry == id:
			return trackers.Remark{Text: fmt.Sprintf("%s: %s.", lot, a.Clue(lot).Markers()), Rule: look.Rule("spy")}
		}
	}
	return trackers.Remark{}
}

func endingRule(b *history.Board) string {
	if _, war := b.Ending.(moves.Attack); war {
		return look.Rule("result")
	}
	return look.Rule("detente")
}
