package pad

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

// coach returns the advice while the player who holds the phone is new to the game.
func (a *asker) coach(advice string) string {
	if !a.Guided || a.actor != a.Seat || a.TurnsTaken[a.Seat] >= board.LearningTurns {
		return ""
	}
	return advice
}

// guidedTurn is the first question of the actor's turn.
func (a *asker) guidedTurn() screen.Pad {
	question := a.faceUpCard()
	if a.Turn.Opening && a.TurnsTaken[a.actor] == 0 {
		question = a.openingSecrets()
	}
	question.Links = append(question.Links, a.moreButton())
	return stamped(a.TurnsTaken[a.actor], question)
}

func (a *asker) openingSecrets() screen.Pad {
	question := screen.Pad{
		Prompt: a.p.Sprintf("Any Secrets in your hand?"),
		Rule:   rule.Opening,
		Coaching: a.coach(
			a.p.Sprintf(
				"Read out each Secret or Top Secret in your hand, enter it here, discard it and draw a new card.",
			),
		),
		Rows: [][]screen.Button{{
			button(a.p.Sprintf("Secret"), secretAnswer), primary(a.p.Sprintf("None left"), endTurnAnswer),
		}},
	}
	if a.actor != a.Seat {
		question.Prompt = a.p.Sprintf("Any Secrets in %s's hand?", a.Names.Short(a.actor))
	}
	return question
}

func (a *asker) faceUpCard() screen.Pad {
	warheads := a.warheadRows(func(_ moves.Launch, choice *screen.Button) { choice.Preview = a.p.Sprintf("warhead") })
	secret, end := button(a.p.Sprintf("Secret"), secretAnswer), primary(a.p.Sprintf("End turn"), endTurnAnswer)
	secret.Preview, end.Preview = a.p.Sprintf("as you draw it"), a.p.Sprintf("any other card")
	question := screen.Pad{
		Prompt: a.p.Sprintf("Which card did you turn over?"),
		Rule:   rule.Turn,
		Coaching: a.coach(
			a.p.Sprintf(
				"Draw until you have 10 cards, counting face-down cards and deterrents. Move the face-down cards up, lay a new one behind, and turn the front one over. A missile or bomber stays there for next turn's warhead.",
			),
		),
		Rows: append(
			warheads,
			slices.Concat([]screen.Button{secret, a.propagandaButton()}, a.escalationButton(), []screen.Button{end}),
		),
	}
	if a.actor != a.Seat {
		question.Prompt = a.p.Sprintf("Which card did %s turn over?", a.Names.Short(a.actor))
	}
	return question
}

// turnedWarhead asks what carries a warhead that has been turned over, and then for its target.
func (a *asker) turnedWarhead(load moves.Launch) (moves.Action, bool) {
	none := button(a.p.Sprintf("None that fits"), endTurnAnswer)
	none.Preview = a.p.Sprintf("discard the warhead")
	question := a.carriers(&load, none)
	question.Prompt = a.p.Sprintf("Which delivery system is face up?")
	question.Coaching = a.coach(
		a.p.Sprintf("A warhead launches only if last turn's card is a missile or bomber that can carry it."),
	)
	answer, ok := a.choose(question)
	if !ok || answer == endTurnAnswer {
		return a.endTurn(a.actor), ok
	}
	launch := a.carriedBy(answer)
	launch.Target, ok = a.pickSeat(screen.Pad{
		Prompt: a.attackPrompt(),
		Rule:   rule.Attack,
		Coaching: a.coach(
			a.p.Sprintf("You must attack someone. Afterwards discard both cards, unless a bomber has payload left."),
		),
	}, targetAnswer, a.actor)
	if !ok {
		return nil, false
	}
	if answer != otherCardAnswer || load.Name != "" { // One of the owner's warheads spins on any system.
		launch = a.loaded(launch, loadAnswer(load))
	}
	return a.fire(launch)
}

func (a *asker) endTurn(seat trackers.Seat) moves.Done {
	return moves.Done{Player: moves.By(seat), Again: a.JustPlayed == seat}
}

// awaitTurn is the pad of everyone but the player whose turn it is.
func (a *asker) awaitTurn() screen.Pad {
	player := a.Turn.Player
	name := a.Names.Short(player)
	moveOn := stamp(a.TurnsTaken[player], button(a.p.Sprintf("Move on"), moveOnAnswer+string(player)))
	moveOn.Preview = a.p.Sprintf("end their turn")
	buttons := []screen.Button{a.asSide(button(a.p.Sprintf("Enter their card"), ""), player), moveOn}
	question := screen.Pad{
		Prompt: a.p.Sprintf("Waiting for %s", name), Rule: rule.Turn, Links: []screen.Button{a.moreButton()},
	}
	if a.actor != trackers.Nobody && !a.IsOut(a.actor) {
		buttons = append([]screen.Button{a.asSide(button(a.p.Sprintf("My turn now"), ""), a.actor)}, buttons...)
	}
	if a.Turn.Opening {
		question.Rule = rule.Opening
	}
	question.Rows = [][]screen.Button{buttons}
	return question
}

// asSide makes a button act for a seat. In a guided game it is good for that seat's coming turn only.
func (a *asker) asSide(choice screen.Button, seat trackers.Seat) screen.Button {
	choice.Tap = screen.Answer(sideAnswer + string(seat))
	if !a.Guided {
		return choice
	}
	return stamp(a.TurnsTaken[seat], choice)
}
