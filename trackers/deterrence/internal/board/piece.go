// Package board is the rulebook of Deterrence: its pieces, cities and turns,
// and how a war or a Détente is decided.
package board

import (
	"strings"

	"hotline/trackers/text"
)

// Piece is a kind of construction. The zero Piece is none.
type Piece int8

// The kinds of piece.
const (
	Missile Piece = iota + 1
	Antimissile
	Range
	Command
	Money
)

// Pieces lists every kind.
var Pieces = [...]Piece{Missile, Antimissile, Range, Command, Money}

// PerPiece holds a value for each kind of piece.
type PerPiece[T any] [Money + 1]T

// Box is how many of each piece the game has.
var Box = PerPiece[int]{Missile: 20, Antimissile: 25, Range: 15, Command: 5, Money: 23}

// BoxSize is the number of pieces in the Box.
const BoxSize = 88

var pieceWords = PerPiece[struct {
	id        string
	name, one text.Message
}]{
	{"nothing", text.New("nothing"), text.New("nothing")},
	Missile:     {"missile", text.New("Missile"), text.New("a Missile")},
	Antimissile: {"antimissile", text.New("Antimissile"), text.New("an Antimissile")},
	Range:       {"range", text.New("Range"), text.New("a Range")},
	Command:     {"command", text.New("Command"), text.New("a Command")},
	Money:       {"money", text.New("Money"), text.New("one piece|Money")},
}

// Message is the piece's name.
func (p Piece) Message() text.Message { return pieceWords[p].name }

func (p Piece) String() string { return p.Message().String() }

// ID is the piece's word in the record.
func (p Piece) ID() string { return pieceWords[p].id }

// One names a single piece of the kind: "an Antimissile".
func (p Piece) One() text.Message { return pieceWords[p].one }

// Times names a number of pieces of the kind: "3 Missiles".
func (p Piece) Times(n int) text.Message {
	switch p {
	case Missile:
		return text.Plural(n, "%d Missile", "%d Missiles")
	case Antimissile:
		return text.Plural(n, "%d Antimissile", "%d Antimissiles")
	case Range:
		return text.Plural(n, "%d Range", "%d Ranges")
	case Command:
		return text.Plural(n, "%d Command", "%d Commands")
	default:
		return text.Plural(n, "%d Money", "%d Money")
	}
}

// MarshalText writes the piece's ID.
func (p Piece) MarshalText() ([]byte, error) { return []byte(p.ID()), nil }

// UnmarshalText reads a piece's ID.
func (p *Piece) UnmarshalText(id []byte) error {
	var ids []string
	if *p, ids = byID(Pieces[:], string(id)); *p == 0 {
		return text.Errorf("%[1]q is not a piece: use %[2]v", string(id), text.Or(ids))
	}
	return nil
}

// byID finds the value that has an id, and lists all the ids.
func byID[T interface{ ID() string }](all []T, id string) (found T, ids []string) {
	for _, one := range all {
		if strings.EqualFold(one.ID(), id) {
			found = one
		}
		ids = append(ids, one.ID())
	}
	return found, ids
}
