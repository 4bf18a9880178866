package pad

import (
	"maps"

	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/screen"
)

const (
	// Counts of territories up to this have a button. Higher ones are typed.
	mostOnButtons = 14
	typedKind     = "typed"
)

// markerPad offers a marker's values from 0 to most, with the present one selected.
func markerPad(question screen.Pad, kind string, now, most int) screen.Pad {
	question.Rows = numberButtons(kind, 0, most, func(n int, b *screen.Button) { b.Selected = n == now })
	return question
}

func (d dialogue) askAggression(now int) (*int, bool) {
	question := screen.Pad{Prompt: d.text.Sprintf("Aggression"), Rule: rule.Aggression}
	chosen, ok := d.Choose(markerPad(question, aggressionKind, now, board.NukeAggression))
	return new(numberIn(chosen)), ok
}

func (d dialogue) askCapitals(now int) (*int, bool) {
	question := screen.Pad{Prompt: d.text.Sprintf("Capitals"), Rule: rule.Capital}
	chosen, ok := d.Choose(markerPad(question, capitalsKind, now, board.AllCapitals))
	return new(numberIn(chosen)), ok
}

// askWeapon returns the counts that are being copied, with one more weapon's.
func (d dialogue) askWeapon(
	copied map[board.Item]int,
	weapon board.Item,
	now board.Arsenal,
) (map[board.Item]int, bool) {
	question := screen.Pad{
		Prompt: d.text.Print(words.Item(weapon)), Hint: d.text.Sprintf("How many are in its Headquarters?"),
		Rule: rule.Headquarters,
	}
	chosen, ok := d.Choose(markerPad(question, answer(weaponKind, weapon), now.Count(weapon), board.MostWeapons))
	counts := map[board.Item]int{}
	maps.Copy(counts, copied)
	counts[weapon] = numberIn(chosen)
	return counts, ok
}

func (d dialogue) askTerritories(now int) (*int, bool) {
	pad := markerPad(
		screen.Pad{Prompt: d.text.Sprintf("Territories"), Rule: rule.Military}, territoriesKind, now, mostOnButtons,
	)
	pad.Links = []screen.Button{{Label: d.text.Sprintf("More"), Tap: screen.Answer(typedKind)}}
	chosen, ok := d.Choose(pad)
	if chosen != typedKind {
		return new(numberIn(chosen)), ok
	}
	count, ok := keypad.Ask(d.Dialogue, screen.Pad{Prompt: pad.Prompt}, 0, board.AllTerritories)
	return &count, ok
}

// askReputation offers each row of the Reputation Index, the lowest first.
func (d dialogue) askReputation(now board.Row) (*int, bool) {
	var buttons []screen.Button
	for row := board.Row(1); row <= board.TopRow; row++ {
		button := screen.Button{
			Label: d.text.Print(words.ShortState(row.State())), Selected: row == now,
			Tap: screen.Answer(answer(reputationKind, row)),
		}
		if !d.board.FiveStep {
			button.Label, button.Preview = d.text.Sprintf("Row %d", row), button.Label
		}
		if row.Upper() || !d.board.FiveStep {
			buttons = append(buttons, button)
		}
	}
	pad := screen.Pad{
		Prompt: d.text.Sprintf("Reputation"),
		Rule:   pages.ReputationRule(d.board.Options),
		Rows:   screen.InRows(4, buttons),
	}
	chosen, ok := d.Choose(pad)
	return new(numberIn(chosen)), ok
}

func (a Asker) shortRow(row board.Row) string {
	if a.board.FiveStep {
		return a.text.Print(words.ShortState(row.State()))
	}
	return a.text.Sprintf("%[1]v, row %[2]d", words.ShortState(row.State()), row)
}
