package pad

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/internal/english"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/screen"
)

// missed asks which turn to enter: a recent gap, one of the next two, or any.
func (d desk) missed() trackers.Step {
	const recent = 5
	turns := slices.Concat(d.Board.Missing(board.USA), d.Board.Missing(board.USSR))
	slices.Sort(turns)
	turns = append(turns[max(len(turns)-recent, 0):], d.Board.Played+1, d.Board.Played+2)
	var buttons []screen.Button
	for _, turn := range turns {
		if turn <= board.LastTurn {
			choice := Build.button(fmt.Sprint("Turn ", turn), turn)
			choice.Preview = board.Builder(turn).String()
			buttons = append(buttons, choice)
		}
	}
	if _, ok := d.Choose(screen.Pad{Prompt: "Which turn's build?", Rows: screen.InRows(4, append(buttons, button("Another", "another")))}); !ok {
		return d.Step()
	}
	turn, ok := keypad.Ask(d.Dialogue, screen.Pad{Prompt: "Which turn?", Hint: "Odd turns are the USSR's."}, 1, board.LastTurn)
	if !ok {
		return d.Step()
	}
	return d.buildIn(turn)
}

func (d desk) wrongCity(lot *history.Lot) trackers.Step {
	side := lot.City.Side()
	cities := cityButtons("move", side)
	for i, city := range side.Cities() {
		cities[i].Disabled = city == lot.City
	}
	given, ok := d.Choose(screen.Pad{Prompt: fmt.Sprintf("Where was turn %d really built?", lot.Turn), Rows: [][]screen.Button{cities}})
	if !ok {
		return d.Step()
	}
	return d.Finish(trackers.Amend(lot.Entry, map[string]any{"city": cityOf(given)}))
}

// settle ends a disagreement by undoing the wrong account.
func (d desk) settle(dispute history.Dispute) trackers.Step {
	tag := answer("settle", dispute.First.Turn)
	given, ok := d.Choose(screen.Pad{
		Prompt: fmt.Sprintf("Turn %d: which is right?", dispute.First.Turn),
		Rows: [][]screen.Button{
			{button(english.Capitalised(dispute.First.Account()), tag, dispute.First.City, "first")},
			{button(english.Capitalised(dispute.Second.Account()), tag, dispute.Second.City, "second")},
		},
	})
	if !ok {
		return d.Step()
	}
	wrong := dispute.Second
	if valueOf(given) == "second" {
		wrong = dispute.First
	}
	return d.Finish(trackers.NewMove(trackers.Nobody, "undo", map[string]any{"move": wrong.Entry}))
}
