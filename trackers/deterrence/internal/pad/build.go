package pad

import (
	"maps"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/rule"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// nextBuild asks for the next build of either side. The city shows whose turn it
// was, so a player can skip their own turns without a tap.
func (a asker) nextBuild() trackers.Step {
	next := a.Board.Played + 1
	turns, expected := []int{next, next + 1}, 1
	switch {
	case next == board.LastTurn:
		turns = turns[:1]
	case board.Builder(next) != a.Side:
	case a.Setup.Guided() || a.Level == deduce.Advice:
		if a.Board.NextMayBeUnrecorded() {
			expected = 2
		}
	case next-2 <= a.Board.Copied.TurnsPlayed(): // It is not yet known whether they record their own turns.
		expected = 2
	case a.Board.Builds[next-2] == nil:
		slices.Reverse(turns)
	}
	links := []screen.Button{Treaty.button(a.p.Sprintf("Treaty")), More.button(a.p.Sprintf("More"))}
	if own := a.Board.LastEntered(a.Side); own != nil && own.Turn == a.Board.Played && a.Own(own).Only() == 0 {
		links = append([]screen.Button{Keep.button(a.p.Sprintf("My piece"), own.Turn)}, links...)
	}
	tag := answer("next", next)
	question := a.drawQuestion(tag, turns[:expected])
	if question.Links = links; a.Setup.Guided() {
		question = a.guideBuild(question)
	}
	question.Warning = a.refill(next)
	return a.build(question, tag, turns, expected)
}

func (a asker) buildIn(turn int) trackers.Step {
	tag, turns := answer("turn", turn), []int{turn}
	return a.build(a.drawQuestion(tag, turns), tag, turns, 1)
}

// drawQuestion asks for a piece that was drawn. It offers the cities of the expected
// turns too, so that a build can be entered without its draw.
func (a asker) drawQuestion(tag string, expected []int) screen.Pad {
	return screen.Pad{
		Prompt: a.p.Sprintf("Turn %[1]d: %[2]v draws", expected[0], board.Builder(expected[0])),
		Hint:   a.buildHint(len(expected) > 1),
		Rule:   rule.Build,
		Rows: append(
			[][]screen.Button{repeatable(a.pieceButtons(tag, board.AnyPiece))},
			a.cityRows(tag, expected)...),
	}
}

// build asks for the draw and then the city, for one of the given turns. The first
// few turns are the expected ones.
func (a asker) build(question screen.Pad, tag string, turns []int, expected int) trackers.Step {
	var drawn []board.Piece
	for {
		if turns[0] == a.Board.Played+1 && a.correcting == nil {
			question.Peek = a.advice(drawn)
		}
		given, ok := a.Choose(question)
		if !ok {
			return a.Step()
		}
		if city := cityOf(given); city != 0 {
			turn := turns[slices.IndexFunc(turns, func(turn int) bool { return board.Builder(turn) == city.Side() })]
			return a.sendBuild(
				moves.Build{Actor: by(city.Side()), Turn: turn, City: city, Drawn: drawn}, len(turns) > 1,
			)
		}
		if pieceOf(given) == 0 {
			return a.redraw(numberOf(given), drawn[0])
		}
		drawn = append(drawn, pieceOf(given))
		question = a.drawQuestion(tag, turns[:expected])
		question.Hint = a.p.Sprintf("Drawn: %v.", text.And(drawn))
		// The rows stay as they are, so that the pieces do not move under the thumb.
		for _, row := range question.Rows[1:] {
			for i := range row {
				row[i].Disabled = true
			}
		}
		if len(drawn) == board.DrawSize {
			question.Prompt = a.p.Sprintf("Built in which city?")
			question.Rows = a.cityRowsAfterDraw(tag, turns, expected)
			alike := board.SetOf(drawn...).Only() != 0
			if question.Coaching = a.cityCoaching(turns[0], alike); alike {
				question.Rows = slices.Insert(question.Rows, 0, a.redrawButtons(tag, turns))
			}
		}
	}
}

func (a asker) buildHint(firstOwnTurn bool) string {
	switch {
	case firstOwnTurn:
		return a.p.Sprintf("Tap the three pieces, or just the city. You need not enter your own builds.")
	case a.sheetIsTall():
		return ""
	default:
		return a.p.Sprintf("Tap the three pieces drawn, or just the city.")
	}
}

// sheetIsTall reports whether a city has so many pieces that the sheet leaves no room for a hint.
func (a asker) sheetIsTall() bool {
	const tall = 8
	return slices.ContainsFunc(board.Cities[:], func(city board.City) bool {
		return city.Side() != a.Side && a.Size(city) >= tall
	})
}

// cityRows offers the cities of each turn's builder. As in every question, the USA's row is above the USSR's.
func (a asker) cityRows(tag string, turns []int) [][]screen.Button {
	var rows [][]screen.Button
	for _, side := range board.Sides {
		at := slices.IndexFunc(turns, func(turn int) bool { return board.Builder(turn) == side })
		if at < 0 {
			continue
		}
		turn, row := turns[at], a.cityButtons(tag, side)
		for i, city := range side.Cities() {
			// An earlier turn may have built there before it filled up.
			row[i].Disabled = a.Board.FreeSpace(city) == 0 && turn > a.Board.Played
		}
		rows = append(rows, row)
	}
	return rows
}

// cityRowsAfterDraw offers the unexpected side's cities too, but without their colour.
func (a asker) cityRowsAfterDraw(tag string, turns []int, expected int) [][]screen.Button {
	rows := a.cityRows(tag, turns)
	for _, turn := range turns[expected:] {
		row := rows[slices.Index(board.Sides[:], board.Builder(turn))]
		for i := range row {
			row[i].Tone = screen.Muted
		}
	}
	return rows
}

func (a asker) sendBuild(build moves.Build, eitherSide bool) trackers.Step {
	if was, ok := a.correcting.(moves.Build); ok {
		build.Inserted = was.Inserted
	}
	if eitherSide && slices.Contains(slices.Collect(maps.Values(a.Notes.Waiting)), build.Turn) {
		a.Warn(a.p.Sprintf("Your earlier note about turn %d will apply to this build.", build.Turn), rule.Sheet)
	}
	if skipped := build.Turn - 1; eitherSide && skipped > a.Board.Played {
		last := a.Board.Builds[a.Board.Played]
		again := last != nil && last.City == build.City && board.TallyOf(last.Drawn...) == board.TallyOf(build.Drawn...)
		// A player may skip their own turn without a warning, unless the build looks like the last
		// one entered again. The same city alone is too common to ask about on a sheet with no own turns.
		if again && build.Drawn != nil {
			a.Warn(
				a.p.Sprintf("Turn %d has the same draw and city, so this may be that build again.", last.Turn),
				rule.Turn,
			)
		} else if board.Builder(skipped) != a.Side || again && skipped > 2 && a.Board.Builds[skipped-2] != nil {
			a.Warn(
				a.p.Sprintf(
					"This would be turn %[1]d, and the %[2]v's turn %[3]d is not recorded.", build.Turn,
					board.Builder(skipped), skipped,
				),
				rule.Turn,
			)
		}
	}
	return a.send(build)
}

func (a asker) redrawButtons(tag string, turns []int) []screen.Button {
	var buttons []screen.Button
	for _, turn := range turns {
		buttons = append(buttons, button(a.p.Sprintf("%v redraws", board.Builder(turn)), tag, "redraw", turn))
	}
	return buttons
}

func (a asker) redrawIn(turn int) trackers.Step {
	piece, ok := a.choosePiece(
		screen.Pad{Prompt: a.p.Sprintf("Three of what went back?"), Rule: rule.Redraw}, "redraw", board.AnyPiece, "",
	)
	if !ok {
		return a.Step()
	}
	return a.redraw(turn, piece)
}

func (a asker) redraw(turn int, piece board.Piece) trackers.Step {
	redraw := moves.Redraw{Actor: by(board.Builder(turn)), Piece: piece, Turn: turn}
	if board.NextToLast(turn) {
		given, ok := a.Choose(screen.Pad{
			Prompt: a.p.Sprintf("Were all of the bag's last six alike?"),
			Rule:   rule.LastDraw,
			Rows: [][]screen.Button{{
				button(a.p.Sprintf("No"), "six", false), button(a.p.Sprintf("All six alike"), "six", true),
			}},
		})
		if !ok {
			return a.Step()
		}
		redraw.Six = given == answer("six", true)
	}
	return a.send(redraw)
}

// counter asks which build a counter-espionage token was spent on: the last one or
// one of the next two.
func (a asker) counter() trackers.Step {
	var buttons []screen.Button
	for turn := max(a.Board.Played, 1); turn <= min(a.Board.Played+2, board.LastTurn); turn++ {
		choice := Spend.button(a.p.Sprintf("%[1]v, turn %[2]d", board.Builder(turn), turn), turn)
		choice.Preview = a.p.Plural(a.Board.TokensOf(board.Builder(turn)), "%d left", "%d left")
		choice.Disabled = a.Board.Counters[turn]
		buttons = append(buttons, choice)
	}
	return a.menu(screen.Pad{
		Prompt: a.p.Sprintf("Who spent a token?"), Rule: rule.CounterEspionage, Rows: [][]screen.Button{buttons},
	})
}

func (a asker) spend(turn int) trackers.Step {
	side := board.Builder(turn)
	if a.Board.TokensOf(side) == 0 {
		a.Warn(a.p.Sprintf("The %v has spent both its counter-espionage tokens.", side), rule.CounterEspionage)
	}
	return a.send(moves.Counter{Actor: by(side), Turn: turn})
}
