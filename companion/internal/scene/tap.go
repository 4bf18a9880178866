package scene

import (
	"slices"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/game/record"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// Effect is the draft and the move that follow from a tap. Nothing has been sent yet.
type Effect struct {
	// Draft is the draft to keep if there is no move, or if the move is refused.
	Draft DeviceDraft
	// Move, when set, is to be sent. It lacks only an id.
	Move *record.Line
	// After is the draft to keep once the move is accepted.
	After DeviceDraft
	// File, when set, is for the player to keep.
	File *room.File
}

// tapper works out the effect of a tap, and changes nothing.
type tapper struct {
	scene
	// seen is the last public move that the player had seen.
	seen string
}

func (s Stage) tapper(d DeviceDraft, touch Touch) tapper {
	t := tapper{s.open(d), touch.Seen}
	if touch.Question == "" && t.HasGame {
		t.seen = t.Seen()
	}
	return t
}

// Preview works out what a tap would do, without doing it.
func (s Stage) Preview(d DeviceDraft, tap screen.Tap) Effect { return s.tapper(d, Touch{}).tap(tap) }

func (t tapper) tap(tap screen.Tap) Effect {
	d, navigator := t.draft, navigator{t.scene}
	switch {
	case d.Languages && !tap.IsZero(): // An empty tap only fetches the screen.
		return t.closeLanguages(tap)
	case tap.Send != "":
		return t.send(tap.Send)
	case tap.Query != nil:
		d = navigator.search(*tap.Query)
	case tap.Rule != "":
		d.Rule, d.Choice = tap.Rule, tap.Choice
	case tap.Leave && d.Rule != "":
		d.Rule = ""
	case tap.Leave && !t.page.Parting.IsZero():
		t.page.Next = t.page.Parent
		return t.send(t.page.Parting.Send)
	case tap.Leave && t.page.Parent != "":
		d = navigator.goTo(t.page.Parent)
	case tap.Back:
		answers := t.page.Question(d.Answers).Answers
		d.Answers = answers[:max(0, len(answers)-1)]
	case tap.Answer != "":
		return t.answer(append(slices.Clip(t.page.Question(d.Answers).Answers), tap.Answer))
	case tap.Page != "":
		t.scene = t.stage.open(navigator.goTo(tap.Page))
		if t.page.File != nil {
			return Effect{Draft: d, File: new(t.page.File())}
		}
		if len(tap.Start) > 0 && t.draft.Page == tap.Page {
			t.draft.Answers = nil
			return t.answer(tap.Start)
		}
		d = t.draft
	}
	return Effect{Draft: d}
}

// closeLanguages puts the choice of languages away. Any tap but Back then does what it would on the page beneath.
func (t tapper) closeLanguages(tap screen.Tap) Effect {
	t.draft.Languages = false
	if tap.Leave {
		return Effect{Draft: t.draft}
	}
	result := t.tap(tap)
	if tap.Send != "" {
		result.After = t.draft
	}
	return result
}

func (t tapper) answer(answers []string) Effect {
	if len(t.draft.Answers) == 0 {
		t.draft.Seen = t.seen
	}
	step := t.page.Step(answers)
	if step.Move == nil {
		t.draft.Answers = step.Answers
		return Effect{Draft: t.draft}
	}
	t.draft.Answers = answers[:len(answers)-1]
	return t.finish(step)
}

// finish sends the move that a pad has made.
func (t tapper) finish(step trackers.Step) Effect {
	d, after := t.draft, t.afterMove()
	line := record.Line{Move: *step.Move, Before: step.Before, Stamp: record.Stamp{Game: t.Game, Seen: d.Seen}}
	if t.HasGame {
		line.Stamp.AsOf = t.Seen()
	}
	if len(step.Resume) > 0 && !d.fixing() {
		after.Answers, after.Seen = step.Resume, d.Seen
	}
	if d.fixing() && !t.log().Refit(d.Fix, &line) {
		return Effect{Draft: after}
	}
	return t.sending(line, d, after)
}

// send sends a ready-made move or command.
func (t tapper) send(move string) Effect {
	line, err := record.ParseLine([]byte(move))
	if err != nil {
		return Effect{Draft: t.draft}
	}
	line.Stamp.Seen, line.Stamp.Sure = t.seen, false
	after := t.onward()
	var command table.Command
	if (line.Do == table.Sit || line.Do == table.AskSeat) && line.Decode(&command) == nil {
		after = t.afterSitting(line.Do, command.Seat)
	}
	return t.sending(line, t.draft, after)
}

// sending is the effect of a tap that makes a move, with the drafts for before and after it is accepted.
func (t tapper) sending(line record.Line, before, after DeviceDraft) Effect {
	var command table.Command
	if line.Do == table.Gather {
		_ = line.Decode(&command) // The table refuses one that cannot be read.
	}
	switch {
	case command.Step == table.OpenLobby:
		after = navigator{t.scene}.goTo(room.LobbyPage)
	case line.Do == table.NextGame, line.Do == table.Resume, command.Step == table.StartGame:
		// Leave the page that chose the game, or the device would reopen there if the table came back to this one.
		after = navigator{t.scene}.goTo(t.Home())
	}
	return Effect{Draft: before, Move: &line, After: after}
}

// onward returns the draft on its page's Next, for when a move from that page is accepted.
func (t tapper) onward() DeviceDraft {
	if t.page.Next == "" {
		return t.draft
	}
	return navigator{t.scene}.goTo(t.page.Next)
}

// afterMove is the draft once the move of its pad is accepted.
func (t tapper) afterMove() DeviceDraft {
	t.draft.Answers, t.draft.Seen = nil, ""
	return t.onward()
}

func (t tapper) afterSitting(do, seat string) DeviceDraft {
	for _, place := range t.Seats {
		// The words of a command arrive in lower case.
		if do == table.Sit && names.Same(string(place.Seat), seat) {
			seated := t.draft.seated(place.Seat)
			seated.SatAt = t.Seen()
			return seated
		}
	}
	return t.draft.covered()
}
