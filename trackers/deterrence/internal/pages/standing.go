package pages

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/internal/english"
	"hotline/trackers/screen"
)

func (b Book) bag() string {
	switch played := b.Board.Played; {
	case played == board.LastTurn:
		return "The bag has run out for good."
	case played < board.RefillTurn:
		return fmt.Sprintf("%d in the bag. It is refilled after turn %d.", board.InBag(played), board.RefillTurn)
	default:
		return fmt.Sprintf("%d in the bag. Détente comes after turn %d.", board.InBag(played), board.LastTurn)
	}
}

// gates says in a few words who may attack, and who may declare Détente.
func (b Book) gates() string {
	who := func(gate func(board.Side) intel.Gate, act string) string {
		var open []board.Side
		for _, side := range board.Sides {
			if gate(side).Open() {
				open = append(open, side)
			}
		}
		if open == nil {
			return ""
		}
		return fmt.Sprintf("%s may %s.", english.And(open), act)
	}
	return sentences(who(b.AttackGate, "attack"), who(b.DetenteGate, "declare Détente"))
}

// standings is each side's treaties and tokens, and what its gates lack.
func (b Book) standings() []screen.Block {
	var rows []screen.Row
	for _, side := range board.Sides {
		rows = append(rows,
			b.gateRow(side, b.AttackGate(side), "attack", "attack-gate"),
			b.gateRow(side, b.DetenteGate(side), "Détente", "detente-gate"))
	}
	counts := func(label string, count func(board.Side) int) []string {
		return []string{label, fmt.Sprint(count(board.USA)), fmt.Sprint(count(board.USSR))}
	}
	return []screen.Block{
		screen.List{Rows: rows},
		screen.Table{Caption: b.bag(), Rule: look.Rule("bag"), Rows: [][]string{
			{"", "USA", "USSR"}, counts("Treaties made", b.Board.TreatiesOf), counts("Counter-espionage left", b.Board.TokensOf),
		}},
	}
}

func (b Book) gateRow(side board.Side, gate intel.Gate, act, rule string) screen.Row {
	row := screen.Row{Text: fmt.Sprint(side, " ", act), Trail: "Allowed", Tone: screen.Accent, Rule: look.Rule(rule)}
	if !gate.Open() {
		row.Trail, row.Tone, row.Detail = "Not yet", screen.Muted, "Needs "+gate.Lacking()+"."
		if b.uncounted(side) {
			row.Trail, row.Detail = "Unsure", "By the turns recorded, needs "+gate.Lacking()+"."
		}
	}
	return row
}

// uncounted reports whether a side may have more pieces than are known.
func (b Book) uncounted(side board.Side) bool {
	if side != b.Side {
		return b.Board.Missing(side) != nil
	}
	for _, city := range side.Cities() {
		if len(b.Ledger(city).Missing) > 0 {
			return true
		}
	}
	return false
}
