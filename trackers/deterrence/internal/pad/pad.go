// Package pad asks the questions that make up each move.
package pad

import (
	"fmt"
	"strings"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/screen"
)

// The tabs. Each has a page under it for a city: "sheet/omsk", "war/omaha".
const (
	SheetPage = "sheet"
	WarPage   = "war"
)

// desk is one run through the questions.
type desk struct {
	*intel.Dossier
	*trackers.Dialogue
}

// Ask is the next question after a draft's answers, or the finished move.
func Ask(dossier *intel.Dossier, firstAsked bool, draft trackers.Draft) trackers.Step {
	d, errand := desk{dossier, draft.Begin()}, ""
	for _, given := range draft.Answers {
		if !strings.HasPrefix(given, errandPrefix) {
			break
		}
		errand, _ = d.Choose(screen.Pad{Field: &screen.Field{Prefix: errandPrefix}})
	}
	if errand != "" {
		if step, applies := d.run(strings.Split(errand, ":")[1:]); applies {
			return step
		}
		d.Dialogue = trackers.Draft{}.Begin()
	}
	tab, sub, _ := strings.Cut(draft.Page, "/")
	switch city := cityOf(sub); {
	case tab == WarPage && city != 0 && city.Side() == d.Side:
		return d.ownCity(city)
	case d.Board.Ending != nil:
		return trackers.Step{}
	case draft.Page == WarPage:
		return d.menu(screen.Pad{Prompt: "End the game", Links: []screen.Button{Attack.button("Attack"), Detente.button("Détente")}})
	case draft.Page == SheetPage:
		return d.everyday(firstAsked)
	default:
		return trackers.Step{}
	}
}

// menu shows buttons that each start an errand, which Ask takes up.
func (d desk) menu(question screen.Pad) trackers.Step {
	d.Choose(question)
	return d.Step()
}

func (d desk) more() trackers.Step {
	buttons := []screen.Button{
		Missed.button("Other turn"), Counter.button("Counter-spy"), CatchUp.button("Copy board"), First.button("First pieces"),
	}
	if d.Undealt() != nil {
		buttons = append(buttons, Deal.button("My deal"))
	}
	if last := d.Board.Builds[d.Board.Played]; last != nil {
		buttons = append(buttons, WrongCity.button("Wrong city", last.Turn))
	}
	buttons = append(buttons, Attack.button("Attack"), Detente.button("Détente"))
	return d.menu(screen.Pad{
		Prompt: "What else happened?",
		Hint:   fmt.Sprintf("Counter-espionage left: USA %d, USSR %d.", d.Board.TokensOf(board.USA), d.Board.TokensOf(board.USSR)),
		Rows:   screen.InRows(4, buttons),
	})
}

func (d desk) send(action moves.Action) trackers.Step { return d.Finish(moves.Write(action)) }

func by(side board.Side) moves.Actor { return moves.Actor{By: side} }
