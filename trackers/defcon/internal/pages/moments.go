package pages

import (
	"strconv"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/pictures"
	"hotline/trackers/defcon/internal/replay"
	"hotline/trackers/screen"
)

// Moments announces a new DEFCON level, and the loss of a last territory.
func (w Writer) Moments() []screen.Moment {
	played := w.history.Latest()
	switch played.Action.(type) {
	case moves.EndRound:
		if !w.board.Over {
			return []screen.Moment{w.newLevel(played)}
		}
	case moves.Offensive:
		if target := moves.TargetOf(played.Action); w.board.HasLostAll(target) && !played.Before.HasLostAll(target) {
			return []screen.Moment{w.lastTerritory(played, target)}
		}
	}
	return nil
}

func (w Writer) newLevel(played replay.Played) screen.Moment {
	moment := screen.Moment{
		Key:     played.ID,
		Title:   w.text.Sprintf("DEFCON %d", board.Defcon(w.board.Round)),
		Detail:  w.text.Sprintf("%s has the initiative.", w.player(w.board.Powers[0].Seat)),
		Scenery: screen.Alarm,
		Tone:    pictures.LampTone(w.board.Round),
		Marks:   make([][]screen.Mark, 1),
		Players: w.scores(),
	}
	for round := 1; round <= board.Rounds; round++ {
		moment.Marks[0] = append(moment.Marks[0], screen.Mark{
			Label: strconv.Itoa(board.Defcon(round)), Tone: pictures.LampTone(round), Minor: round != w.board.Round,
		})
	}
	if w.board.Powers[0].Seat == w.seat {
		moment.Detail = w.text.Sprintf("You have the initiative.")
	}
	if w.board.LastRound() {
		moment.Detail += " " + w.text.Sprintf("This is the last round.")
	}
	return moment
}

func (w Writer) lastTerritory(played replay.Played, loser trackers.Seat) screen.Moment {
	moment := screen.Moment{
		Key:     played.ID,
		Title:   w.text.Sprintf("%s has no territory left", w.player(loser)),
		Detail:  w.text.Sprintf("This is the last round."),
		Scenery: screen.Surrender,
		Tone:    w.setup.Tones[loser],
		Players: w.scores(),
	}
	switch w.seat {
	case loser:
		moment.Title = w.text.Sprintf("You have lost your last territory")
	case played.Action.Actor():
		moment.Title = w.text.Sprintf("You have left %s with nothing", w.player(loser))
	}
	return moment
}
