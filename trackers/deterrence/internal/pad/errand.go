package pad

import (
	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/screen"
)

// Errand is a line of questions other than a page's own. It is entered by an
// answer such as "go:keep:12", which any page's pad accepts as its first.
type Errand string

// The errands, with their arguments.
const (
	More      Errand = "more"
	First     Errand = "first"
	Deal      Errand = "deal"
	Missed    Errand = "missed"
	Build     Errand = "build"  // turn
	Redraw    Errand = "redraw" // turn
	WrongCity Errand = "move"   // turn
	Keep      Errand = "keep"   // turn
	Spy       Errand = "spy"    // turn
	Counter   Errand = "counter"
	Spend     Errand = "spend" // turn
	Treaty    Errand = "treaty"
	Mark      Errand = "mark"  // city, space
	Stock     Errand = "stock" // city
	CatchUp   Errand = "catch-up"
	Attack    Errand = "attack"
	Detente   Errand = "detente"
	StopCount Errand = "stop-counting"
)

const errandPrefix = "go:"

// Answer is the answer that starts the errand.
func (e Errand) Answer(args ...any) string { return answer(append([]any{"go", e}, args...)...) }

func (e Errand) button(label string, args ...any) screen.Button {
	return screen.Button{Label: label, Tap: screen.Answer(e.Answer(args...))}
}

// run follows an errand, unless it no longer applies.
func (d desk) run(parts []string) (step trackers.Step, applies bool) {
	parts = append(parts, "", "")
	city, turn := cityOf(parts[1]), numberOf(parts[1])
	if turn < 1 || turn > board.LastTurn {
		turn = 0
	}
	lot := d.Board.Builds[turn]
	switch errand := Errand(parts[0]); {
	case errand == More:
		step = d.more()
	case errand == First:
		step = d.firstPieces(true)
	case errand == Deal && d.Undealt() != nil:
		step = d.deal()
	case errand == Missed:
		step = d.missed()
	case errand == Build && turn > 0:
		step = d.buildIn(turn)
	case errand == Redraw && turn > 0:
		step = d.redrawIn(turn)
	case errand == WrongCity && lot != nil:
		step = d.wrongCity(lot)
	case errand == Keep && lot != nil && lot.City.Side() == d.Side:
		step = d.keep(lot)
	case errand == Spy && lot != nil && lot.City.Side().Enemy() == d.Side:
		step = d.spy(lot)
	case errand == Counter:
		step = d.counter()
	case errand == Spend && turn > 0:
		step = d.spend(turn)
	case errand == Treaty:
		step = d.treaty()
	case errand == Mark && city != 0 && city.Side().Enemy() == d.Side:
		return d.mark(city, numberOf(parts[2]))
	case errand == Stock && city != 0 && city.Side() == d.Side:
		step = d.stock(city)
	case errand == CatchUp:
		step = d.catchUp()
	case errand == Attack:
		step = d.attack()
	case errand == Detente:
		step = d.declareDetente()
	case errand == StopCount:
		step = d.Finish(trackers.SetOptions(map[string]any{"assist": intel.Deductions}))
	default:
		return step, false
	}
	return step, true
}
