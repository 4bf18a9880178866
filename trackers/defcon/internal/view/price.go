package view

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
)

// outlook is where a power will stand once the round's penalty has landed.
type outlook struct {
	aggression, gdp int
	place           string
}

func outlookOf(b *board.Board, seat trackers.Seat) outlook {
	settled := b.Settled()
	return outlook{b.Power(seat).Aggression, settled.Power(seat).GDP(), words.Place(settled.Place(seat))}
}

func (o outlook) String() string {
	return fmt.Sprintf("agg %d, GDP %d, %s", o.aggression, o.gdp, o.place)
}

func (o outlook) inFull() string {
	return fmt.Sprintf("aggression %d, next GDP %d, %s", o.aggression, o.gdp, o.place)
}

// priced is a button that shows what an action would do, before it is done.
func (v view) priced(label, answer string, action moves.Action) screen.Button {
	button := screen.Button{Label: label, Tap: screen.Answer(answer)}
	after, err := moves.Play(v.board, action)
	if err != nil {
		button.Disabled = true
		return button
	}
	button.Preview = preview(after, action)
	button.Warning, button.Rule = v.objection(v.board, action)
	return button
}

func preview(after *board.Board, action moves.Action) string {
	own := outlookOf(after, action.Actor())
	if _, offensive := action.(moves.Offensive); offensive {
		return own.String()
	}
	if target := moves.TargetOf(action); target != trackers.Nobody && target != action.Actor() {
		theirs := outlookOf(after, target)
		return fmt.Sprintf("them: GDP %d, %s", theirs.gdp, theirs.place)
	}
	return fmt.Sprintf("GDP %d, %s", own.gdp, own.place)
}
