package pad

import (
	"slices"

	"hotline/trackers/internal/keypad"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

// The ways in which a shot ends. The first three are the values of the option for spinning.
const (
	wheelAnswer       = board.OnScreen
	diceAnswer        = board.RealDice
	spinnerAnswer     = board.RealSpinner
	rollDieAnswer     = "roll-die"
	realDieAnswer     = "real-die"
	interceptedAnswer = "intercepted"
	amountAnswer      = "amount"
	sameResultAnswer  = "same-result"
	falloutAnswer     = "outcome:"
)

// fire makes a launch for its target to answer, or else asks the attacker how the shot ends.
// A forgotten shot is entered whole, since its target cannot be asked in the past.
func (a *asker) fire(launch moves.Launch) (moves.Action, bool) {
	_, wasLaunch := a.correcting.(moves.Launch)
	_, wasAttack := a.correcting.(moves.Attack)
	asksTarget := a.Guided && !wasAttack && !a.inserting && !a.HasNoPhone(launch.Target) &&
		!unstoppable(launch.OnBoard())
	if launch.OnBoard().BaseLoss() > 0 && (wasLaunch || asksTarget) {
		return launch, true
	}
	way, ok := a.dialogue.Choose(a.resultQuestion(launch.OnBoard()))
	if !ok {
		return nil, false
	}
	result, ok := a.result(launch.OnBoard(), way)
	return moves.Attack{Launch: launch, Result: result}, ok
}

// unstoppable reports whether a shot is past being intercepted.
func unstoppable(launch board.Launch) bool { return launch.SameMX || launch.Carrier == board.Platform }

func (a *asker) resultQuestion(launch board.Launch) screen.Pad {
	question := screen.Pad{
		Prompt: a.p.Sprintf("Does %s intercept?", a.Names.Short(launch.Target)), Rule: rule.AntiMissiles,
	}
	buttons := []screen.Button{button(a.p.Sprintf("Intercepted"), interceptedAnswer)}
	if unstoppable(launch) {
		question.Prompt, question.Hint = a.p.Sprintf("How is this shot settled?"), a.p.Print(launch.Cards())
		question.Links, buttons = a.otherResults(), []screen.Button{a.usualResult()}
	} else if launch.BaseLoss() > 0 {
		question.Hint = a.p.Print(launch.Cards()) + " · " + a.p.Print(launch.Interception())
		question.Links, buttons = a.otherResults(), append(buttons, a.usualResult())
	} else if buttons = append(buttons, button(a.p.Sprintf("Amount"), amountAnswer)); a.oldResult(launch).Settled() {
		buttons = append(buttons, a.usualResult())
	}
	question.Rows = [][]screen.Button{buttons}
	return question
}

// results lists the ways to settle a shot that is not intercepted.
func (a *asker) results() []screen.Button {
	if a.Die {
		return append(a.dieWays(), button(a.p.Sprintf("Amount"), amountAnswer))
	}
	return []screen.Button{
		button(a.p.Sprintf("Spin"), wheelAnswer), button(a.p.Sprintf("Real dice"), diceAnswer),
		button(a.p.Sprintf("Real spinner"), spinnerAnswer), button(a.p.Sprintf("Amount"), amountAnswer),
	}
}

// usualResult is the table's way to spin. A correction keeps the old result instead,
// so that nobody gets a second spin.
func (a *asker) usualResult() screen.Button {
	if moves.ResultOf(a.correcting).Settled() {
		return primary(a.p.Sprintf("Same result"), sameResultAnswer)
	}
	usual, found := screen.Pad{Links: a.results()}.Accepts(a.Spin)
	if !found {
		usual = a.usualDieWay()
	}
	usual.Primary = true
	return usual
}

func (a *asker) otherResults() []screen.Button {
	usual := a.usualResult().Tap.Answer
	return slices.DeleteFunc(a.results(), func(way screen.Button) bool {
		return way.Tap.Answer == usual ||
			(way.Tap.Answer == wheelAnswer || way.Tap.Answer == rollDieAnswer) && usual == sameResultAnswer
	})
}

// result asks the rest about the way that was tapped. For the wheel it is empty, and the host rolls.
func (a *asker) result(launch board.Launch, way string) (result moves.Result, ok bool) {
	ok = true
	switch way {
	case interceptedAnswer:
		result = a.oldResult(launch)
		result.Intercepted = true
	case sameResultAnswer:
		result = a.oldResult(launch)
	case diceAnswer:
		result.Roll = new(int)
		*result.Roll, ok = keypad.Ask(
			a.dialogue, screen.Pad{Prompt: a.p.Sprintf("The dice, 00 to 99"), Rule: rule.Fallout}, 0, fallout.Sides-1,
		)
	case rollDieAnswer:
		result.Die = fallout.Die{}
	case realDieAnswer:
		result.Die, ok = a.realDie(true)
	case spinnerAnswer:
		result.Spinner, ok = a.pick(a.spinner(launch))
	case amountAnswer:
		result.Millions = new(int)
		*result.Millions, ok = keypad.Ask(
			a.dialogue, screen.Pad{Prompt: a.p.Sprintf("Millions that %s is hit for", a.Names.Short(launch.Target))}, 0,
			moves.MostMillions,
		)
	}
	return result, ok
}

// oldResult is the result of the entry that is being corrected, if it fits the launch.
func (a *asker) oldResult(launch board.Launch) moves.Result {
	old := moves.ResultOf(a.correcting)
	if !old.Settled() || launch.BaseLoss() == 0 && old.Millions == nil {
		return moves.Result{}
	}
	return old
}

func (a *asker) spinner(launch board.Launch) screen.Pad {
	var choices []screen.Button
	for _, result := range fallout.Chart {
		choice := button(a.p.Print(result.Name), falloutAnswer+result.ID)
		choice.Preview = result.Effect(a.p)
		if loss := a.BoosterLoss(launch); result.FailsLaunch() && loss > 0 {
			choice.Preview = a.p.Sprintf("%d at home", loss)
		} else if result.Harmless() {
			choice.Preview = a.p.Sprintf("no loss")
		}
		choices = append(choices, choice)
	}
	return screen.Pad{Prompt: a.p.Sprintf("Where did it stop?"), Rule: rule.Fallout, Rows: screen.InRows(4, choices)}
}
