package pad

import (
	"cmp"
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// warning is the text and the rule of the warning for an action on a board, if it has one.
func (a Asker) warning(b *board.Board, action moves.Action) (message, ruleID string) {
	warning := moves.WarningFor(b, action, a.setup.Names)
	return a.text.Print(warning.Text), warning.Rule
}

func (a Asker) priceHint() string {
	return a.text.Sprintf("Each choice shows its effect when the round ends.")
}

// priced is a button that shows what an action would do, before it is done.
func (a Asker) priced(label, answer string, action moves.Action) screen.Button {
	button := screen.Button{Label: label, Tap: screen.Answer(answer)}
	after, err := moves.Play(a.board, action)
	if err != nil {
		button.Disabled = true
		return button
	}
	button.Preview = a.preview(after, action)
	button.Warning, button.Rule = a.warning(a.board, action)
	return button
}

// preview gives a strike's effect on its own power, and any other action's on the power that it is aimed at.
func (a Asker) preview(after *board.Board, action moves.Action) string {
	if _, offensive := action.(moves.Offensive); offensive {
		return cmp.Or(a.effects(after, action.Actor()), a.text.Sprintf("no reputation lost"))
	}
	subject := cmp.Or(moves.TargetOf(action), action.Actor())
	effects := a.effects(after, subject)
	if effects == "" || subject == a.seat {
		return effects
	}
	return a.text.Sprintf("%[1]s: %[2]s", a.setup.Names.Short(subject), effects)
}

// effects says how a power would end the round on another board than the present
// one. It is empty if that would make no difference.
func (a Asker) effects(after *board.Board, seat trackers.Seat) string {
	then, now := after.AfterPenalty(), a.board.AfterPenalty()
	var labels []string
	if levels := (then.Power(seat).Reputation - now.Power(seat).Reputation) / now.Level(); levels != 0 {
		labels = append(labels, a.text.Sprintf("%s reputation", text.Signed(int(levels))))
	}
	if gdp := then.Power(seat).GDP() - now.Power(seat).GDP(); gdp != 0 {
		labels = append(labels, a.text.Sprintf("%s GDP", text.Signed(gdp)))
	}
	switch alone := []trackers.Seat{seat}; {
	case slices.Equal(then.Leaders(), alone) && !slices.Equal(now.Leaders(), alone):
		labels = append(labels, a.text.Sprintf("takes the lead"))
	case slices.Equal(now.Leaders(), alone) && !slices.Equal(then.Leaders(), alone):
		labels = append(labels, a.text.Sprintf("loses the lead"))
	}
	// No-break spaces keep each label on one line of a narrow button.
	for i, label := range labels {
		labels[i] = strings.ReplaceAll(label, " ", "\u00a0")
	}
	return strings.Join(labels, " · ")
}
