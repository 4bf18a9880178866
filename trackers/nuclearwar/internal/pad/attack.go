package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	carrierAnswer    = "carrier:"
	warheadAnswer    = "warhead:"
	sameBomberAnswer = "same-bomber"
	otherCardAnswer  = "other-card"
)

// attack asks for the cards in the order that they were turned over.
func (e *entry) attack(target trackers.Seat) (move.Action, bool) {
	attack := move.Attack{By: e.actor, Target: target}
	answer, ok := e.dialogue.Choose(e.carriers(target))
	if !ok {
		return nil, false
	}
	switch kind, id := split(answer); kind {
	case otherCardAnswer:
		return e.result(attack)
	case sameBomberAnswer:
		return e.dropAgain(target)
	default:
		attack.CarrierID = id
		return e.arm(attack, attack.Carrier().Payload)
	}
}

func (e *entry) carriers(target trackers.Seat) screen.Pad {
	var carriers []screen.Button
	for _, carrier := range arsenal.Carriers {
		choice := button(carrier.Name, carrierAnswer+carrier.ID)
		choice.Preview = fmt.Sprintf("up to %d Mt", carrier.Payload)
		carriers = append(carriers, choice)
	}
	question := screen.Pad{
		Prompt: "Which carrier?", Hint: "Aimed at " + e.Names.Of(target) + ".", Rule: rule.Carriers,
		Rows: [][]screen.Button{carriers}, Links: []screen.Button{button("Other card", otherCardAnswer)},
	}
	if _, flying := e.Bombers[e.actor]; flying {
		question.Rows, question.Rule = append(question.Rows, []screen.Button{e.sameBomberButton()}), rule.Bomber
	}
	return question
}

func (e *entry) sameBomberButton() screen.Button {
	return primary(fmt.Sprintf("Same bomber, %d left", e.Bombers[e.actor].Left), sameBomberAnswer)
}

func (e *entry) dropAgain(target trackers.Seat) (move.Action, bool) {
	return e.arm(move.Attack{By: e.actor, Target: target, CarrierID: arsenal.Bomber.ID, SameBomber: true}, e.Bombers[e.actor].Left)
}

// arm asks for a warhead within the payload.
func (e *entry) arm(attack move.Attack, payload arsenal.Warhead) (move.Action, bool) {
	var warheads []screen.Button
	for _, warhead := range arsenal.Warheads {
		choice := button(fmt.Sprintf("%d Mt", warhead), fmt.Sprint(warheadAnswer, warhead))
		choice.Preview = fmt.Sprintf("%d million", warhead.BaseLoss())
		if warhead > payload {
			choice.Preview, choice.Disabled = "too heavy", true
		}
		warheads = append(warheads, choice)
	}
	megatons, ok := e.pick(screen.Pad{Prompt: "Warhead on the " + attack.Carrier().Name, Rule: rule.Warheads, Rows: [][]screen.Button{warheads}})
	if !ok {
		return nil, false
	}
	attack.Warhead = arsenal.Warhead(number(megatons))
	return e.result(attack)
}
