package pad

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/words"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/screen"
)

// everyday is the sheet's pad: any question left open, or else the next build.
func (d desk) everyday(firstAsked bool) trackers.Step {
	switch lot := d.unanswered(); {
	case !firstAsked && d.Board.Played == 0:
		return d.firstPieces(false)
	case d.Board.Disputes != nil:
		return d.settle(d.Board.Disputes[0])
	case lot != nil && lot.City.Side() == d.Side:
		return d.keep(lot)
	case lot != nil && lot.Drawn == nil:
		return d.candidates(lot)
	case lot != nil:
		return d.spy(lot)
	case d.Board.Finished():
		return d.countMoney("")
	default:
		return d.nextBuild()
	}
}

// nextBuild is for either side's next turn. The city says whose it was, so a
// player can skip their own turns without a tap.
func (d desk) nextBuild() trackers.Step {
	next := d.Board.Played + 1
	turns, expected := []int{next, next + 1}, 1
	switch {
	case next == board.LastTurn:
		turns = turns[:1]
	case board.Builder(next) != d.Side:
	case next-2 <= d.Board.Copied.TurnsPlayed(): // it is not yet known whether they record their own
		expected = 2
	case d.Board.Builds[next-2] == nil:
		slices.Reverse(turns)
	}
	links := []screen.Button{Treaty.button("Treaty"), More.button("More")}
	if own := d.Board.LastEntered(d.Side); own != nil && own.Turn == d.Board.Played && d.Own(own).Only() == 0 {
		links = append([]screen.Button{Keep.button("My piece", own.Turn)}, links...)
	}
	return d.build(answer("next", next), turns, expected, links)
}

func (d desk) buildIn(turn int) trackers.Step {
	return d.build(answer("turn", turn), []int{turn}, 1, nil)
}

// build asks for the draw and then the city, for one of the turns. The cities of
// the turns expected are on offer from the start, for a build with no draw.
func (d desk) build(tag string, turns []int, expected int, links []screen.Button) trackers.Step {
	question := screen.Pad{
		Prompt: fmt.Sprintf("Turn %d: %s draws", turns[0], board.Builder(turns[0])),
		Hint:   "Tap the three pieces drawn, or just the city.",
		Rule:   look.Rule("build"),
		Links:  links,
		Rows:   append([][]screen.Button{pieceButtons(tag, board.AnyPiece)}, d.buildSites(tag, turns[:expected])...),
	}
	if expected > 1 {
		question.Hint = "Tap the three pieces, or just the city. Your own turns are optional."
	}
	var drawn []board.Piece
	for {
		given, ok := d.Choose(question)
		if !ok {
			return d.Step()
		}
		if city := cityOf(given); city != 0 {
			turn := turns[slices.IndexFunc(turns, func(turn int) bool { return board.Builder(turn) == city.Side() })]
			return d.sendBuild(moves.Build{Actor: by(city.Side()), Turn: turn, City: city, Drawn: drawn}, len(turns) > 1)
		}
		if pieceOf(given) == 0 {
			return d.redraw(numberOf(given), drawn[0])
		}
		drawn = append(drawn, pieceOf(given))
		question.Links, question.Hint = nil, "Drawn: "+words.And(drawn)+"."
		// The rows stay as they are, so that the pieces do not move under the thumb.
		for _, row := range question.Rows[1:] {
			for i := range row {
				row[i].Disabled = true
			}
		}
		if len(drawn) == board.DrawSize {
			question.Prompt, question.Rows = "Built in which city?", d.buildSites(tag, turns)
			if board.SetOf(drawn...).Only() != 0 {
				question.Rows = append(question.Rows, redrawButtons(tag, turns))
			}
		}
	}
}

func (d desk) buildSites(tag string, turns []int) [][]screen.Button {
	var rows [][]screen.Button
	for _, turn := range turns {
		side := board.Builder(turn)
		row := cityButtons(tag, side)
		for i, city := range side.Cities() {
			// An earlier turn may have built there before it filled up.
			row[i].Disabled = d.Board.FreeSpace(city) == 0 && turn > d.Board.Played
		}
		rows = append(rows, row)
	}
	return rows
}

func (d desk) sendBuild(build moves.Build, eitherSide bool) trackers.Step {
	if skipped := build.Turn - 1; eitherSide && skipped > d.Board.Played {
		last := d.Board.Builds[d.Board.Played]
		again := last != nil && last.City == build.City && board.TallyOf(last.Drawn...) == board.TallyOf(build.Drawn...)
		// Skipping one's own turn is ordinary, unless it looks like the last turn twice.
		if board.Builder(skipped) != d.Side || again && skipped > 2 && d.Board.Builds[skipped-2] != nil {
			d.Warn(fmt.Sprintf("This would be turn %d, and the %s's turn %d is not recorded.", build.Turn, board.Builder(skipped), skipped), look.Rule("turn"))
		}
	}
	return d.send(build)
}

func redrawButtons(tag string, turns []int) []screen.Button {
	var buttons []screen.Button
	for _, turn := range turns {
		buttons = append(buttons, button(fmt.Sprint(board.Builder(turn), " redraws"), tag, "redraw", turn))
	}
	return buttons
}

func (d desk) redrawIn(turn int) trackers.Step {
	piece, ok := d.choosePiece(screen.Pad{Prompt: "Three of what went back?", Rule: look.Rule("redraw")}, "redraw", board.AnyPiece, "")
	if !ok {
		return d.Step()
	}
	return d.redraw(turn, piece)
}

func (d desk) redraw(turn int, piece board.Piece) trackers.Step {
	redraw := moves.Redraw{Actor: by(board.Builder(turn)), Piece: piece, Turn: turn}
	if board.NextToLast(turn) {
		given, ok := d.Choose(screen.Pad{
			Prompt: "Were all of the bag's last six alike?", Rule: look.Rule("last-draw"),
			Rows: [][]screen.Button{{button("No", "six", false), button("All six alike", "six", true)}},
		})
		if !ok {
			return d.Step()
		}
		redraw.Six = given == answer("six", true)
	}
	return d.send(redraw)
}

// missed asks which turn to enter: a recent gap, one of the next two, or any.
func (d desk) missed() trackers.Step {
	const recent = 5
	turns := slices.Concat(d.Board.Missing(board.USA), d.Board.Missing(board.USSR))
	slices.Sort(turns)
	turns = append(turns[max(len(turns)-recent, 0):], d.Board.Played+1, d.Board.Played+2)
	var buttons []screen.Button
	for _, turn := range turns {
		if turn <= board.LastTurn {
			choice := Build.button(fmt.Sprint("Turn ", turn), turn)
			choice.Preview = board.Builder(turn).String()
			buttons = append(buttons, choice)
		}
	}
	if _, ok := d.Choose(screen.Pad{Prompt: "Which turn's build?", Rows: screen.InRows(4, append(buttons, button("Another", "another")))}); !ok {
		return d.Step()
	}
	turn, ok := keypad.Ask(d.Dialogue, screen.Pad{Prompt: "Which turn?", Hint: "Odd turns are the USSR's."}, 1, board.LastTurn)
	if !ok {
		return d.Step()
	}
	return d.buildIn(turn)
}

func (d desk) wrongCity(lot *history.Lot) trackers.Step {
	side := lot.City.Side()
	cities := cityButtons("move", side)
	for i, city := range side.Cities() {
		cities[i].Disabled = city == lot.City
	}
	given, ok := d.Choose(screen.Pad{Prompt: fmt.Sprintf("Where was turn %d really built?", lot.Turn), Rows: [][]screen.Button{cities}})
	if !ok {
		return d.Step()
	}
	return d.Finish(trackers.Amend(lot.Entry, map[string]any{"city": cityOf(given)}))
}

// settle ends a disagreement by correcting one account to match the other.
func (d desk) settle(dispute history.Dispute) trackers.Step {
	tag := answer("settle", dispute.First.Turn)
	right, wrong := dispute.First, dispute.Second
	given, ok := d.Choose(screen.Pad{
		Prompt: fmt.Sprintf("Turn %d: which is right?", right.Turn),
		Rows: [][]screen.Button{
			{button(words.Capital(right.Account()), tag, "first")},
			{button(words.Capital(wrong.Account()), tag, "second")},
		},
	})
	if !ok {
		return d.Step()
	}
	if valueOf(given) == "second" {
		right, wrong = wrong, right
	}
	with := map[string]any{"city": right.City}
	if right.Drawn != nil {
		with["drawn"] = right.Drawn
	}
	return d.Finish(trackers.Amend(wrong.Entry, with))
}
