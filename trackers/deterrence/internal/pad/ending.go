package pad

import (
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/screen"
)

const piecesOnly = "Count the pieces only: Hotline adds any bonus."

// attack follows the pieces as they are revealed.
func (d desk) attack() trackers.Step {
	city, ok := d.chooseCity(screen.Pad{
		Prompt: "Attack from which city?", Hint: "It needs a Command, except Washington or Moscow.", Rule: look.Rule("attack"),
	}, "attack")
	if !ok {
		return d.Step()
	}
	attack := moves.Attack{Actor: by(city.Side())}
	warning := d.checkGate(attack.By, d.AttackGate(attack.By), "attack", "attack-gate")
	if attack.Salvo, ok = d.salvo("attack", city, warning); !ok {
		return d.Step()
	}
	if !attack.Destroys() {
		return d.send(attack)
	}
	if city, ok = d.retaliator(attack.Salvo); !ok {
		return d.Step()
	}
	if city != 0 {
		reply, ok := d.salvo("reply", city, "")
		if !ok {
			return d.Step()
		}
		attack.Reply = &reply
	}
	return d.send(attack)
}

// checkGate warns of a closed gate. The warning is for the next question too,
// since by the last one the pieces have been shown.
func (d desk) checkGate(side board.Side, gate intel.Gate, act, rule string) (warning string) {
	if !gate.Open() && d.Board.Missing(side) == nil {
		warning = fmt.Sprintf("To %s, the %s needs %s.", act, side, gate.Lacking())
		d.Warn(warning, look.Rule(rule))
	}
	return warning
}

func (d desk) salvo(tag string, city board.City, warning string) (moves.Salvo, bool) {
	var aims []screen.Button
	for ranges := 1; ranges <= board.Spaces; ranges++ {
		if target := city.Target(ranges); target != 0 {
			aim := button(board.Range.Times(ranges), tag, "ranges", ranges)
			aim.Preview = target.String()
			aims = append(aims, aim)
		}
	}
	given, ok := d.Choose(screen.Pad{
		Prompt: fmt.Sprintf("How many Ranges in %s?", city), Hint: "Count them all. Other numbers miss the enemy.",
		Warning: warning, Rule: look.Rule("target"), Rows: screen.InRows(4, aims),
	})
	salvo := moves.Salvo{City: city, Ranges: numberOf(given)}
	if !ok {
		return salvo, false
	}
	target := salvo.Target()
	question := screen.Pad{Prompt: fmt.Sprintf("Missiles fired at %s?", target), Hint: piecesOnly, Rule: look.Rule("hold-back")}
	if salvo.Missiles, ok = d.chooseNumber(question, answer(tag, "missiles"), 1, board.Spaces); !ok {
		return salvo, false
	}
	question = screen.Pad{Prompt: fmt.Sprintf("Antimissiles in %s?", target), Hint: piecesOnly, Rule: look.Rule("defence")}
	if target.Centre() == board.CommandCentre {
		question.Prompt, question.Hint = fmt.Sprintf("Antimissiles and Commands in %s?", target), "Commands defend a Command Centre."
	}
	salvo.Defenders, ok = d.chooseNumber(question, answer(tag, "defenders"), 0, board.Spaces)
	return salvo, ok
}

// retaliator is the city that answers a salvo, or none.
func (d desk) retaliator(salvo moves.Salvo) (board.City, bool) {
	target := salvo.Target()
	var cities []screen.Button
	for _, city := range target.Side().Cities() {
		choice := button(city.String(), "reply", city)
		if city.Borders(target) && city.Centre() != board.CommandCentre {
			choice.Preview = "with a Command"
		}
		if city == target || city.Borders(target) {
			cities = append(cities, choice)
		}
	}
	given, ok := d.Choose(screen.Pad{
		Prompt: "Retaliate from which city?", Hint: salvo.Story(), Rule: look.Rule("retaliation"),
		Rows: [][]screen.Button{cities, {button("No city can", "reply", skip)}},
	})
	return cityOf(given), ok
}

func (d desk) declareDetente() trackers.Step {
	given, ok := d.Choose(screen.Pad{
		Prompt: "Who declared Détente?", Rule: look.Rule("detente-gate"),
		Rows: [][]screen.Button{{button("USA", "detente", board.USA), button("USSR", "detente", board.USSR), button("Bag ran out", "detente", "")}},
	})
	if !ok {
		return d.Step()
	}
	return d.countMoney(board.Side(valueOf(given)))
}

func (d desk) countMoney(declared board.Side) trackers.Step {
	detente := moves.Detente{Actor: by(declared), Money: map[board.City]int{}}
	for _, city := range board.Cities {
		question := screen.Pad{
			Prompt: fmt.Sprintf("Détente: Money in %s?", city), Hint: piecesOnly, Rule: look.Rule("detente"),
		}
		switch {
		case len(detente.Money) > 0:
		case declared == "":
			question.Links = []screen.Button{More.button("More")}
		default:
			question.Warning = d.checkGate(declared, d.DetenteGate(declared), "declare Détente", "detente-gate")
		}
		var ok bool
		if detente.Money[city], ok = d.chooseNumber(question, answer("money", city), 0, board.Spaces); !ok {
			return d.Step()
		}
	}
	return d.send(detente)
}
