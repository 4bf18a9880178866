// Package pad asks the questions that make up each move, from what one seat knows.
package pad

import (
	"strings"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/ledger"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/screen"
)

// The answers that begin a move. Those that end in a colon go on with a seat or a number.
const (
	sideAnswer       = "side:"
	targetAnswer     = "target:"
	aimAnswer        = "aim:"
	retireAnswer     = "retire:"
	chipAnswer       = "chip:"
	keypadAnswer     = "keypad"
	keepCardsAnswer  = "keep-cards"
	countAnswer      = "count"
	attackAnswer     = "attack"
	propagandaAnswer = "propaganda"
	secretAnswer     = "secret"
	outAnswer        = "out"
	actForAnswer     = "act-for"
	moreAnswer       = "more"
)

// entry is one move in the making.
type entry struct {
	ledger.Knowledge
	dialogue *trackers.Dialogue
	// actor is the side that acts, whoever is holding the phone.
	actor      trackers.Seat
	correcting trackers.Action
}

// Ask is the next question after the draft's answers, or the finished move.
func Ask(known ledger.Knowledge, draft trackers.Draft) trackers.Step {
	if known.Over() {
		return trackers.Step{}
	}
	e := &entry{Knowledge: known, dialogue: draft.Begin(), actor: known.Seat, correcting: draft.Correcting}
	action, ok := e.ask(e.home())
	if !ok {
		return e.dialogue.Step()
	}
	return e.dialogue.Finish(action.Move())
}

// ask puts a question whose answers lead to moves, and follows the one chosen.
func (e *entry) ask(question screen.Pad) (move.Action, bool) {
	answer, ok := e.dialogue.Choose(question)
	if !ok {
		return nil, false
	}
	kind, value := split(answer)
	switch seat := trackers.Seat(value); kind {
	case sideAnswer:
		e.actor = seat
		return e.ask(e.home())
	case actForAnswer:
		return e.ask(e.sides())
	case moreAnswer:
		return e.ask(e.more())
	case attackAnswer:
		return e.ask(e.anyTarget())
	case targetAnswer:
		return e.attack(seat)
	case propagandaAnswer:
		return e.propaganda()
	case secretAnswer:
		return e.secret()
	case outAnswer:
		return e.markOut()
	case aimAnswer:
		return e.announce(seat)
	case retireAnswer:
		return move.Retire{By: seat}, true
	case keepCardsAnswer:
		return move.KeepCards{By: e.Seat}, true
	case countAnswer:
		return e.ask(e.chips(nil))
	case chipAnswer:
		return e.countChips(value)
	case keypadAnswer:
		return e.typeTotal()
	default:
		return e.sameBomber()
	}
}

// pick asks a question and returns the value of its answer. It saves the tap
// where there is only one answer to give.
func (e *entry) pick(question screen.Pad) (string, bool) {
	var answers []string
	for _, button := range question.Buttons() {
		if !button.Disabled {
			answers = append(answers, button.Tap.Answer)
		}
	}
	if len(answers) != 1 {
		answer, ok := e.dialogue.Choose(question)
		if !ok {
			return "", false
		}
		answers = []string{answer}
	}
	_, value := split(answers[0])
	return value, true
}

// split parts "target:bo" into "target:" and "bo".
func split(answer string) (kind, value string) {
	i := strings.Index(answer, ":")
	if i < 0 {
		return answer, ""
	}
	return answer[:i+1], answer[i+1:]
}

func button(label, answer string) screen.Button {
	return screen.Button{Label: label, Tap: screen.Answer(answer)}
}

func primary(label, answer string) screen.Button {
	return screen.Button{Label: label, Primary: true, Tap: screen.Answer(answer)}
}
