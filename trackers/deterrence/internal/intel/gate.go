package intel

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/internal/english"
)

// Gate is what a side still lacks before it may attack, or declare Détente.
type Gate struct {
	Pieces   board.PerCity[int]
	Treaties int
}

// AttackGate wants four pieces in every city, and no fewer treaties than the enemy.
func (d *Dossier) AttackGate(side board.Side) Gate {
	gate := d.piecesShort(side, board.AttackGate)
	gate.Treaties = max(d.Board.TreatiesOf(side.Enemy())-d.Board.TreatiesOf(side), 0)
	return gate
}

// DetenteGate wants six pieces in every city.
func (d *Dossier) DetenteGate(side board.Side) Gate { return d.piecesShort(side, board.DetenteGate) }

func (d *Dossier) piecesShort(side board.Side, needed int) (gate Gate) {
	for _, city := range side.Cities() {
		gate.Pieces[city] = max(needed-d.Size(city), 0)
	}
	return gate
}

// Open reports whether nothing is lacking.
func (g Gate) Open() bool { return g == Gate{} }

// WithinATurn reports whether one treaty and one build may be enough.
func (g Gate) WithinATurn() bool { return g.pieces() <= 1 && g.Treaties <= 1 }

func (g Gate) pieces() int {
	total := 0
	for _, short := range g.Pieces {
		total += short
	}
	return total
}

// Lacking says what is missing: "2 more pieces in Omsk, 1 in Warsaw and 1 more treaty".
func (g Gate) Lacking() string {
	var lacks []string
	for _, city := range board.Cities {
		switch short := g.Pieces[city]; {
		case short > 0 && lacks == nil:
			lacks = append(lacks, fmt.Sprint(english.Count(short, "more piece"), " in ", city))
		case short > 0:
			lacks = append(lacks, fmt.Sprint(short, " in ", city))
		}
	}
	if g.Treaties > 0 {
		lacks = append(lacks, english.Count(g.Treaties, "more treaty"))
	}
	return english.And(lacks)
}

// Brief is Lacking without the cities: "3 more pieces and 1 more treaty".
func (g Gate) Brief() string {
	pieces, treaties := english.Count(g.pieces(), "more piece"), english.Count(g.Treaties, "more treaty")
	switch {
	case g.Treaties == 0:
		return pieces
	case g.pieces() == 0:
		return treaties
	default:
		return pieces + " and " + treaties
	}
}
