package pad

import (
	"fmt"

	"hotline/trackers/internal/keypad"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	spinAnswer        = "spin"
	interceptedAnswer = "intercepted"
	diceAnswer        = "dice"
	spinnerAnswer     = "spinner"
	amountAnswer      = "amount"
	sameResultAnswer  = "same-result"
	outcomeAnswer     = "outcome:"
)

// result asks how the attack ends. A spin leaves that open, for the host to roll.
func (e *entry) result(attack move.Attack) (move.Action, bool) {
	answer, ok := e.dialogue.Choose(e.endings(attack))
	switch answer {
	case interceptedAnswer:
		attack, _ = e.withOldResult(attack)
		attack.Intercepted = true
	case sameResultAnswer:
		attack, _ = e.withOldResult(attack)
	case diceAnswer:
		attack.Roll = new(int)
		*attack.Roll, ok = keypad.Ask(e.dialogue, screen.Pad{Prompt: "The dice, 00 to 99", Rule: rule.Fallout}, 0, fallout.Sides-1)
	case spinnerAnswer:
		attack.OutcomeID, ok = e.pick(spinner())
	case amountAnswer:
		attack.Millions = new(int)
		*attack.Millions, ok = keypad.Ask(e.dialogue, screen.Pad{Prompt: "Millions that " + e.Names.Of(attack.Target) + " loses"}, 0, move.MostMillions)
	}
	return attack, ok
}

func (e *entry) endings(attack move.Attack) screen.Pad {
	target := e.Names.Of(attack.Target)
	intercepted, amount := button("Intercepted", interceptedAnswer), button("Amount", amountAnswer)
	question := screen.Pad{Prompt: "Does " + target + " intercept?", Rule: rule.AntiMissiles, Rows: [][]screen.Button{{intercepted, amount}}}
	charted := attack.CarrierID != ""
	if charted {
		question.Hint = fmt.Sprintf("%d Mt on %s. Anti-missile %s stops it.", attack.Warhead, attack.Carrier().Phrase, attack.Carrier().StoppedBy)
		question.Rows = [][]screen.Button{
			{button("Real dice", diceAnswer), button("Real spinner", spinnerAnswer), amount},
			{intercepted, primary("Spin", spinAnswer)},
		}
	}
	if _, kept := e.withOldResult(attack); kept {
		same := primary("Same result", sameResultAnswer)
		if charted {
			question.Rows[1][1] = same
		} else {
			question.Rows[0] = append(question.Rows[0], same)
		}
	}
	return question
}

// withOldResult gives an attack the result of the one that it corrects, if that
// fits, so that a correction is no way to a second spin.
func (e *entry) withOldResult(attack move.Attack) (move.Attack, bool) {
	old, _ := e.correcting.(move.Attack)
	if !old.HasResult() || attack.CarrierID == "" && old.Millions == nil {
		return attack, false
	}
	attack.Intercepted, attack.Roll, attack.OutcomeID, attack.Millions = old.Intercepted, old.Roll, old.OutcomeID, old.Millions
	return attack, true
}

func spinner() screen.Pad {
	var outcomes []screen.Button
	for _, outcome := range fallout.Chart {
		choice := button(outcome.Name, outcomeAnswer+outcome.ID)
		choice.Preview = outcome.Effect
		if outcome.Harmless() {
			choice.Preview = "no loss"
		}
		outcomes = append(outcomes, choice)
	}
	return screen.Pad{Prompt: "Where did it stop?", Rule: rule.Fallout, Rows: screen.InRows(4, outcomes)}
}
