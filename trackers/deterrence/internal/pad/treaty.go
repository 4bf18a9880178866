package pad

import (
	"fmt"
	"strconv"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/screen"
)

func (d desk) treaty() trackers.Step {
	city, ok := d.chooseCity(screen.Pad{Prompt: "A treaty from which city?", Rule: look.Rule("treaty")}, "treaty")
	if !ok {
		return d.Step()
	}
	treaty := moves.Treaty{Actor: by(city.Side()), City: city}
	if treaty.Space, ok = d.treatySpace(city); !ok {
		return d.Step()
	}
	question := screen.Pad{Prompt: fmt.Sprintf("What was %s %d?", city, treaty.Space), Rule: look.Rule("treaty")}
	if treaty.Piece, ok = d.choosePiece(question, "treaty", board.Weapons, ""); !ok {
		return d.Step()
	}
	if treaty.Turn, ok = d.treatyTurn(treaty.By); !ok {
		return d.Step()
	}
	d.checkTreaty(treaty)
	return d.send(treaty)
}

func (d desk) treatySpace(city board.City) (int, bool) {
	gaps := d.Board.Missing(city.Side()) != nil
	var spaces []screen.Button
	for space := 1; space <= board.Spaces; space++ {
		choice := button(strconv.Itoa(space), "space", space)
		choice.Disabled = d.Board.At(city, space) == nil && !gaps
		spaces = append(spaces, choice)
	}
	given, ok := d.Choose(screen.Pad{Prompt: fmt.Sprintf("Which space of %s?", city), Rule: look.Rule("treaty-hole"), Rows: screen.InRows(5, spaces)})
	return numberOf(given), ok
}

// treatyTurn is the side's next turn. If the side built last, the treaty may
// have been forgotten until now, and that decides which space the build took.
func (d desk) treatyTurn(side board.Side) (int, bool) {
	last, next := d.Board.Played, side.TurnAfter(d.Board.Played)
	switch {
	case next > board.LastTurn:
		return next - 2, true
	case !d.builtLast(side):
		return next, true
	}
	given, ok := d.Choose(screen.Pad{
		Prompt: "When was it made?", Hint: "A treaty comes before its side's build.", Rule: look.Rule("turn"),
		Rows: [][]screen.Button{{button(fmt.Sprint("Before build ", last), "when", last), button(fmt.Sprint("Now, in turn ", next), "when", next)}},
	})
	return numberOf(given), ok
}

func (d desk) builtLast(side board.Side) bool {
	return d.Board.Played > 0 && board.Builder(d.Board.Played) == side
}

func (d desk) checkTreaty(treaty moves.Treaty) {
	if d.Board.TreatiesOf(treaty.By) >= board.MaxTreaties {
		d.Warn(fmt.Sprintf("The %s has already made its %d treaties.", treaty.By, board.MaxTreaties), look.Rule("treaty-limit"))
	}
	for _, earlier := range d.Board.Treaties {
		if earlier.By == treaty.By && earlier.By.TurnAfter(earlier.Made.TurnsPlayed()) == treaty.Turn {
			d.Warn(fmt.Sprintf("The %s has already made a treaty in turn %d.", treaty.By, treaty.Turn), look.Rule("treaty"))
		}
	}
	lot := d.Board.At(treaty.City, treaty.Space)
	if lot == nil || !d.Board.Numbered(lot) {
		return
	}
	if known := d.Own(lot) | d.Clue(lot).Markers(); !known.Has(treaty.Piece) {
		d.Warn(fmt.Sprintf("By the entries so far, %s is %s.", lot, known), look.Rule("sheet"))
	}
}
