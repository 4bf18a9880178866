package pad

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

func (d desk) keep(lot *history.Lot) trackers.Step {
	piece, ok := d.choosePiece(screen.Pad{
		Prompt: "You kept?", Hint: fmt.Sprintf("Turn %d built %s. Only you see the answer.", lot.Turn, lot),
		Rule: look.Rule("build"), Links: d.afterBuild(lot),
	}, answer("keep", lot.Turn), lot.Candidates, "Skip")
	if !ok {
		return d.Step()
	}
	return d.send(moves.Keep{Actor: by(d.Side), Turn: lot.Turn, Piece: piece, Skipped: piece == 0})
}

func (d desk) deal() trackers.Step { return d.dealTo(d.Undealt()) }

func (d desk) dealTo(cities []board.City) trackers.Step {
	deal := moves.Deal{Actor: by(d.Side), Pieces: map[board.City]board.Piece{}}
	for i, city := range cities {
		otherwise := "Skip"
		if i == len(cities)-1 && len(deal.Pieces) == 0 {
			otherwise = ""
		}
		piece, ok := d.choosePiece(screen.Pad{
			Prompt: fmt.Sprintf("Your second piece in %s?", city), Hint: "Only you see the answer.", Rule: look.Rule("deal"),
		}, answer("deal", city), board.Weapons, otherwise)
		if !ok {
			return d.Step()
		}
		if piece != 0 {
			deal.Pieces[city] = piece
		}
	}
	return d.send(deal)
}

// ownCity asks for whatever one of the player's cities lacks: piece by piece
// where each has an entry to hang on, or else as a list.
func (d desk) ownCity(city board.City) trackers.Step {
	ledger := d.Ledger(city)
	unknown := slices.DeleteFunc(ledger.Added, func(lot *history.Lot) bool { return d.Own(lot).Only() != 0 })
	unlisted := func(lot *history.Lot) bool { return lot.Origin == history.Found || lot.Origin == history.Printed }
	switch {
	case len(ledger.Missing) > 0 || slices.ContainsFunc(unknown, unlisted):
		return d.stock(city)
	case len(unknown) == 0:
		return d.menu(screen.Pad{Prompt: fmt.Sprint(city, " is up to date"), Rows: [][]screen.Button{{Stock.button("Change its pieces", city)}}})
	case unknown[0].Origin == history.Dealt:
		return d.dealTo([]board.City{city})
	default:
		return d.keep(unknown[0])
	}
}

// stock lists a city's pieces, starting from those already known.
func (d desk) stock(city board.City) trackers.Step {
	pieces, _ := d.Recorded(city)
	tag := answer("stock", city)
	for {
		choices := pieceButtons(tag, board.AnyPiece)
		for i := range choices {
			choices[i].Disabled = len(pieces) == board.Spaces
		}
		hint := "Tap its pieces in order."
		if len(pieces) > 0 {
			hint = fmt.Sprintf("So far: %s. Tap any others, in order.", english.And(pieces))
		}
		given, ok := d.Choose(screen.Pad{
			Prompt: fmt.Sprintf("What is in %s now?", city), Hint: hint, Rule: look.Rule("hidden"),
			Rows: [][]screen.Button{choices, {
				button("Start again", tag, reset),
				{Label: "That's all", Preview: english.Count(len(pieces), "piece"), Primary: true, Tap: screen.Answer(answer(tag, done))},
			}},
		})
		switch {
		case !ok:
			return d.Step()
		case valueOf(given) == reset:
			pieces = nil
		case valueOf(given) == done:
			if size := d.BoardSize(city, d.Board.Played); !size.Holds(len(pieces)) {
				d.Warn(fmt.Sprintf("By the entries so far, %s has %s pieces.", city, size), look.Rule("spaces"))
			}
			return d.send(moves.Stock{Actor: by(d.Side), City: city, Pieces: append([]board.Piece{}, pieces...)})
		default:
			pieces = append(pieces, pieceOf(given))
		}
	}
}
