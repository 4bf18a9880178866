package pad

import (
	"slices"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
)

var phaseRules = map[board.Phase]string{
	board.Preparation:    rule.Preparation,
	board.Investment:     rule.Prices,
	board.Conflict:       rule.Conflict,
	board.Reorganisation: rule.Reorganisation,
}

// turnPad is a power's first question in the present phase.
func (a Asker) turnPad(actor trackers.Seat) screen.Pad {
	var pad screen.Pad
	switch {
	case actor == trackers.Nobody:
		return a.roundIsOver()
	case a.together():
		return a.everyonesTurn(actor)
	case a.board.Phase == board.Preparation:
		pad = a.preparation(actor)
	case a.board.Phase == board.Investment:
		return a.whichItems(actor, nil)
	case a.board.Phase == board.Conflict:
		pad = a.attackOrPass(actor)
	default:
		pad = a.reorganisation(actor)
	}
	pad.Prompt = a.text.Print(words.Task(a.board.Phase, a.setup.Names.Short(actor)))
	pad.Rule, pad.Coaching = phaseRules[a.board.Phase], a.coaching(actor, a.board.Phase)
	return pad
}

// together reports whether one tap ends the phase for every power. It does on a shared
// device, in the two phases that leave nothing to enter.
func (a Asker) together() bool {
	return a.seat == trackers.Nobody && len(a.board.Unfinished()) > 1 &&
		(a.board.Phase == board.Preparation || a.board.Phase == board.Reorganisation)
}

func (a Asker) everyonesTurn(first trackers.Seat) screen.Pad {
	pad := a.reorganisation(first)
	hints := []string{
		a.text.Sprintf(
			"Troops in Transit return to the Cantonment. Each power then moves up to %d troops.", board.MostMoved,
		),
	}
	if a.board.Phase == board.Preparation {
		pad, hints = a.preparation(first), nil
		for _, seat := range a.board.Unfinished() {
			draw := a.text.Sprintf(
				"%[1]s may hold %[2]v.", a.setup.Names.Short(seat), words.Cards(a.board.Power(seat).HandLimit()),
			)
			if slices.Contains(a.board.Coups, seat) {
				draw = a.mayDraw(seat)
			}
			hints = append(hints, draw)
		}
		hints = slices.Insert(hints, 0, a.text.Sprintf("Each draws up to %v.", words.Cards(board.MostDrawn)))
	}
	row := pad.Rows[0]
	row[len(row)-2].Tap = screen.Answer(whoseCardKind)
	pad.Prompt = a.text.Sprintf("%v, in initiative order", words.Phase(a.board.Phase))
	pad.Hint = strings.Join(hints, " ")
	pad.Rule, pad.Coaching = phaseRules[a.board.Phase], a.coaching(first, a.board.Phase)
	return pad
}

func (a Asker) preparation(actor trackers.Seat) screen.Pad {
	done := a.doneButton(actor, a.text.Sprintf("Done"))
	done.Primary = true
	pad := screen.Pad{Hint: a.mayDraw(actor), Rows: [][]screen.Button{{a.cardButton(actor), done}}}
	if a.board.Round == 1 && actor == a.board.Powers[0].Seat && !a.board.OrderIsSet() {
		pad.Rows[0] = slices.Insert(pad.Rows[0], 0, screen.Button{
			Label: a.text.Sprintf("Roll for initiative"), Tap: screen.Open(pages.Roll),
		})
	}
	return pad
}

func (a Asker) mayDraw(seat trackers.Seat) string {
	if slices.Contains(a.board.Coups, seat) {
		return a.text.Sprintf("A Coup d'État stops %s drawing, unless Censorship is played.", a.setup.Names.Short(seat))
	}
	p := a.board.Power(seat)
	return a.text.Sprintf("Draw up to %[1]v. A %[2]v may hold %[3]v.",
		words.Cards(min(board.MostDrawn, p.HandLimit())), p.Reputation.State(), words.Cards(p.HandLimit()))
}

func (a Asker) attackOrPass(actor trackers.Seat) screen.Pad {
	kind := a.begun(targetKind, actor)
	pass := a.doneButton(actor, a.text.Sprintf("Pass"))
	pass.Preview = a.text.Sprintf("for this round")
	others := []screen.Button{a.emptyLandButton(kind), a.cardButton(actor), pass}
	if conqueror := a.conqueror(); a.seat == trackers.Nobody && conqueror != trackers.Nobody && conqueror != actor {
		pressOn := a.pressOnButton(conqueror)
		pressOn.Preview = a.setup.Names.Short(conqueror)
		others = slices.Insert(others, 0, pressOn)
	}
	return screen.Pad{Rows: [][]screen.Button{a.powerButtons(kind, a.rivals(actor), a.asTarget), others}}
}

// reorganisation offers the last power End round in place of Done, which saves the table a tap.
func (a Asker) reorganisation(actor trackers.Seat) screen.Pad {
	finish := a.doneButton(actor, a.text.Sprintf("Done"))
	if len(a.board.Unfinished()) == 1 || a.together() {
		finish = a.endRoundButton(actor)
	}
	finish.Primary = true
	steps := []string{
		a.text.Sprintf("First, troops in Transit return to the Cantonment."),
		a.text.Sprintf("Then move up to %d troops among your territories and the Cantonment.", board.MostMoved),
		a.penaltyStep(actor),
	}
	return screen.Pad{Hint: strings.Join(steps, " "), Rows: [][]screen.Button{{a.cardButton(actor), finish}}}
}

func (a Asker) penaltyStep(seat trackers.Seat) string {
	levels := int((a.board.Power(seat).Reputation - a.board.AfterPenalty().Power(seat).Reputation) / a.board.Level())
	if levels == 0 {
		return a.text.Sprintf("Last, aggression costs you no reputation.")
	}
	return a.text.Plural(
		levels, "Last, aggression costs you %d reputation level as the round ends.",
		"Last, aggression costs you %d reputation levels as the round ends.",
	)
}

func (a Asker) roundIsOver() screen.Pad {
	return screen.Pad{
		Prompt: a.text.Sprintf("Everyone has finished"),
		Hint:   a.text.Sprintf("Ending the round takes the reputation that aggression costs."),
		Rule:   rule.EndRound,
		Rows:   [][]screen.Button{{a.endRoundButton(trackers.Nobody)}},
	}
}
