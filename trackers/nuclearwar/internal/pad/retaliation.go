package pad

import (
	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const announceAnswer = "announce"

// retaliation leads the actor through a final retaliation: first the targets,
// then a shot at each in turn.
func (a *asker) retaliation() screen.Pad {
	announcement, announced := a.Announced[a.actor]
	if !announced {
		return a.nextTarget(nil)
	}
	question := screen.Pad{
		Prompt: a.retaliationPrompt(), Rule: rule.Retaliation, Links: []screen.Button{a.moreButton()},
	}
	var shots []screen.Button
	if bomber, flying := a.Bombers[a.actor]; flying {
		again := a.sameBomberButton()
		again.Preview, again.Primary = a.p.Sprintf("at %s", a.Names.Short(bomber.Target)), false
		shots = append(shots, again)
	}
	if waiting := announcement.Waiting(); len(waiting) > 0 {
		next := primary(a.p.Sprintf("Fire at %s", a.Names.Short(waiting[0])), targetAnswer+string(waiting[0]))
		next.Preview = a.p.Sprintf("shot %[1]d of %[2]d", announcement.Fired+1, len(announcement.Targets))
		if a.IsOut(waiting[0]) {
			next.Preview = a.p.Sprintf("already out")
		}
		shots = append(shots, next)
	}
	// The shots go where Announce and Spin were, so that an extra tap there cannot hit Finish.
	question.Rows = append(
		[][]screen.Button{{a.finishButton(a.actor, a.p.Sprintf("Finish"))}},
		screen.InRows(2, shots)...)
	return question
}

func (a *asker) retaliationPrompt() string {
	if a.actor == a.Seat {
		return a.p.Sprintf("Your final retaliation")
	}
	return a.p.Sprintf("%s's final retaliation", a.Names.Short(a.actor))
}

// sameBomber asks for a retaliating bomber's next drop. All its drops have the same target.
func (a *asker) sameBomber() (moves.Action, bool) {
	launch := a.carriedBy(sameBomberAnswer)
	launch.Target = a.Bombers[a.actor].Target
	return a.warhead(launch)
}

// nextTarget asks for the next target, after those named so far.
func (a *asker) nextTarget(targets []trackers.Seat) screen.Pad {
	question := screen.Pad{Prompt: a.retaliationPrompt(), Rule: rule.Retaliation}
	if len(targets) < moves.MostTargets && len(a.Living()) > 0 {
		question.Rows = a.seatRows(aimAnswer, a.actor)
		for _, row := range question.Rows {
			for i := range row {
				row[i].Repeatable = true // Several shots may have the same target.
			}
		}
	}
	if len(targets) > 0 {
		question.Hint = a.p.Sprintf("Targets: %s.", board.InOrder(a.Names.Short, targets))
		question.Rows = append(question.Rows, []screen.Button{primary(a.p.Sprintf("Announce"), announceAnswer)})
		return question
	}
	question.Hint = a.p.Sprintf("Tap a target for each delivery system, in firing order.")
	if a.actor == a.Seat {
		question.Prompt = a.p.Sprintf("You are out: retaliate")
	}
	if a.actor == a.Seat && a.Guided {
		question.Coaching = a.p.Sprintf(
			"Pair each missile and bomber that you have with warheads that it can carry. You fire them all now.",
		)
	}
	if len(a.Living()) == 0 {
		question.Hint = a.p.Sprintf("Nobody is left to fire at.")
	}
	question.Links = []screen.Button{a.moreButton()}
	finish := button(a.p.Sprintf("Finish"), retireAnswer+string(a.actor))
	finish.Preview = a.p.Sprintf("nothing to fire")
	question.Rows = append(question.Rows, []screen.Button{finish})
	return question
}

func (a *asker) announce(first trackers.Seat) (moves.Action, bool) {
	targets := []trackers.Seat{first}
	for {
		answer, ok := a.dialogue.Choose(a.nextTarget(targets))
		if !ok || answer == announceAnswer {
			return moves.Announce{Player: moves.By(a.actor), Targets: targets}, ok
		}
		_, target := split(answer)
		targets = append(targets, trackers.Seat(target))
	}
}

// waiting is the pad of everyone else during a final retaliation.
func (a *asker) waiting() screen.Pad {
	seat := a.Retaliating[0]
	finish := a.finishButton(seat, a.p.Sprintf("Mark finished"))
	finish.Primary = false
	question := screen.Pad{
		Prompt: a.p.Sprintf("%s is retaliating", a.Names.Short(seat)), Rule: rule.Retaliation,
		Rows:  [][]screen.Button{{button(a.p.Sprintf("Enter their shots"), sideAnswer+string(seat)), finish}},
		Links: []screen.Button{a.moreButton()},
	}
	if waiting := a.Announced[seat].Waiting(); len(waiting) > 0 {
		question.Hint = a.p.Sprintf("Still to come: %s.", board.InOrder(a.Names.Short, waiting))
	}
	return question
}

func (a *asker) finishButton(seat trackers.Seat, label string) screen.Button {
	finish := button(label, retireAnswer+string(seat))
	announcement, announced := a.Announced[seat]
	finish.Primary = announced
	for _, target := range announcement.Waiting() {
		if !a.IsOut(target) {
			finish.Primary = false
			finish.Warning, finish.Rule = a.p.Sprintf("An announced shot has not been fired."), rule.Retaliation
		}
	}
	return finish
}
