package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/screen"
)

const seatsInRow = 4

// seatRows offers every seat but one. Those who are out keep their places,
// dimmed, so that the others do not move under the thumb.
func (e *entry) seatRows(prefix string, except trackers.Seat) [][]screen.Button {
	var buttons []screen.Button
	for _, seat := range e.Seats {
		if seat != except {
			buttons = append(buttons, e.seatButton(prefix, seat))
		}
	}
	return screen.InRows(seatsInRow, buttons)
}

func (e *entry) seatButton(prefix string, seat trackers.Seat) screen.Button {
	choice := button(e.Names.Of(seat), prefix+string(seat))
	total, open := e.Totals[seat]
	switch {
	case e.IsRetaliating(seat):
		choice.Preview, choice.Disabled = "retaliating", true
	case e.IsOut(seat):
		choice.Preview, choice.Disabled = "out", true
	case open:
		choice.Preview = fmt.Sprintf("%d million", total)
	}
	return choice
}

// pickSeat asks for a living player other than one.
func (e *entry) pickSeat(question screen.Pad, prefix string, except trackers.Seat) (trackers.Seat, bool) {
	question.Rows = e.seatRows(prefix, except)
	seat, ok := e.pick(question)
	return trackers.Seat(seat), ok
}

// whose is "Your", or the actor's name when the entry is made for them.
func (e *entry) whose() string {
	if e.actor == e.Seat {
		return "Your"
	}
	return e.Names.Of(e.actor) + "'s"
}
