package pad

import (
	"fmt"
	"slices"
	"strconv"

	"hotline/trackers"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/nuclearwar/internal/ledger"
	"hotline/trackers/nuclearwar/internal/move"
)

// Retrace gives the answers that enter an action, or as much of it as the pad
// still offers. It finds its way by trying them, so it needs no map of the pad.
func Retrace(known ledger.Knowledge, action trackers.Action) []string {
	r := &route{known: known, draft: trackers.Draft{Correcting: action}}
	switch action := action.(type) {
	case move.Count:
		r.count(action)
	case move.KeepCards:
		r.take(keepCardsAnswer)
	case move.Attack:
		r.attack(action)
	case move.Propaganda:
		r.begin(action.By, propagandaAnswer)
		r.take(fromAnswer + string(action.Target))
		r.millions(action.Millions)
	case move.Secret:
		r.secret(action)
	case move.Out:
		r.markOut(action)
	case move.Announce:
		r.actAs(action.By)
		for _, target := range action.Targets {
			r.take(aimAnswer + string(target))
		}
		r.take(announceAnswer)
	case move.Retire:
		if !r.take(retireAnswer + string(action.By)) {
			r.begin(action.By, retireAnswer+string(action.By))
		}
	}
	r.take("anyway") // any warning was overruled the first time
	return r.draft.Answers
}

type route struct {
	known ledger.Knowledge
	draft trackers.Draft
}

// take adds the answers if the pad accepts them all, and reports whether it did.
func (r *route) take(answers ...string) bool {
	tried := r.draft
	tried.Answers = slices.Concat(r.draft.Answers, answers)
	accepted := len(Ask(r.known, tried).Answers) == len(tried.Answers)
	if accepted {
		r.draft = tried
	}
	return accepted
}

// find takes answers from the question at hand, or else from under More.
func (r *route) find(answers ...string) {
	if !r.take(answers...) {
		r.take(append([]string{moreAnswer}, answers...)...)
	}
}

func (r *route) actAs(seat trackers.Seat) {
	if side := sideAnswer + string(seat); seat != r.known.Seat && !r.take(side) {
		r.find(actForAnswer, side)
	}
}

func (r *route) begin(seat trackers.Seat, answer string) {
	r.actAs(seat)
	r.find(answer)
}

func (r *route) count(count move.Count) {
	if !r.take(keypadAnswer) {
		r.find(countAnswer, keypadAnswer)
	}
	r.take(keypad.Answers(count.Population)...)
	if count.AsDealt {
		r.take(asDealtAnswer)
	} else {
		r.take(asNowAnswer)
	}
}

func (r *route) attack(attack move.Attack) {
	r.actAs(attack.By)
	target := targetAnswer + string(attack.Target)
	again := attack.SameBomber && r.known.Bombers[attack.By].Left >= attack.Warhead
	if again && r.known.Bombers[attack.By].Target == attack.Target && r.take(sameBomberAnswer) {
		r.resolve(attack)
		return
	}
	if !r.take(target) {
		r.find(attackAnswer, target)
	}
	switch {
	case again:
		r.take(sameBomberAnswer)
	case attack.CarrierID == "":
		r.take(otherCardAnswer)
	default:
		r.take(carrierAnswer + attack.CarrierID)
	}
	r.resolve(attack)
}

func (r *route) resolve(attack move.Attack) {
	r.take(fmt.Sprint(warheadAnswer, attack.Warhead))
	if !r.take(sameResultAnswer) {
		r.take(interceptedAnswer)
	}
}

func (r *route) secret(card move.Secret) {
	r.begin(card.By, secretAnswer)
	role := func(seat trackers.Seat) party {
		switch seat {
		case trackers.Nobody:
			return box
		case card.By:
			return actor
		default:
			return opponent
		}
	}
	for _, effect := range effects {
		if effect.from == anyone || effect.from == role(card.From) && effect.to == role(card.To) {
			r.take(effectAnswer + effect.label)
			break
		}
	}
	r.take(fromAnswer + string(card.From))
	r.take(toAnswer + string(card.To))
	r.millions(card.Millions)
}

func (r *route) millions(millions int) {
	if !r.take(millionsAnswer + strconv.Itoa(millions)) {
		r.take(append([]string{amountAnswer}, keypad.Answers(millions)...)...)
	}
}

func (r *route) markOut(out move.Out) {
	r.find(outAnswer)
	r.take(whoAnswer + string(out.By))
	if out.Peacefully {
		r.take(peacefullyAnswer)
	} else {
		r.take(violentlyAnswer)
	}
}
