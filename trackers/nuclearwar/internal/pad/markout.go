package pad

import (
	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	whoAnswer        = "who:"
	violentlyAnswer  = "violently"
	peacefullyAnswer = "peacefully"
)

// markOut is for a player who keeps their cards. It offers everyone alike.
func (e *entry) markOut() (move.Action, bool) {
	seat, ok := e.pickSeat(screen.Pad{Prompt: "Who has no people left?", Hint: "For a player who keeps their cards.", Rule: rule.Elimination}, whoAnswer, trackers.Nobody)
	if !ok {
		return nil, false
	}
	answer, ok := e.dialogue.Choose(screen.Pad{
		Prompt: "What put " + e.Names.Of(seat) + " out?", Rule: rule.RetaliationRight,
		Rows: [][]screen.Button{{
			{Label: "Warhead or Secret", Preview: "they retaliate", Tap: screen.Answer(violentlyAnswer)},
			{Label: "Propaganda", Preview: "no retaliation", Tap: screen.Answer(peacefullyAnswer)},
		}},
	})
	return move.Out{By: seat, Peacefully: answer == peacefullyAnswer}, ok
}
