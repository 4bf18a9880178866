package moves

import (
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
)

// Land is a land attack. It has no target where nobody holds the territory.
type Land struct {
	Side
	Target     trackers.Seat `json:"target,omitempty"`
	Won        bool          `json:"won"`
	Homeland   bool          `json:"homeland,omitempty"`
	CasusBelli bool          `json:"casus_belli,omitempty"`
	Capital    bool          `json:"capital,omitempty"` // counts only when the attack is won
}

func (Land) do() string { return "land" }

func (l Land) check() error {
	if l.Target == trackers.Nobody {
		return nil
	}
	return checkRival(l.By, l.Target)
}

// Judge gives the attack's aggression.
func (l Land) Judge(b *board.Board) board.Verdict {
	return board.JudgeLand(b.Power(l.Target), l.Homeland, l.CasusBelli)
}

func (l Land) apply(b *board.Board) {
	attacker := b.Power(l.By)
	b.Offend(attacker, l.Judge(b).Level)
	if l.Won {
		b.Conquer(attacker, b.Power(l.Target), l.Capital)
	}
}

// Sentence is the attack's line in the log.
func (l Land) Sentence(names trackers.Names) string {
	verb, territory, holder := "conquers", "a territory", "from "+names.Of(l.Target)
	if l.Homeland {
		verb, territory = "retakes", "a starting territory"
	}
	if !l.Won {
		verb = "fails to take"
	}
	if l.Target == trackers.Nobody {
		holder = "that nobody holds"
	}
	clauses := []string{strings.Join([]string{names.Of(l.By), verb, territory, holder}, " ")}
	if l.CasusBelli {
		clauses = append(clauses, "under Casus Belli")
	}
	if l.Won && l.Capital {
		clauses = append(clauses, "and takes a Capital")
	}
	return strings.Join(clauses, ", ") + "."
}
