package story

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/arctic"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/screen"
)

// Moments stages each shot of a war, as a side sees it: its pieces are turned over, it flies, and it lands. The side
// is empty for the table's display.
func (t Teller) Moments(side board.Side) (moments []screen.Moment) {
	attack, fought := t.Board.Ending.(moves.Attack)
	key, launch := t.Board.EndingID, t.Board.Launch
	if !fought && (launch == nil || trackers.Seat(launch.By) != t.Setup.Practice.Computer) {
		return nil // The person's strike waits for Hotline's reply, which would otherwise cut it short.
	}
	if launch != nil {
		key, attack.Salvo = launch.EntryID, launch.Salvo
	}
	for i, salvo := range attack.Salvos() {
		revealing, landing := t.revealing(salvo, i > 0), t.landing(salvo, side)
		landing.Key = arctic.FlightKey(key, salvo)
		revealing.Key, landing.Flight = landing.Key+":pieces", landing.Key
		moments = append(moments, revealing, landing)
	}
	return moments
}

// revealing shows a shot's pieces in the rulebook's order: the Missiles, the Ranges, and then the target's defence.
func (t Teller) revealing(salvo moves.Salvo, retaliation bool) screen.Moment {
	row := func(piece board.Piece, count int, label string) []screen.Mark {
		if count == 0 {
			return []screen.Mark{{Label: label, Symbol: "cross", Tone: screen.Muted}}
		}
		marks := slices.Repeat([]screen.Mark{style.Piece(t.Printer, piece)}, count)
		marks[0].Label = label
		return marks
	}
	moment := screen.Moment{
		Title: t.Sprintf("%v attacks", salvo.City), Detail: t.Sprintf("The target is %v", salvo.Target()),
		Scenery: screen.Reveal, Tone: style.Side(salvo.City.Side()),
		Marks: [][]screen.Mark{
			row(board.Missile, salvo.Missiles, t.Sprintf("Missiles fired")),
			row(board.Range, salvo.Ranges, t.Sprintf("Ranges in %v", salvo.City)),
			row(board.Antimissile, salvo.Defenders, t.Sprintf("The defence of %v", salvo.Target())),
		},
	}
	if retaliation {
		moment.Title = t.Sprintf("%v retaliates", salvo.City)
	}
	return moment
}

func (t Teller) landing(salvo moves.Salvo, side board.Side) screen.Moment {
	target := salvo.Target()
	moment := screen.Moment{
		Title: t.Sprintf("%v is destroyed", target), Detail: t.Print(salvo.Description()), Scenery: screen.Blast,
	}
	switch {
	case !salvo.Destroys():
		moment.Title = t.Sprintf("%v holds", target)
		moment.Scenery, moment.Tone = screen.Shield, style.Side(target.Side())
	case side == target.Side():
		moment.Title = t.Sprintf("You have lost %v", target)
	case side == salvo.City.Side():
		moment.Title = t.Sprintf("You have destroyed %v", target)
	}
	return moment
}
