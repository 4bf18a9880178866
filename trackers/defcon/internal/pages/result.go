package pages

import (
	"strconv"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func (w Writer) victory(winners []trackers.Seat) string {
	if len(winners) == 1 {
		return w.text.Sprintf("%s wins", w.setup.Names.Of(winners[0]))
	}
	return w.text.Sprintf("%v share the win", text.And(words.Names(w.setup.Names, winners)))
}

// doubted stands in for a verdict while a copy of markers is in doubt.
func (w Writer) doubted() screen.Note {
	return screen.Note{
		Title: w.text.Sprintf("Check the markers"), Tone: screen.Bad, Rule: rule.Adjust,
		Detail: w.text.Sprintf("There is no result until someone answers the question on the Consensus tab."),
	}
}

func (w Writer) ifEndedNow() screen.Note {
	if len(w.history.Doubts) > 0 {
		return w.doubted()
	}
	penalised := w.board.AfterPenalty()
	note := screen.Note{
		Title: w.text.Sprintf("If the game ended now"), Verdict: w.text.Sprintf("A tie"), Rule: rule.Score,
	}
	var scores []string
	for _, p := range penalised.Ranking() {
		scores = append(scores, w.setup.Names.Of(p.Seat)+" "+strconv.Itoa(p.Score()))
	}
	note.Detail = w.text.Print(text.List(scores))
	if leaders := penalised.Leaders(); len(leaders) == 1 {
		note.Verdict, note.Tone = w.victory(leaders), w.setup.Tones[leaders[0]]
		if advantage := tieBreak(penalised); !advantage.IsZero() {
			leader := w.setup.Names.Of(leaders[0])
			note.Detail = w.text.Sprintf("%[1]v; %[2]s has %[3]v", text.List(scores), leader, advantage)
			note.Rule = rule.ScoreTie
		}
	}
	return note
}

// tieBreak is what puts the leader above a power with the same score, if anything.
func tieBreak(b *board.Board) text.Message {
	ranking := b.Ranking()
	if ranking[0].Score() != ranking[1].Score() {
		return text.Message{}
	}
	decider, _ := b.Scoring().Decider(ranking[0], ranking[1])
	return decider.Advantage
}

func (w Writer) result() screen.Note {
	if len(w.history.Doubts) > 0 {
		return w.doubted()
	}
	ranking, winners := w.board.Ranking(), w.board.Leaders()
	first, second := ranking[0], ranking[1]
	note := screen.Note{Banner: true, Title: w.victory(winners), Tone: w.setup.Tones[first.Seat], Rule: rule.ScoreTie}
	switch advantage := tieBreak(w.board); {
	case len(w.board.Uncounted()) > 0:
		note.Title = w.text.Sprintf("%v are tied", text.And(words.Names(w.setup.Names, winners)))
		note.Tone = screen.Accent
		note.Detail = w.text.Sprintf(
			"%d points each, and level on every marker. The most non-starting territories wins: count them below.",
			first.Score(),
		)
	case len(winners) > 1:
		note.Detail = w.text.Sprintf("%d points each, and level on every tie-break.", first.Score())
		note.Tone = screen.Accent
	case !advantage.IsZero():
		note.Detail = w.text.Sprintf(
			"Level with %[1]s on %[2]d points, with %[3]v.", w.setup.Names.Of(second.Seat), first.Score(), advantage,
		)
	default:
		note.Detail = w.text.Sprintf(
			"%[1]d points to %[2]s's %[3]d.", first.Score(), w.setup.Names.Of(second.Seat), second.Score(),
		)
		note.Rule = rule.Score
	}
	if w.board.Round < board.Rounds {
		note.Detail += " " + w.text.Sprintf(
			"The game ended in round %[1]d, when %[2]s lost its last territory.", w.board.Round,
			w.setup.Names.Of(w.board.LostAll[0]),
		)
	}
	return note
}

// Ending gives the result, once any last tie-break has been counted.
func (w Writer) Ending() (trackers.Ending, bool) {
	if !w.board.Over || len(w.board.Uncounted())+len(w.history.Doubts) > 0 {
		return trackers.Ending{}, false
	}
	result, winners := w.result(), w.board.Leaders()
	if len(winners) == 1 {
		result.Title = w.text.Sprintf("%s wins", w.player(winners[0]))
	}
	return trackers.Ending{
		Winners: winners, Title: result.Title, Reason: result.Detail, Scenery: screen.Podium, Tone: result.Tone,
		Results: w.scores(),
	}, true
}

// scores ranks the powers by their points, as they would stand if the game ended now.
func (w Writer) scores() (players []screen.Player) {
	final := w.board.AfterPenalty()
	ranking := final.Ranking()
	for _, p := range ranking {
		place, _ := final.Place(p.Seat)
		player := screen.Player{
			Name: w.setup.Names.Short(p.Seat), Tone: w.setup.Tones[p.Seat], Symbol: "person",
			State:  w.text.Print(words.Ordinal(place)),
			Figure: w.text.Plural(p.Score(), "%d point", "%d points"),
			Share:  float64(p.Score()) / float64(ranking[0].Score()),
		}
		if person := w.setup.ShortPerson(p.Seat); person != "" {
			player.Name, player.State = person, player.State+" · "+player.Name
		}
		if w.board.Over && place == 1 {
			player.Symbol, player.Active = "flag", true
		}
		players = append(players, player)
	}
	return players
}

// Chart follows each power's points.
func (w Writer) Chart() screen.Picture {
	return draw.Chart(w.text, w.text.Sprintf("Points by round"), w.chartSteps(), w.chartLines(board.Power.Score))
}

func (w Writer) scoreSum(p board.Power) string {
	return w.text.Sprintf("Reputation %[1]d + Military %[2]d + Capitals %[3]d",
		p.Reputation.State().GDP(), board.MilitaryGDP(p.Territories), board.CapitalPoints*p.Capitals)
}
