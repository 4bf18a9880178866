package deduce

import (
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/text"
)

// Shortfall is what a side still lacks before it may attack, or declare Détente.
type Shortfall struct {
	Pieces   board.PerCity[int]
	Treaties int
}

// AttackShortfall returns what a side lacks for an attack, which takes four pieces
// in every city and no fewer treaties than the enemy.
func (k *Knowledge) AttackShortfall(side board.Side) Shortfall {
	shortfall := k.piecesShort(side, board.PiecesToAttack)
	shortfall.Treaties = max(k.treatiesOf(side.Enemy())-k.treatiesOf(side), 0)
	return shortfall
}

// DetenteShortfall returns what a side lacks to declare Détente, which takes six pieces in every city.
func (k *Knowledge) DetenteShortfall(side board.Side) Shortfall {
	return k.piecesShort(side, board.PiecesForDetente)
}

func (k *Knowledge) piecesShort(side board.Side, needed int) (shortfall Shortfall) {
	for _, city := range side.Cities() {
		shortfall.Pieces[city] = max(needed-k.Size(city), 0)
	}
	return shortfall
}

// IsZero reports whether nothing is lacking.
func (s Shortfall) IsZero() bool { return s == Shortfall{} }

// WithinATurn reports whether one treaty and one build may be enough.
func (s Shortfall) WithinATurn() bool { return s.pieces() <= 1 && s.Treaties <= 1 }

func (s Shortfall) pieces() int {
	total := 0
	for _, short := range s.Pieces {
		total += short
	}
	return total
}

// Progress counts the pieces that a side has towards so many in each of its cities.
func (s Shortfall) Progress(inEachCity int) (built, needed int) {
	needed = inEachCity * len(board.Cities) / len(board.Sides)
	return needed - s.pieces(), needed
}

// ToGo labels the Progress. It is unsure if some of the side's builds are not recorded.
func (s Shortfall) ToGo(unsure bool) text.Message {
	switch {
	case s.IsZero():
		return text.New("ready")
	case s.pieces() == 0:
		return text.Plural(s.Treaties, "%d treaty short", "%d treaties short")
	case unsure:
		return text.New("unsure")
	default:
		return text.Plural(s.pieces(), "%d to build", "%d to build")
	}
}

// Lacking lists what is missing: "2 more pieces in Omsk, 1 in Warsaw and 1 more treaty".
func (s Shortfall) Lacking() text.Message {
	var lacks []text.Message
	for _, city := range board.Cities {
		switch short := s.Pieces[city]; {
		case short > 0 && lacks == nil:
			lacks = append(lacks, text.Plural(short, "%[1]d more piece in %[2]v", "%[1]d more pieces in %[2]v", city))
		case short > 0:
			lacks = append(lacks, text.New("%[1]d in %[2]v", short, city))
		}
	}
	return s.withTreaties(lacks)
}

// Total is Lacking without the cities: "3 more pieces and 1 more treaty".
func (s Shortfall) Total() text.Message {
	var lacks []text.Message
	if s.pieces() > 0 {
		lacks = append(lacks, text.Plural(s.pieces(), "%d more piece", "%d more pieces"))
	}
	return s.withTreaties(lacks)
}

func (s Shortfall) withTreaties(lacks []text.Message) text.Message {
	if s.Treaties > 0 {
		lacks = append(lacks, text.Plural(s.Treaties, "%d more treaty", "%d more treaties"))
	}
	return text.And(lacks)
}
