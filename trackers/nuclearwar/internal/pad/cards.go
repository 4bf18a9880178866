package pad

import (
	"slices"
	"strconv"

	"hotline/trackers"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	fromAnswer     = "from:"
	toAnswer       = "to:"
	millionsAnswer = "millions:"
	effectAnswer   = "effect:"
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

// party is who stands at one end of a Secret.
type party int

const (
	box party = iota
	actor
	opponent
	anyone
)

// effect is a kind of Secret.
type effect struct {
	label    string
	from, to party
}

var effects = []effect{
	{"Gain", box, actor}, {"Steal", opponent, actor}, {"Destroy", opponent, box},
	{"Lose", actor, box}, {"Give", actor, opponent}, {"Other", anyone, anyone},
}

func (e *entry) secret() (move.Action, bool) {
	var choices []screen.Button
	for _, effect := range effects {
		choice := button(effect.label, effectAnswer+effect.label)
		choice.Disabled = e.IsOut(e.actor) && (effect.from == actor || effect.to == actor)
		choices = append(choices, choice)
	}
	label, ok := e.pick(screen.Pad{Prompt: e.whose() + " Secret", Hint: "A lost turn needs no entry.", Rule: rule.Secrets, Rows: screen.InRows(3, choices)})
	if !ok {
		return nil, false
	}
	chosen := effects[slices.IndexFunc(effects, func(kind effect) bool { return kind.label == label })]
	card := move.Secret{By: e.actor}
	if card.From, ok = e.party(chosen.from, "Who loses people?", fromAnswer, trackers.Nobody, true); !ok {
		return nil, false
	}
	if card.To, ok = e.party(chosen.to, "Who gains people?", toAnswer, card.From, card.From != trackers.Nobody); !ok {
		return nil, false
	}
	question := screen.Pad{Prompt: "Millions for " + e.Names.Of(card.To), Rule: rule.Secrets}
	if card.From != trackers.Nobody {
		question.Prompt = "Millions from " + e.Names.Of(card.From)
	}
	if card.From != trackers.Nobody && card.To != trackers.Nobody {
		question.Hint, question.Rule = handedOver, rule.Transfer
	}
	card.Millions, ok = e.millions(question, arsenal.SecretCards)
	return card, ok
}

// party asks who stands at one end of a Secret, unless its effect has said.
func (e *entry) party(who party, prompt, prefix string, otherEnd trackers.Seat, optional bool) (trackers.Seat, bool) {
	question := screen.Pad{Prompt: prompt}
	switch who {
	case box:
		return trackers.Nobody, true
	case actor:
		return e.actor, true
	case opponent:
		return e.pickSeat(question, prefix, e.actor)
	default:
		if optional {
			question.Links = []screen.Button{button("Nobody", prefix)}
		}
		return e.pickSeat(question, prefix, otherEnd)
	}
}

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
