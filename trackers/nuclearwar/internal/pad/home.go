package pad

import (
	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

// home is the first question: whatever the actor most likely has to enter next.
func (e *entry) home() screen.Pad {
	switch {
	case e.actor == trackers.Nobody:
		return e.sides()
	case e.actor == e.Seat && e.AwaitsTotal():
		return e.chips(nil)
	case len(e.Retaliating) > 0 && e.Retaliating[0] == e.actor:
		return e.retaliation()
	case len(e.Retaliating) > 0:
		return e.waiting()
	case e.IsOut(e.actor):
		question := e.sides()
		question.Prompt = "You are out. Enter a move for…"
		return question
	default:
		return e.turn()
	}
}

func (e *entry) turn() screen.Pad {
	others := []screen.Button{e.propagandaButton(), button("Secret", secretAnswer), button("More", moreAnswer)}
	return screen.Pad{Prompt: e.attackPrompt(), Rows: append(e.seatRows(targetAnswer, e.actor), others)}
}

func (e *entry) attackPrompt() string {
	if e.actor == e.Seat {
		return "Whom do you attack?"
	}
	return "Whom does " + e.Names.Of(e.actor) + " attack?"
}

func (e *entry) propagandaButton() screen.Button {
	propaganda := button("Propaganda", propagandaAnswer)
	if e.AtWar {
		propaganda.Preview = "no effect"
	}
	return propaganda
}

// more holds every move that a home question may leave out.
func (e *entry) more() screen.Pad {
	var buttons []screen.Button
	if e.CanAct(e.actor) {
		buttons = append(buttons, button("Attack", attackAnswer))
	}
	if e.CanAct(e.actor) && len(e.Living()) > 0 {
		buttons = append(buttons, button("Secret", secretAnswer))
	}
	if e.canBe(actor) && e.canBe(opponent) {
		buttons = append(buttons, e.propagandaButton())
	}
	if e.actor == e.Seat && !e.IsOut(e.Seat) {
		buttons = append(buttons, button("My total", countAnswer))
	}
	if len(e.Living()) > 0 {
		buttons = append(buttons, button("Mark out", outAnswer))
	}
	if e.IsRetaliating(e.actor) {
		buttons = append(buttons, e.finishButton(e.actor, "Finish"))
	}
	buttons = append(buttons, button("Enter for…", actForAnswer))
	return screen.Pad{Prompt: "What else?", Rows: screen.InRows(3, buttons)}
}

// sides asks who acts, for a shared device or a player with no phone.
func (e *entry) sides() screen.Pad {
	var buttons []screen.Button
	for _, seat := range e.Seats {
		side := e.seatButton(sideAnswer, seat)
		side.Disabled = !e.CanAct(seat)
		side.Primary = len(e.Retaliating) > 0 && e.Retaliating[0] == seat
		buttons = append(buttons, side)
	}
	question := screen.Pad{Prompt: "Who acts?", Rows: screen.InRows(seatsInRow, buttons)}
	if len(e.Living()) > 0 {
		question.Links = []screen.Button{button("Mark out", outAnswer)}
	}
	return question
}

// anyTarget offers the targets that the home question does not.
func (e *entry) anyTarget() screen.Pad {
	var buttons []screen.Button
	for _, seat := range e.Seats {
		if seat == e.actor {
			continue
		}
		target := e.seatButton(targetAnswer, seat)
		target.Disabled = false
		if waiting := e.Salvos[e.actor].Waiting(); e.IsRetaliating(e.actor) && (len(waiting) == 0 || waiting[0] != seat) {
			target.Warning, target.Rule = "A final retaliation fires at its announced targets, in order.", rule.Retaliation
		} else if e.IsOut(seat) {
			target.Warning, target.Rule = "A shot at someone who is out does nothing.", rule.RetaliationShots
		}
		buttons = append(buttons, target)
	}
	return screen.Pad{Prompt: e.attackPrompt(), Rule: rule.Attack, Rows: screen.InRows(seatsInRow, buttons)}
}
