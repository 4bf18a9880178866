package moves

import (
	"errors"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
)

var errNoTerritory = errors.New("the target has no territory left to lose: copy the markers if the board differs")

// Aim is the power on the receiving end of a move.
type Aim struct {
	Target trackers.Seat `json:"target,omitempty"`
}

func (a Aim) target() trackers.Seat { return a.Target }

// Land is a land attack. It has no target where nobody holds the territory.
type Land struct {
	Side
	Aim
	Won        bool `json:"won"`
	Homeland   bool `json:"homeland,omitempty"`
	CasusBelli bool `json:"casus_belli,omitempty"`
	Capital    bool `json:"capital,omitempty"` // counts only when the attack is won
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

func (l Land) apply(b *board.Board) error {
	attacker, defender := b.Power(l.By), b.Power(l.Target)
	b.Offend(attacker, l.Judge(b).Level)
	if !l.Won {
		return nil
	}
	b.SetTerritories(attacker, attacker.Territories+1)
	if l.Capital {
		attacker.Capitals = min(attacker.Capitals+1, board.AllCapitals)
	}
	if defender == nil {
		return nil
	}
	if l.Capital {
		defender.Capitals = max(defender.Capitals-1, 0)
	}
	return loseTerritory(b, defender)
}

func loseTerritory(b *board.Board, p *board.Power) error {
	if p.Territories == 0 {
		return errNoTerritory
	}
	b.SetTerritories(p, p.Territories-1)
	return nil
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
