// Package board is the rulebook of Deterrence: its pieces, cities and turns,
// and how a war or a Détente is decided.
package board

import (
	"fmt"
	"math/bits"
	"strings"

	"hotline/trackers/internal/english"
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

var pieceNames = PerPiece[string]{"nothing", "Missile", "Antimissile", "Range", "Command", "Money"}

func (p Piece) String() string { return pieceNames[p] }

// ID is the piece's word in the record.
func (p Piece) ID() string { return strings.ToLower(p.String()) }

// One is the piece in a sentence: "an Antimissile".
func (p Piece) One() string {
	switch p {
	case Money:
		return "Money"
	case Antimissile:
		return "an Antimissile"
	default:
		return "a " + p.String()
	}
}

// Times is a number of the piece: "3 Missiles".
func (p Piece) Times(n int) string {
	if p == Money {
		return fmt.Sprint(n, " Money")
	}
	return english.Count(n, p.String())
}

// MarshalText writes the piece's ID.
func (p Piece) MarshalText() ([]byte, error) { return []byte(p.ID()), nil }

// UnmarshalText reads a piece's ID.
func (p *Piece) UnmarshalText(text []byte) (err error) {
	*p, err = byID(Pieces[:], string(text), "piece")
	return err
}

func byID[T interface{ ID() string }](all []T, id, noun string) (none T, err error) {
	var ids []string
	for _, one := range all {
		if strings.EqualFold(one.ID(), id) {
			return one, nil
		}
		ids = append(ids, one.ID())
	}
	return none, fmt.Errorf("%q is not a %s: use %s", id, noun, english.Or(ids))
}

// Set is some kinds of piece, such as the markers on a space.
type Set uint8

// Sets that the rules name.
const (
	Weapons  Set = 1<<Missile | 1<<Antimissile // dealt at set-up, and given up in treaties
	AnyPiece Set = Weapons | 1<<Range | 1<<Command | 1<<Money
)

// SetOf gathers pieces into a set.
func SetOf(pieces ...Piece) Set {
	var set Set
	for _, piece := range pieces {
		set |= 1 << piece
	}
	return set & AnyPiece
}

// Has reports whether the piece is in the set.
func (s Set) Has(p Piece) bool { return s&(1<<p) != 0 }

// Only is the one piece of the set, or none if it has more or fewer.
func (s Set) Only() Piece {
	if bits.OnesCount8(uint8(s)) != 1 {
		return 0
	}
	return Piece(bits.TrailingZeros8(uint8(s)))
}

// Pieces lists the set. The list is never nil.
func (s Set) Pieces() []Piece {
	pieces := []Piece{}
	for _, piece := range Pieces {
		if s.Has(piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// String is the set in a sentence: "a Missile or Money".
func (s Set) String() string {
	if s == AnyPiece {
		return "any piece"
	}
	var names []string
	for _, piece := range s.Pieces() {
		names = append(names, piece.One())
	}
	return english.Or(names)
}
