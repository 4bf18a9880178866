package pad

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const seatsInRow = 4

// seatRows offers every seat but one. Those who are out keep their places,
// dimmed, so that the other buttons never move.
func (a *asker) seatRows(prefix string, except trackers.Seat) [][]screen.Button {
	var buttons []screen.Button
	for _, seat := range a.Seats {
		if seat != except {
			buttons = append(buttons, a.seatButton(prefix, seat))
		}
	}
	return screen.InRows(seatsInRow, buttons)
}

func (a *asker) seatButton(prefix string, seat trackers.Seat) screen.Button {
	choice := button(a.Names.Short(seat), prefix+string(seat))
	total, open := a.Totals[seat]
	switch {
	case a.IsRetaliating(seat):
		choice.Preview, choice.Disabled = a.p.Sprintf("retaliating"), true
	case a.IsOut(seat):
		choice.Preview, choice.Disabled = a.p.Sprintf("out"), true
	case open:
		choice.Preview = a.inMillions(total)
	}
	return choice
}

// pickSeat asks for a living player other than one.
func (a *asker) pickSeat(question screen.Pad, prefix string, except trackers.Seat) (trackers.Seat, bool) {
	question.Rows = a.seatRows(prefix, except)
	seat, ok := a.pick(question)
	return trackers.Seat(seat), ok
}

func (a *asker) inMillions(n int) string { return a.p.Plural(n, "%d million", "%d million") }

const (
	whoAnswer        = "who:"
	violentlyAnswer  = "violently"
	peacefullyAnswer = "peacefully"
	stillInAnswer    = "still-in"
)

// markOut is for a player who keeps their cards. It offers every living player,
// since who has entered a total is private.
func (a *asker) markOut() (moves.Action, bool) {
	seat, ok := a.pickSeat(
		screen.Pad{
			Prompt: a.p.Sprintf("Who has no people left?"), Hint: a.p.Sprintf("For a player who keeps their cards."),
			Rule: rule.Elimination,
		},
		whoAnswer,
		trackers.Nobody,
	)
	if !ok {
		return nil, false
	}
	answer, ok := a.dialogue.Choose(screen.Pad{
		Prompt: a.p.Sprintf("What put %s out?", a.Names.Of(seat)), Rule: rule.RetaliationRight,
		Rows: [][]screen.Button{{
			{
				Label: a.p.Sprintf("Warhead or Secret"), Preview: a.p.Sprintf("they retaliate"),
				Tap: screen.Answer(violentlyAnswer),
			},
			{
				Label: a.p.Sprintf("Propaganda"), Preview: a.p.Sprintf("no retaliation"),
				Tap: screen.Answer(peacefullyAnswer),
			},
		}},
	})
	return moves.Out{Player: moves.By(seat), Peacefully: answer == peacefullyAnswer}, ok
}

// begin asks the first question. Straight after a loss by a player who keeps their cards, that
// is whether they are out. It is put to that player, to the attacker and to a shared device.
func (a *asker) begin(answers []string) (moves.Action, bool) {
	latest := a.Latest()
	victim := latest.Victim
	_, counted := a.Totals[victim]
	keepsCards := a.HasNoPhone(victim) && !counted
	if victim == a.Seat {
		keepsCards = !a.Own.Known && (a.Own.KeepsCards || keepsCards)
	}
	asked := slices.Contains([]trackers.Seat{victim, latest.During.Player, trackers.Nobody}, a.Seat)
	if !keepsCards || !asked || latest.Millions == 0 || a.IsOut(victim) || a.mending() {
		return a.ask(a.first(answers))
	}
	answer, ok := a.choose(stamped(len(a.Story), screen.Pad{
		Prompt: a.p.Sprintf("Is %s out?", a.Names.Short(victim)),
		Rule:   rule.Elimination,
		Hint:   a.p.Sprintf("Hotline cannot count the cards."),
		Rows: [][]screen.Button{{
			button(a.p.Sprintf("No people left"), outAnswer), primary(a.p.Sprintf("Still in"), stillInAnswer),
		}},
	}))
	if ok && unstamped(answer) == stillInAnswer {
		return a.ask(a.first(answers[1:]))
	}
	_, peacefully := latest.Action.(moves.Propaganda)
	return moves.Out{Player: moves.By(victim), Peacefully: peacefully}, ok
}
