package pad

import (
	"strconv"

	"hotline/trackers/internal/keypad"
	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	fromAnswer     = "from:"
	millionsAnswer = "millions:"
)

func (e *entry) propaganda() (move.Action, bool) {
	card, ok := move.Propaganda{By: e.actor}, false
	question := screen.Pad{Prompt: "Propaganda against", Rule: rule.Propaganda}
	if e.AtWar {
		question.Warning = "In war it is discarded with no effect."
	}
	if card.Target, ok = e.pickSeat(question, fromAnswer, e.actor); !ok {
		return nil, false
	}
	question.Prompt = "Millions from " + e.Names.Of(card.Target)
	question.Hint = handedOver
	card.Millions, ok = e.millions(question, arsenal.PropagandaCards)
	return card, ok
}

// handedOver is said of every victim, since who has entered a total is private.
const handedOver = "From a player with cards, enter what they hand over."

// millions offers the amounts on the cards, and a keypad for any other.
func (e *entry) millions(question screen.Pad, cards []int) (int, bool) {
	var amounts []screen.Button
	for _, card := range cards {
		amounts = append(amounts, button(strconv.Itoa(card), millionsAnswer+strconv.Itoa(card)))
	}
	question.Rows = [][]screen.Button{append(amounts, button("Other", amountAnswer))}
	amount, ok := e.pick(question)
	if ok && amount == "" {
		return keypad.Ask(e.dialogue, question, 1, move.MostMillions)
	}
	return number(amount), ok
}
