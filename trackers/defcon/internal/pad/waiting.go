package pad

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// waitingFor is the pad of a phone whose turn it is not.
func (a Asker) waitingFor(active trackers.Seat) screen.Pad {
	name := a.setup.Names.Short(active)
	choices := []screen.Button{
		a.cardButton(a.seat),
		{Label: a.text.Sprintf("Play for %s", name), Tap: screen.Answer(a.turnAnswer(active))},
	}
	if a.conqueror() == a.seat {
		choices = append(choices, a.pressOnButton(a.seat))
	} else if slices.Contains(a.board.Unfinished(), a.seat) {
		choices = append(choices, screen.Button{
			Label: a.text.Sprintf("Go now"), Preview: a.text.Sprintf("out of turn"),
			Tap: screen.Answer(a.turnAnswer(a.seat)),
		})
	}
	return screen.Pad{
		Prompt: a.text.Sprintf("Waiting for %s", name),
		Hint:   a.whileWaiting(),
		Rule:   phaseRules[a.board.Phase],
		Links:  a.otherEntries(),
		Rows:   [][]screen.Button{choices},
	}
}

// conqueror is the power that may press on, having just taken a territory, or Nobody.
func (a Asker) conqueror() trackers.Seat {
	land, ok := a.history.Latest().Action.(moves.Land)
	if !ok || !land.Won || land.By == a.board.Active() || a.board.Phase != board.Conflict ||
		a.board.Power(land.By).Finished {
		return trackers.Nobody
	}
	return land.By
}

func (a Asker) pressOnButton(seat trackers.Seat) screen.Button {
	return screen.Button{
		Label: a.text.Sprintf("Press on"), Preview: a.text.Sprintf("with the survivors"),
		Tap: screen.Answer(a.turnAnswer(seat)),
	}
}

// whileWaiting tells a phone's owner where they stand while another power has the turn.
func (a Asker) whileWaiting() string {
	switch finished := a.board.Power(a.seat).Finished; {
	case a.board.Phase == board.Preparation && len(a.board.Coups) > 0:
		return a.text.Sprintf(
			"A Coup d'État stops %v drawing.",
			text.And(words.Names(a.setup.Names, slices.Compact(slices.Sorted(slices.Values(a.board.Coups))))),
		)
	case a.board.Phase == board.Conflict && finished:
		return a.text.Sprintf("You have passed. You still roll to defend.")
	case a.board.Phase == board.Conflict:
		return a.text.Sprintf("If you are invaded, roll to defend.")
	case finished:
		return a.text.Sprintf("You have finished this phase.")
	case a.board.Phase == board.Investment:
		return a.text.Sprintf("Meanwhile, you can fill your basket on the Invest tab.")
	}
	return a.text.Sprintf("Powers take their turns in initiative order.")
}
