// Package style gives pieces and sides their symbols, colours and names.
package style

import (
	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

var pieceTones = board.PerPiece[screen.Tone]{
	board.Missile: screen.Red, board.Antimissile: screen.Blue, board.Range: screen.Purple,
	board.Command: screen.Yellow, board.Money: screen.Green,
}

// Piece is a piece's symbol and name.
func Piece(p *text.Printer, piece board.Piece) screen.Mark {
	return screen.Mark{Symbol: piece.ID(), Label: p.Print(piece.Message()), Tone: pieceTones[piece]}
}

// Pieces is the symbol and name of each piece.
func Pieces(p *text.Printer, pieces []board.Piece) []screen.Mark {
	var marks []screen.Mark
	for _, piece := range pieces {
		marks = append(marks, Piece(p, piece))
	}
	return marks
}

// Side is a side's colour.
func Side(side board.Side) screen.Tone {
	if side == board.USA {
		return screen.Blue
	}
	return screen.Red
}

// Person names whoever plays a side, or is empty if the table does not know.
func Person(setup trackers.Setup, side board.Side) string {
	return setup.ShortPerson(trackers.Seat(side))
}

// Player is the Person, or else the name of the seat.
func Player(setup trackers.Setup, side board.Side) string {
	return setup.ShortPlayer(trackers.Seat(side))
}
