package pad

import (
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

const otherResultAnswer = "other-result"

// incoming asks the target of a shot to answer it, and tells everyone else to wait.
func (a *asker) incoming() screen.Pad {
	launch, aimed := a.shotToAnswer()
	if !aimed {
		target := a.Incoming[0].Target
		waiting := screen.Pad{
			Prompt: a.p.Sprintf("Waiting for %s to answer", a.Names.Short(target)),
			Rule:   rule.Interception,
			Links:  []screen.Button{a.moreButton()},
			Rows: [][]screen.Button{{
				stamp(a.Incoming[0].Number, button(a.p.Sprintf("Answer for them"), sideAnswer+string(target))),
			}},
		}
		// An attacker with one rival is never asked for a target, and would miss this advice there.
		if a.Incoming[0].By == a.Seat && !a.IsOut(a.Seat) {
			waiting.Coaching = a.coach(
				a.p.Sprintf("After the answer, discard both cards, unless a bomber has payload left."),
			)
		}
		return waiting
	}
	take := a.usualResult()
	if take.Tap.Answer != sameResultAnswer {
		take.Label, take.Preview = a.p.Sprintf("Take the hit"), take.Label
	}
	question := screen.Pad{
		Prompt: a.p.Sprintf("Do you intercept?"), Hint: a.p.Print(launch.Interception()), Rule: rule.Interception,
		Rows:  [][]screen.Button{{button(a.p.Sprintf("Intercept"), interceptedAnswer), take}},
		Links: []screen.Button{button(a.p.Sprintf("Other result"), otherResultAnswer), a.moreButton()},
	}
	if len(a.Incoming) > 1 {
		question.Hint = a.p.Sprintf(
			"%[1]s fires at %[2]s", a.Names.Short(launch.By), a.Names.Short(launch.Target),
		) + " · " + question.Hint
	}
	if a.actor != a.Seat {
		question.Prompt = a.p.Sprintf("Does %s intercept?", a.Names.Short(a.actor))
	} else if a.Guided && !a.WasShotAt() {
		question.Coaching = a.p.Sprintf(
			"To intercept, discard a matching anti-missile from your hand. You then play next.",
		)
	}
	return stamped(launch.Number, question)
}

// shotToAnswer is the oldest shot at the actor, or the one whose answer is being corrected.
func (a *asker) shotToAnswer() (board.Fired, bool) {
	was, _ := a.correcting.(moves.Answer)
	if shot, inAir := a.IncomingAt(a.actor, was.Of); inAir {
		return shot, true
	}
	return a.IncomingAt(a.actor, "")
}

// answer finishes the answer to a shot, from the way of ending it that was tapped.
func (a *asker) answer(way string) (moves.Action, bool) {
	ok := true
	if way == otherResultAnswer {
		way, ok = a.dialogue.Choose(screen.Pad{
			Prompt: a.p.Sprintf("How is this shot settled?"),
			Hint:   a.p.Sprintf("The usual way to spin is set on the Table tab."), Rule: rule.Fallout,
			Rows: [][]screen.Button{a.otherResults()},
		})
	}
	if !ok {
		return nil, false
	}
	shot, _ := a.shotToAnswer()
	result, ok := a.result(shot.Launch, way)
	answer := moves.Answer{Player: moves.By(a.actor), Result: result}
	if was, _ := a.correcting.(moves.Answer); was.Of == shot.EntryID {
		answer.Of = was.Of // The table names the shot of any other answer.
	}
	return answer, ok
}
