package pad

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/owned"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

// first is the question that a draft began with. In a guided game that may no
// longer be home, since the turn can move while a player is entering a card.
func (a *asker) first(answers []string) screen.Pad {
	if absent := a.Awaited(); a.HasNoPhone(absent) && absent != a.Seat && !a.AwaitsTotal() && !a.mending() {
		// Every device asks for that player. The stamp keeps a half-made entry from passing to the next.
		a.actor = absent
		return stamped(slices.Index(a.Seats, absent), a.home())
	}
	_, due := a.Due()
	if !a.Guided || len(answers) == 0 || len(a.Incoming)+len(a.Retaliating) > 0 || due {
		return a.home()
	}
	begun := []screen.Pad{{Rows: a.sides().Rows}}
	if a.actor != trackers.Nobody && !a.IsOut(a.actor) {
		begun = append(begun, a.guidedTurn())
	}
	for _, question := range begun {
		if _, accepted := question.Accepts(answers[0]); accepted {
			return question
		}
	}
	return a.home()
}

// home is the first question: whatever the actor most likely has to enter next.
func (a *asker) home() screen.Pad {
	switch due, isDue := a.Due(); {
	case a.actor == a.Seat && a.AwaitsTotal():
		return a.chips(nil)
	case len(a.Incoming) > 0:
		return a.incoming()
	case isDue && (!a.chosen || a.actor == due.Holder) && !a.inserting:
		return a.due(due)
	case a.actor == trackers.Nobody && !a.Guided:
		return a.sides()
	case len(a.Retaliating) > 0 && a.Retaliating[0] == a.actor:
		return a.retaliation()
	case len(a.Retaliating) > 0:
		return a.waiting()
	case a.Guided && (a.chosen || a.actor == a.Turn.Player):
		return a.guidedTurn()
	case a.Guided:
		return a.awaitTurn()
	case a.IsOut(a.actor):
		question := a.sides()
		question.Prompt = a.p.Sprintf("You are out. Enter a move for…")
		return question
	default:
		return a.turn()
	}
}

func (a *asker) turn() screen.Pad {
	others := []screen.Button{a.propagandaButton(), button(a.p.Sprintf("Secret"), secretAnswer)}
	others = append(append(others, a.escalationButton()...), a.moreButton())
	return screen.Pad{Prompt: a.attackPrompt(), Rows: append(a.seatRows(targetAnswer, a.actor), others)}
}

func (a *asker) attackPrompt() string {
	if a.actor == a.Seat {
		return a.p.Sprintf("Whom do you attack?")
	}
	return a.p.Sprintf("Whom does %s attack?", a.Names.Short(a.actor))
}

func (a *asker) propagandaButton() screen.Button {
	propaganda := button(a.p.Sprintf("Propaganda"), propagandaAnswer)
	if a.AtWar {
		propaganda.Preview = a.p.Sprintf("no effect")
	}
	return propaganda
}

func (a *asker) moreButton() screen.Button { return button(a.p.Sprintf("More"), moreAnswer) }

// more offers the moves that the first question may leave out.
func (a *asker) more() screen.Pad {
	if a.actor == trackers.Nobody {
		question := a.sides()
		if due, isDue := a.Due(); isDue {
			question.Links = append(question.Links, button(a.p.Print(due.Card.Title()), showDueAnswer))
		}
		return question
	}
	var buttons []screen.Button
	if a.CanAct(a.actor) {
		buttons = append(buttons, button(a.p.Sprintf("verb|Attack"), attackAnswer))
	}
	if a.CanAct(a.actor) && len(a.Living()) > 0 {
		buttons = append(buttons, button(a.p.Sprintf("Secret"), secretAnswer))
	}
	if a.isAlive(actor) && a.isAlive(opponent) {
		buttons = append(buttons, a.propagandaButton())
	}
	if a.actor == a.Seat && !a.IsOut(a.Seat) {
		buttons = append(buttons, button(a.p.Sprintf("My total"), totalAnswer))
	}
	if len(a.Living()) > 0 {
		buttons = append(buttons, button(a.p.Sprintf("Mark out"), outAnswer))
	}
	if _, wasDone := a.correcting.(moves.Done); (a.Guided || wasDone || len(a.Lasting) > 0) && !a.IsOut(a.actor) {
		buttons = append(buttons, button(a.p.Sprintf("End turn"), endTurnAnswer))
	}
	if a.IsRetaliating(a.actor) {
		buttons = append(buttons, a.finishButton(a.actor, a.p.Sprintf("Finish")))
	}
	if due, isDue := a.Due(); isDue {
		buttons = append(buttons, button(a.p.Print(due.Card.Title()), showDueAnswer))
	}
	if a.CanAct(a.actor) && len(a.Living()) > 0 {
		buttons = append(buttons, button(a.p.Sprintf("House rule"), houseRuleAnswer))
	}
	buttons = append(append(buttons, a.escalationButton()...), button(a.p.Sprintf("Enter for…"), actForAnswer))
	for _, add := range a.newCard(owned.Warhead) {
		add.Label = a.p.Sprintf("New warhead")
		buttons = append(buttons, add)
	}
	return screen.Pad{Prompt: a.p.Sprintf("What else?"), Rows: screen.InRows(3, buttons)}
}

// sides asks who acts, for a shared device or a player with no phone.
func (a *asker) sides() screen.Pad {
	var buttons []screen.Button
	for _, seat := range a.Seats {
		side := a.asSide(a.seatButton(sideAnswer, seat), seat)
		side.Disabled = !a.CanAct(seat)
		side.Primary = len(a.Retaliating) > 0 && a.Retaliating[0] == seat
		buttons = append(buttons, side)
	}
	question := screen.Pad{Prompt: a.p.Sprintf("Who acts?"), Rows: screen.InRows(seatsInRow, buttons)}
	if len(a.Living()) > 0 {
		question.Links = []screen.Button{button(a.p.Sprintf("Mark out"), outAnswer)}
	}
	return question
}

// anyTarget offers every other player as a target, even one who is out or was not announced.
func (a *asker) anyTarget() screen.Pad {
	var buttons []screen.Button
	for _, seat := range a.Seats {
		if seat == a.actor {
			continue
		}
		target := a.seatButton(targetAnswer, seat)
		target.Disabled = false
		if waiting := a.Announced[a.actor].Waiting(); a.IsRetaliating(a.actor) &&
			(len(waiting) == 0 || waiting[0] != seat) {
			target.Warning = a.p.Sprintf("A final retaliation fires at its announced targets, in order.")
			target.Rule = rule.Retaliation
		} else if a.IsOut(seat) {
			target.Warning = a.p.Sprintf("A shot at someone who is out does nothing.")
			target.Rule = rule.RetaliationShots
		}
		buttons = append(buttons, target)
	}
	return screen.Pad{Prompt: a.attackPrompt(), Rule: rule.Attack, Rows: screen.InRows(seatsInRow, buttons)}
}
