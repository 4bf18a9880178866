package pages

import (
	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
)

// Turn gives the phase of a guided game. The powers' cards show whose turn it is.
func (w Writer) Turn() trackers.Turn {
	if !w.board.Guiding() {
		return trackers.Turn{}
	}
	return trackers.Turn{
		Phases: words.Phases(w.text),
		Phase:  w.board.Phase.Number(),
		Mine:   w.seat != trackers.Nobody && w.seat == w.board.Active(),
	}
}

// Status gives the round, or the result of a finished game.
func (w Writer) Status() trackers.Status {
	b := w.board
	switch {
	case b.Over && len(w.history.Doubts) > 0:
		return trackers.Status{
			Text: w.text.Sprintf("game over"), Flag: w.text.Sprintf("unchecked"), Tone: screen.Bad, Over: true,
		}
	case len(b.Uncounted()) > 0:
		return trackers.Status{
			Text: w.text.Sprintf("game over"), Flag: w.text.Sprintf("tie-break"), Tone: screen.Accent, Over: true,
		}
	case b.Over:
		return trackers.Status{Text: w.victory(b.Leaders()), Over: true}
	}
	status := trackers.Status{Text: w.text.Sprintf("DEFCON %d", board.Defcon(b.Round))}
	if !b.LastRound() {
		status.Text += " · " + w.text.Sprintf("round %d", b.Round)
	}
	if w.Turn().Mine {
		status.Flag, status.Tone = w.text.Sprintf("your turn"), screen.Accent
	} else if b.LastRound() {
		status.Flag, status.Tone = w.text.Sprintf("last round"), screen.Accent
	}
	return status
}
