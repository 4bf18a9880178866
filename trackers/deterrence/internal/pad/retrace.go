package pad

import (
	"cmp"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/keypad"
)

// Retrace gives the answers that would enter an action, from just before it.
func Retrace(dossier *intel.Dossier, action trackers.Action) trackers.Draft {
	return trackers.Draft{Page: SheetPage, Answers: desk{Dossier: dossier}.retrace(action)}
}

func (d desk) retrace(action trackers.Action) []string {
	switch a := action.(type) {
	case moves.Build:
		tag := answer("turn", a.Turn)
		return append(withPieces([]string{Build.Answer(a.Turn)}, tag, a.Drawn), answer(tag, a.City))
	case moves.Redraw:
		turn := cmp.Or(a.Turn, a.By.TurnAfter(d.Board.Played))
		answers := []string{Redraw.Answer(turn), answer("redraw", a.Piece)}
		if board.NextToLast(turn) {
			answers = append(answers, answer("six", a.Six))
		}
		return answers
	case moves.Treaty:
		return d.retraceTreaty(a)
	case moves.Counter:
		return []string{Counter.Answer(), Spend.Answer(a.Turn)}
	case moves.Keep:
		return []string{Keep.Answer(a.Turn), pieceOrSkip(answer("keep", a.Turn), a.Piece)}
	case moves.Spy:
		return []string{Spy.Answer(a.Turn), pieceOrSkip(answer("spy", a.Turn), a.Piece)}
	case moves.Deal:
		answers := []string{Deal.Answer()}
		for _, city := range d.Undealt() {
			answers = append(answers, pieceOrSkip(answer("deal", city), a.Pieces[city]))
		}
		return answers
	case moves.Mark:
		return d.retraceMark(a)
	case moves.Stock:
		tag := answer("stock", a.City)
		return append(withPieces([]string{Stock.Answer(a.City), answer(tag, reset)}, tag, a.Pieces), answer(tag, done))
	case moves.CatchUp:
		answers := withCities(append([]string{CatchUp.Answer()}, keypad.Answers(a.Turn)...), "size", a.Sizes)
		return append(answers, answer("treaties", board.USA, a.Treaties[board.USA]), answer("treaties", board.USSR, a.Treaties[board.USSR]))
	case moves.Attack:
		answers := withSalvo([]string{Attack.Answer()}, "attack", a.Salvo)
		if a.Reply != nil {
			return withSalvo(answers, "reply", *a.Reply)
		}
		if a.Destroys() {
			answers = append(answers, answer("reply", skip))
		}
		return answers
	case moves.Detente:
		return withCities([]string{Detente.Answer(), answer("detente", a.By)}, "money", a.Money)
	default:
		return nil
	}
}

func (d desk) retraceTreaty(t moves.Treaty) []string {
	answers := []string{Treaty.Answer(), answer("treaty", t.City), answer("space", t.Space), answer("treaty", t.Piece)}
	if d.builtLast(t.By) {
		answers = append(answers, answer("when", cmp.Or(t.Turn, d.Board.Played)))
	}
	return answers
}

func (d desk) retraceMark(m moves.Mark) []string {
	if lot := d.Board.Builds[m.Turn]; lot != nil {
		m.City, m.Space = lot.City, lot.Space
	}
	answers := []string{Mark.Answer(m.City, m.Space)}
	if len(m.Pieces) == 0 {
		return append(answers, reset)
	}
	return append(withPieces(answers, "mark", board.SetOf(m.Pieces...).Pieces()), done)
}

func pieceOrSkip(tag string, piece board.Piece) string {
	if piece == 0 {
		return answer(tag, skip)
	}
	return answer(tag, piece)
}

func withPieces(answers []string, tag string, pieces []board.Piece) []string {
	for _, piece := range pieces {
		answers = append(answers, answer(tag, piece))
	}
	return answers
}

func withCities(answers []string, tag string, numbers map[board.City]int) []string {
	for _, city := range board.Cities {
		answers = append(answers, answer(tag, city, numbers[city]))
	}
	return answers
}

func withSalvo(answers []string, tag string, s moves.Salvo) []string {
	return append(answers, answer(tag, s.City), answer(tag, "ranges", s.Ranges), answer(tag, "missiles", s.Missiles), answer(tag, "defenders", s.Defenders))
}
