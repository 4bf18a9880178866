// Package look gives pieces and sides their symbols and colours, and names the
// entries of the rules reference.
package look

import (
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/screen"
)

var pieceTones = board.PerPiece[screen.Tone]{
	board.Missile: screen.Red, board.Antimissile: screen.Blue, board.Range: screen.Purple,
	board.Command: screen.Yellow, board.Money: screen.Green,
}

// Piece is a piece's symbol and name.
func Piece(piece board.Piece) screen.Mark {
	return screen.Mark{Symbol: piece.ID(), Label: piece.String(), Tone: pieceTones[piece]}
}

// Pieces is the symbol and name of each piece.
func Pieces(pieces []board.Piece) []screen.Mark {
	var marks []screen.Mark
	for _, piece := range pieces {
		marks = append(marks, Piece(piece))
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

// Rule is the id of one of Deterrence's entries.
func Rule(name string) string { return "deterrence/" + name }

// CentreRule is the id of the entry on a city's special power.
func CentreRule(city board.City) string {
	return Rule(map[board.Centre]string{
		board.CommandCentre: "command-centre", board.AttackCentre: "attack-centre",
		board.DefenceCentre: "defence-centre", board.FinancialCentre: "financial-centre",
	}[city.Centre()])
}
