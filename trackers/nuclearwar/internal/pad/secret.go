package pad

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	effectAnswer = "effect:"
	toAnswer     = "to:"
)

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
	label, gist string
	from, to    party
}

var effects = []effect{
	{"Gain", "new people", box, actor},
	{"Steal", "from a rival", opponent, actor},
	{"Destroy", "a rival's people", opponent, box},
	{"Lose", "own people", actor, box},
	{"Give", "to a rival", actor, opponent},
	{"Other", "any two players", anyone, anyone},
}

func (e *entry) secret() (move.Action, bool) {
	var choices []screen.Button
	for _, effect := range effects {
		choice := button(effect.label, effectAnswer+effect.label)
		choice.Preview, choice.Disabled = effect.gist, !e.canBe(effect.from) || !e.canBe(effect.to)
		choices = append(choices, choice)
	}
	label, ok := e.pick(screen.Pad{Prompt: e.whose() + " Secret", Hint: "A lost turn needs no entry.", Rule: rule.Secrets, Rows: screen.InRows(3, choices)})
	if !ok {
		return nil, false
	}
	chosen := effects[slices.IndexFunc(effects, func(kind effect) bool { return kind.label == label })]
	card := move.Secret{By: e.actor}
	loser := screen.Pad{Prompt: "Who loses people?", Links: []screen.Button{button("Nobody", fromAnswer)}}
	if card.From, ok = e.party(chosen.from, loser, fromAnswer, trackers.Nobody); !ok {
		return nil, false
	}
	gainer := screen.Pad{Prompt: "Who gains people?"}
	if card.From != trackers.Nobody {
		gainer.Links = []screen.Button{button("Nobody", toAnswer)}
	}
	if card.To, ok = e.party(chosen.to, gainer, toAnswer, card.From); !ok {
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

// canBe reports whether anyone alive can stand at that end of a Secret.
func (e *entry) canBe(who party) bool {
	switch who {
	case actor:
		return !e.IsOut(e.actor)
	case opponent:
		return slices.ContainsFunc(e.Living(), func(seat trackers.Seat) bool { return seat != e.actor })
	default:
		return true
	}
}

// party asks who stands at one end of a Secret, unless its effect has said.
func (e *entry) party(who party, question screen.Pad, prefix string, otherEnd trackers.Seat) (trackers.Seat, bool) {
	switch who {
	case box:
		return trackers.Nobody, true
	case actor:
		return e.actor, true
	case opponent:
		return e.pickSeat(screen.Pad{Prompt: question.Prompt}, prefix, e.actor)
	default:
		return e.pickSeat(question, prefix, otherEnd)
	}
}
