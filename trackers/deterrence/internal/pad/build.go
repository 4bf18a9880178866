package pad

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/english"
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
		Hint:   d.buildHint(expected > 1),
		Rule:   look.Rule("build"),
		Links:  links,
		Rows:   append([][]screen.Button{pieceButtons(tag, board.AnyPiece)}, d.buildSites(tag, turns[:expected])...),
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
		question.Links, question.Hint = nil, "Drawn: "+english.And(drawn)+"."
		// The rows stay as they are, so that the pieces do not move under the thumb.
		for _, row := range question.Rows[1:] {
			for i := range row {
				row[i].Disabled = true
			}
		}
		if len(drawn) == board.DrawSize {
			question.Prompt, question.Rows = "Built in which city?", d.sitesAfterDraw(tag, turns, expected)
			if board.SetOf(drawn...).Only() != 0 {
				question.Rows = slices.Insert(question.Rows, 0, redrawButtons(tag, turns))
			}
		}
	}
}

func (d desk) buildHint(firstOwnTurn bool) string {
	const tallSheet = 8 // pieces in a city, which leave no room for a hint
	switch {
	case firstOwnTurn:
		return "Tap the three pieces, or just the city. Your own turns are optional."
	case slices.ContainsFunc(board.Cities[:], func(city board.City) bool { return city.Side() != d.Side && d.Size(city) >= tallSheet }):
		return ""
	default:
		return "Tap the three pieces drawn, or just the city."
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

// sitesAfterDraw adds the unexpected side's cities on top, so that the rows
// already on offer stay where they were.
func (d desk) sitesAfterDraw(tag string, turns []int, expected int) [][]screen.Button {
	return d.buildSites(tag, slices.Concat(turns[expected:], turns[:expected]))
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
