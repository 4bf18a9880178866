package pad

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/owned"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const (
	escalationAnswer = "escalation"
	showDueAnswer    = "show-due"
	lastingAnswer    = "lasting:"
	faceAnswer       = "face:"
	// dueAnswer is followed by one of the words below, by a way to settle a shot, or by passTo and a seat.
	dueAnswer = "due:"

	drop, hold, intercept, discard, passTo = "drop", "hold", "intercept", "discard", "to-"

	satellite = "satellite"
)

func (a *asker) dieWays() []screen.Button {
	return []screen.Button{
		button(a.p.Sprintf("Roll the die"), rollDieAnswer), button(a.p.Sprintf("Real die"), realDieAnswer),
	}
}

func (a *asker) usualDieWay() screen.Button {
	if a.Spin == board.OnScreen {
		return a.dieWays()[0]
	}
	return a.dieWays()[1]
}

// realDie asks what the table rolled. again is set where a 1 is rolled again.
func (a *asker) realDie(again bool) (die fallout.Die, ok bool) {
	question := screen.Pad{Prompt: a.p.Sprintf("What does the die show?"), Rows: make([][]screen.Button, 1)}
	for face := 1; face <= fallout.Faces; face++ {
		key := button(strconv.Itoa(face), fmt.Sprint(faceAnswer, face))
		key.Repeatable = true
		question.Rows[0] = append(question.Rows[0], key)
	}
	for die == nil || again && slices.Equal(die, fallout.Die{1}) {
		face, ok := a.pick(question)
		if !ok {
			return nil, false
		}
		die, question.Prompt = append(die, number(face)), a.p.Sprintf("A 1 is rolled again. What now?")
	}
	return die, true
}

// roll is nil where the host rolls. A correction keeps the old roll, so that nobody gets a second one.
func (a *asker) roll(again bool) (rolled moves.Rolled, ok bool) {
	old := moves.DieOf(a.correcting)
	if !again && old != nil {
		old = old[:1]
	}
	if a.Spin != board.OnScreen || old != nil && old.Check(again) != nil {
		rolled.Die, ok = a.realDie(again)
		return rolled, ok
	}
	rolled.Die = old
	return rolled, true
}

func (a *asker) escalationButton() []screen.Button {
	if !a.Escalation || a.IsOut(a.actor) {
		return nil
	}
	return []screen.Button{button(a.p.Sprintf("Escalation"), escalationAnswer)}
}

// escalation brings one of its lasting cards into play, or hunts a platform.
func (a *asker) escalation() (moves.Action, bool) {
	var buttons, platforms []screen.Button
	for _, card := range []board.LastingCard{board.SpacePlatform, board.CruiseMissile, board.Virus} {
		buttons = append(buttons, button(a.p.Print(card.Title()), lastingAnswer+string(card)))
	}
	for _, seat := range a.Seats {
		if seat != a.actor &&
			slices.ContainsFunc(a.Lasting, func(l board.Lasting) bool {
				return l.Card == board.SpacePlatform && l.Holder == seat
			}) {
			platforms = append(platforms, button(a.Names.Short(seat), targetAnswer+string(seat)))
		}
	}
	hunt := button(a.p.Sprintf("Killer satellite"), lastingAnswer+satellite)
	hunt.Disabled = platforms == nil
	card, ok := a.pick(screen.Pad{
		Prompt: a.p.Sprintf("Which card?"), Rule: rule.Escalation, Rows: screen.InRows(2, append(buttons, hunt)),
	})
	player, target := moves.By(a.actor), ""
	switch {
	case ok && card == satellite:
		target, ok = a.pick(screen.Pad{
			Prompt: a.p.Sprintf("Whose platform?"), Rule: rule.SpacePlatform,
			Rows: screen.InRows(seatsInRow, platforms),
		})
	case ok && card == string(board.Virus):
		target, ok = a.pick(screen.Pad{
			Prompt: a.p.Sprintf("Who gets the Supervirus?"), Rule: rule.Supervirus,
			Rows: a.seatRows(targetAnswer, a.actor),
		})
	}
	if !ok {
		return nil, false
	}
	rolled, ok := a.roll(card == string(board.SpacePlatform))
	switch card {
	case satellite:
		return moves.Satellite{Player: player, Target: trackers.Seat(target), Rolled: rolled}, ok
	case string(board.Virus):
		return moves.Infect{Player: player, Target: trackers.Seat(target), Rolled: rolled}, ok
	}
	return moves.Deploy{Player: player, Card: board.LastingCard(card), Rolled: rolled}, ok
}

// due asks every device about a lasting card whose moment has come, since that is what tables forget.
func (a *asker) due(card board.Lasting) screen.Pad {
	choice := func(label, word string) screen.Button { return button(label, dueAnswer+word) }
	question := screen.Pad{
		Prompt: a.p.Sprintf("%[1]s: %[2]s", a.Names.Short(card.Holder), card.Card.Title()), Rule: card.Card.Rule(),
		Links: []screen.Button{choice(a.p.Sprintf("Discard"), discard), a.moreButton()},
	}
	var row []screen.Button
	switch card.Card {
	case board.Volley:
		question.Hint = a.p.Plural(card.Due, "%d shot left", "%d shots left")
		usual := a.usualResult()
		row = []screen.Button{choice(a.p.Sprintf("Other result"), drop), choice(usual.Label, usual.Tap.Answer)}
	case board.SpacePlatform:
		question.Hint = a.p.Sprintf("It may drop one warhead now, which nothing can intercept.")
		row = []screen.Button{choice(a.p.Sprintf("Not this turn"), hold), choice(a.p.Sprintf("Drop a warhead"), drop)}
		row[1].Disabled = !slices.ContainsFunc(a.Living(), func(seat trackers.Seat) bool { return seat != card.Holder })
	case board.CruiseMissile:
		question.Hint, row = a.cruise(card)
	default:
		question.Hint = a.p.Sprintf("Whoever has it next loses one die.")
		for _, seat := range a.MayInfect(card) {
			row = append(row, choice(a.p.Sprintf("Pass to %s", a.Names.Short(seat)), passTo+string(seat)))
		}
		if !a.IsOut(card.Holder) {
			row = slices.Insert(row, 0, choice(a.p.Sprintf("Keep it"), passTo+string(card.Holder)))
		}
	}
	question.Rows = screen.InRows(3, row)
	return stamped(len(a.Story), question)
}

func (a *asker) cruise(missile board.Lasting) (hint string, row []screen.Button) {
	over := a.NextStop(missile)
	strike := button(a.p.Sprintf("Drop it"), dueAnswer+drop)
	if loss := a.cruiseLoss(); loss > 0 {
		strike.Preview = a.inMillions(loss)
	} else {
		strike.Disabled = a.mending()
		strike.Preview, strike.Tap = a.p.Sprintf("for how many?"), screen.Answer(newCardAnswer+owned.Cruise.ID)
	}
	row = []screen.Button{button(a.p.Sprintf("Intercepted"), dueAnswer+intercept), strike}
	if over == missile.Holder {
		return a.p.Sprintf("It is back home, and hits its owner."), row
	}
	flyOn := button(a.p.Sprintf("Fly on"), dueAnswer+hold)
	return a.p.Sprintf("It has moved on, and is over %s.", a.Names.Short(over)), append([]screen.Button{flyOn}, row...)
}

// cruiseLoss is that of the entry being corrected, or else what My box says.
func (a *asker) cruiseLoss() int {
	if was := moves.ResultOf(a.correcting).Millions; was != nil && a.oldLaunch().Carrier == board.Cruise {
		return *was
	}
	return owned.CruiseLoss(a.Setup.Setup)
}

// playDue finishes the move that an answer to due began.
func (a *asker) playDue(word string) (moves.Action, bool) {
	card, _ := a.Due()
	a.actor = card.Holder
	launch := moves.Launch{Player: moves.By(a.actor), Carrier: board.Carrier(card.Card)}
	switch target, passes := strings.CutPrefix(word, passTo); {
	case word == hold || word == discard:
		return moves.Hold{Player: launch.Player, Card: card.Card, Discard: word == discard}, true
	case passes:
		rolled, ok := a.roll(false)
		return moves.Infect{Player: launch.Player, Target: trackers.Seat(target), Rolled: rolled}, ok
	case card.Card == board.CruiseMissile:
		launch.Target = a.NextStop(card)
		if word == intercept {
			return moves.Attack{Launch: launch, Result: moves.Result{Intercepted: true}}, true
		}
		return moves.Attack{Launch: launch, Result: moves.Result{Millions: new(a.cruiseLoss())}}, true
	case card.Card == board.SpacePlatform:
		var ok bool
		if launch.Target, ok = a.pickSeat(screen.Pad{Prompt: a.attackPrompt()}, targetAnswer, a.actor); !ok {
			return nil, false
		}
		return a.warhead(launch)
	}
	launch.Target, launch.Warhead, launch.SameMX = card.Other, card.Warhead, true
	if word == drop {
		return a.fire(launch)
	}
	result, ok := a.result(launch.OnBoard(), word)
	return moves.Attack{Launch: launch, Result: result}, ok
}
