package pages

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/warroom"
	"hotline/trackers/deterrence/internal/words"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

func (b Book) threatNote(threat warroom.Threat) screen.Note {
	note := screen.Note{Title: "Their first strike", Detail: threat.Reason, Tone: screen.Bad, Rule: look.Rule("result")}
	switch {
	case threat.Chance == 1:
		note.Verdict = "Wins for certain"
	case threat.Chance > 0:
		note.Verdict, note.Rule = "Possible, "+words.Percent(threat.Chance), look.Rule("chances")
	case threat.Brewing != nil:
		note.Verdict, note.Tone, note.Rule = "One build away", screen.Accent, look.Rule("attack-timing")
		note.Detail = fmt.Sprintf("The USA builds before it attacks, and %s could give it a winning strike.", threat.Brewing)
	default:
		note.Verdict, note.Tone = "Cannot win", screen.Good
		return note
	}
	if len(threat.Routes) > 1 {
		var others []string
		for _, route := range threat.Routes[1:] {
			others = append(others, fmt.Sprint(route.From, " on ", route.To))
		}
		note.Lines = append(note.Lines, "Also possible: "+english.And(others)+".")
	}
	if !b.Board.Finished() {
		note.Lines = append(note.Lines, closing(threat.Closes), b.enemyGate())
	}
	return note
}

func closing(closes *warroom.Advice) string {
	switch {
	case closes == nil:
		return "No one build of yours closes it."
	case closes.Chance > 0:
		return fmt.Sprintf("%s would cut it to %s.", english.Capitalised(closes.String()), words.Percent(closes.Chance))
	case closes.Reopens:
		return english.Capitalised(closes.String()) + " would close it, unless their next build opens another."
	default:
		return english.Capitalised(closes.String()) + " would close it."
	}
}

// enemyGate never counts on a gate that the USA can pass in the turn it attacks.
func (b Book) enemyGate() string {
	enemy := b.Side.Enemy()
	switch gate := b.AttackGate(enemy); {
	case gate.Open():
		return "They are allowed to attack."
	case enemy == board.USA && gate.WithinATurn():
		return fmt.Sprintf("They need %s, but can make a treaty, build and attack in one turn.", gate.Lacking())
	default:
		return fmt.Sprintf("They may not attack yet: they need %s.", gate.Brief())
	}
}
