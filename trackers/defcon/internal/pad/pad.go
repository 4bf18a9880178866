// Package pad asks the questions that enter each of Defcon's moves.
package pad

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/defcon/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Asker asks one seat for a game's moves, in one language.
type Asker struct {
	history *replay.History
	board   *board.Board
	setup   trackers.Setup
	text    *text.Printer
	seat    trackers.Seat // Nobody on a shared device
}

// New returns the Asker for a seat. A seat that is not playing is treated as a shared device.
func New(h *replay.History, setup trackers.Setup, p *text.Printer, seat trackers.Seat) Asker {
	if h.Board.Power(seat) == nil {
		seat = trackers.Nobody
	}
	return Asker{history: h, board: h.Board, setup: setup, text: p, seat: seat}
}

// dialogue is one move being entered on the pad.
type dialogue struct {
	Asker
	*trackers.Dialogue
	answers []string
	// basket is what this device has picked on the Invest page and not bought.
	basket basket
	// correcting is set if the move goes in the place of an earlier entry, or in front of one.
	correcting bool
	// was is the entry that the move goes in the place of, if any.
	was trackers.Action
	// overtaken is the end of the round in which the entry was begun, if that came before its last tap.
	overtaken replay.Played
}

// Ask gives the next question after a draft's answers, or the finished move.
func (a Asker) Ask(draft trackers.Draft) trackers.Step {
	if b, rest := a.basketIn(draft.Answers); len(b.Items) > 0 && slices.Contains(rest, discardKind) {
		draft.Answers = nil // Any page starts afresh once its basket is discarded.
	}
	kept, _ := a.basketIn(draft.Kept[pages.Invest])
	d := dialogue{
		Asker: a, basket: kept, was: draft.Correcting, correcting: draft.Correcting != nil || draft.Inserting,
	}.over(draft.Answers)
	subject := pages.PowerOn(a.board, draft.Page)
	switch {
	case draft.Page == pages.Consensus:
		return d.remindOfBasket(d.consensusPad())
	case draft.Page == pages.Invest:
		onConsensus, _ := a.basketIn(draft.Kept[pages.Consensus])
		return d.investTab(onConsensus)
	case draft.Page == pages.Roll && !a.board.Over:
		return d.openingRoll()
	case subject != nil:
		return d.copyMarkers(subject.Seat)
	case draft.Page == pages.Markers && !a.board.Over:
		return d.copyBoard()
	}
	return trackers.Step{}
}

// over starts the dialogue afresh on some answers.
func (d dialogue) over(answers []string) dialogue {
	d.Dialogue, d.answers = trackers.Draft{Answers: answers}.Begin(d.text), answers
	return d
}

// first is the first answer, or empty if there is none.
func (d dialogue) first() string {
	if len(d.answers) == 0 {
		return ""
	}
	return d.answers[0]
}

// afterFirst takes the first answer as given, and asks the questions that follow it.
func (d dialogue) afterFirst(ask func(dialogue) trackers.Step) trackers.Step {
	step := ask(d.over(d.answers[1:]))
	step.Answers = slices.Concat(d.answers[:1], step.Answers)
	if step.Resume != nil {
		step.Resume = slices.Concat(d.answers[:1], step.Resume)
	}
	return step
}

func (d dialogue) consensusPad() trackers.Step {
	b, rest := d.basketIn(d.answers)
	d = d.over(slices.Concat(b.answers, rest))
	if step, overtaken := d.finishOvertaken(); overtaken && len(b.Items) == 0 {
		return step
	}
	switch {
	case len(d.history.Doubts) > 0 && !d.correcting && (len(d.answers) == 0 || kindOf(d.first()) == doubtKind):
		return d.settleDoubt(d.history.Doubts[0])
	case len(b.Items) > 0:
		return d.invest()
	case len(d.board.Uncounted()) > 0:
		return d.abroad()
	case d.board.Over:
		return trackers.Step{}
	case d.board.Guided:
		return d.guide()
	}
	return d.conflict()
}

func (d dialogue) send(action moves.Action) trackers.Step {
	before, ok := d.askRound()
	if !ok {
		return d.Step()
	}
	step := d.Finish(moves.Write(action))
	step.Before = before
	return step
}

// askActor finds out which power acts, and then asks that power's question. A
// phone acts for its own seat unless Other power is tapped. A shared device starts
// with the pad who. If a button on who that is not a power is tapped, such as End
// round, its answer is returned in place of the answer to the question.
func (d dialogue) askActor(
	who screen.Pad,
	question func(trackers.Seat) screen.Pad,
) (actor trackers.Seat, chosen string, ok bool) {
	if d.seat != trackers.Nobody {
		own := question(d.seat)
		own.Links = append(own.Links, screen.Button{
			Label: d.text.Sprintf("Other power"), Tap: screen.Answer(otherPower),
		})
		if chosen, ok = d.Choose(own); chosen != otherPower {
			return d.seat, chosen, ok
		}
	}
	chosen, ok = d.Choose(who)
	if kind, _ := split(chosen); kind != byKind {
		return d.seat, chosen, ok
	}
	actor = seatIn(chosen)
	chosen, ok = d.Choose(question(actor))
	return actor, chosen, ok
}

// An answer is a kind and any values, with colons between. Each question has its own kinds, so
// a tap made on an old screen is never taken for the answer to another question.
const (
	otherPower = "other"
	byKind     = "by"
	targetKind = "target"
)

func answer(kind string, values ...any) string {
	for _, value := range values {
		kind += fmt.Sprintf(":%v", value)
	}
	return kind
}

func split(answer string) (kind, value string) {
	kind, value, _ = strings.Cut(answer, ":")
	return kind, value
}

func kindOf(answer string) string {
	kind, _ := split(answer)
	return kind
}

func seatIn(answer string) trackers.Seat { return trackers.Seat(lastPart(answer)) }

func lastPart(answer string) string { return answer[strings.LastIndex(answer, ":")+1:] }

// numberIn is the number at the end of an answer. The pad has already accepted
// the answer, so the number is well formed.
func numberIn(answer string) int {
	number, _ := strconv.Atoi(lastPart(answer))
	return number
}

// powerButtons offers some powers, each with a line about it unless preview is nil.
func (a Asker) powerButtons(kind string, seats []trackers.Seat, preview func(trackers.Seat) string) []screen.Button {
	buttons := make([]screen.Button, len(seats))
	for i, seat := range seats {
		buttons[i] = screen.Button{
			Label: a.setup.Names.Short(seat), Tone: a.setup.Tones[seat], Tap: screen.Answer(answer(kind, seat)),
		}
		if preview != nil {
			buttons[i].Preview = preview(seat)
		}
	}
	return buttons
}

func (a Asker) rivals(of trackers.Seat) []trackers.Seat {
	return slices.DeleteFunc(a.board.Seats(), func(seat trackers.Seat) bool { return seat == of })
}

// numberButtons offers the numbers from least to most, five to a row. adjust may be nil.
func numberButtons(kind string, least, most int, adjust func(int, *screen.Button)) [][]screen.Button {
	var buttons []screen.Button
	for n := least; n <= most; n++ {
		button := screen.Button{Label: strconv.Itoa(n), Tap: screen.Answer(answer(kind, n))}
		if adjust != nil {
			adjust(n, &button)
		}
		buttons = append(buttons, button)
	}
	return screen.InRows(5, buttons)
}
