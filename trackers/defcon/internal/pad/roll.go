package pad

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const hitsKind = "hits"

// openingRoll asks for each power's hits, and records the order that they give.
func (d dialogue) openingRoll() trackers.Step {
	// An order that another device records must not take this one's rolls away.
	if d.history.FirstRound().OrderIsSet() && kindOf(d.first()) != hitsKind {
		_, again := d.Choose(
			screen.Pad{Prompt: d.text.Sprintf("The order is set"), Rule: rule.FirstPlayer, Rows: [][]screen.Button{{
				{Label: d.text.Sprintf("Roll again"), Tap: screen.Answer(rollKind)},
				{Label: d.text.Sprintf("Start playing"), Primary: true, Tap: screen.Open(pages.Consensus)},
			}}},
		)
		if !again {
			return d.Step()
		}
	}
	order, ok := d.rollOff(d.board.Seats(), d.text.Sprintf("Each power rolls all %d combat dice.", board.CombatDice))
	if !ok {
		return d.Step()
	}
	return d.setFirstOrder(order)
}

// setFirstOrder gives the first round its order, whichever round it is now. That is
// the order of the seats, unless an entry overrules it.
func (d dialogue) setFirstOrder(order []trackers.Seat) trackers.Step {
	if id := d.history.FirstOrder(); id != "" {
		return d.Finish(trackers.Amend(id, map[string]any{"order": order}))
	}
	return d.Finish(trackers.NewMove(trackers.Nobody, trackers.DoSeats, map[string]any{"seats": order}))
}

// rollOff orders some powers by their hits. Those that tie roll again among themselves.
func (d dialogue) rollOff(seats []trackers.Seat, hint string) (order []trackers.Seat, ok bool) {
	if len(seats) < 2 {
		return seats, true
	}
	var byHits [board.CombatDice + 1][]trackers.Seat
	for _, seat := range seats {
		chosen, ok := d.Choose(screen.Pad{
			Prompt: d.text.Sprintf("How many hits for %s?", d.setup.Names.Short(seat)),
			Hint:   hint,
			Rule:   rule.FirstPlayer,
			Rows:   numberButtons(answer(hitsKind, seat), 0, board.CombatDice, nil),
		})
		if !ok {
			return nil, false
		}
		byHits[numberIn(chosen)] = append(byHits[numberIn(chosen)], seat)
	}
	for _, tied := range slices.Backward(byHits[:]) {
		settled, ok := d.rollOff(
			tied, d.text.Sprintf("%v are tied, and roll again.", text.And(words.Names(d.setup.Names, tied))),
		)
		if !ok {
			return nil, false
		}
		order = append(order, settled...)
	}
	return order, true
}
