package view

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
)

// objection is the rule that an action would break on a board, if any. The
// table may overrule it.
func (v view) objection(b *board.Board, action moves.Action) (text, rule string) {
	actor, name := b.Power(action.Actor()), v.names.Of(action.Actor())
	switch a := action.(type) {
	case moves.Sabotage:
		if slices.Contains(actor.Sabotaged, a.Target) {
			return fmt.Sprintf("%s has already sabotaged %s this round.", name, v.names.Of(a.Target)), "defcon/sabotage"
		}
	case moves.Buy:
		if over := a.Basket().Price() - actor.Budget.Left(); over > 0 {
			return fmt.Sprintf("That puts %s %d GDP over budget.", name, over), "defcon/budget"
		}
		if fleets := a.Basket().Count("fleet"); fleets > 0 && fleets+actor.Budget.Bought.Count("fleet") > board.FleetsEach {
			return fmt.Sprintf("A power has only %d fleets.", board.FleetsEach), "defcon/supply"
		}
	case moves.Nuke:
		if a.Territory && b.Power(a.Target).Territories == 0 {
			return v.landless(a.Target)
		}
	case moves.Land:
		switch defender := b.Power(a.Target); {
		case !a.Won || defender == nil:
		case defender.Territories == 0:
			return v.landless(a.Target)
		case a.Capital && defender.Capitals == 0:
			return v.names.Of(a.Target) + " has no Capital on record.", "defcon/capital"
		}
	case moves.Set:
		if after, err := moves.Play(b, a); err == nil && after.Power(a.By).Blessed && after.Power(a.By).Reputation < board.BlessingFloor {
			return "Blessing keeps " + name + " from being a Rogue State.", "defcon/blessing"
		}
	}
	return "", ""
}

func (v view) landless(seat trackers.Seat) (text, rule string) {
	return v.names.Of(seat) + " has no territory on record.", "defcon/adjust"
}
