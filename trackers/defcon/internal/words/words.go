// Package words names Defcon's pieces and figures, for use alone or inside other messages.
package words

import (
	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/text"
)

var megapowers = map[trackers.Seat]text.Message{
	board.America:   text.New("America"),
	board.Eurasia:   text.New("Eurasia"),
	board.Estasia:   text.New("Estasia"),
	board.Africasia: text.New("Africasia"),
}

// Megapower is the name that the box prints for a seat.
func Megapower(seat trackers.Seat) text.Message { return megapowers[seat] }

// Initials are the two letters on a power's markers and on its line in a chart.
func Initials(p *text.Printer, seat trackers.Seat) string {
	letters := []rune(p.Print(Megapower(seat)))
	return string(letters[:min(len(letters), 2)])
}

// Names gives the display names of some seats.
func Names(names trackers.Names, seats []trackers.Seat) []string {
	each := make([]string, len(seats))
	for i, seat := range seats {
		each[i] = names.Of(seat)
	}
	return each
}

var ordinals = [...]text.Message{text.New("1st"), text.New("2nd"), text.New("3rd"), text.New("4th")}

// Ordinal is a rank from 1 to 4: "1st".
func Ordinal(place int) text.Message { return ordinals[place-1] }

var shortStates = [...]text.Message{
	text.New("Rogue"), text.New("Threat"), text.New("Watched"), text.New("Model"), text.New("Catalyst"),
}

// ShortState is a state's name in one word.
func ShortState(state board.State) text.Message { return shortStates[state] }

// Row names a place on the Reputation Index: "Watched State (lower level)".
func Row(row board.Row, options board.Options) text.Message {
	switch {
	case options.FiveStep:
		return row.State().Message()
	case row.Upper():
		return text.New("%v (upper level)", row.State())
	default:
		return text.New("%v (lower level)", row.State())
	}
}

// Territories is a count of territories.
func Territories(n int) text.Message { return text.Plural(n, "%d territory", "%d territories") }

// Capitals is a count of Capitals.
func Capitals(n int) text.Message { return text.Plural(n, "%d Capital", "%d Capitals") }

// Cards is a count of Action cards.
func Cards(n int) text.Message { return text.Plural(n, "%d card", "%d cards") }

// Balance is what remains of a budget, or how far it is overspent.
func Balance(gdp int) text.Message {
	if gdp < 0 {
		return text.New("%d GDP over", -gdp)
	}
	return text.New("%d GDP left", gdp)
}

// Surplus says that the markers add up to more than is in play. It is empty if they do not.
func Surplus(b *board.Board) text.Message {
	territories, capitals := b.Surplus()
	switch {
	case territories > 0:
		inPlay := board.StartingTerritories * len(b.Powers)
		return text.New(
			"The markers add up to %[1]d territories, but only %[2]d are in play.", inPlay+territories, inPlay,
		)
	case capitals > 0:
		return text.New(
			"The markers add up to %[1]d Capitals, but only %[2]d are in play.", len(b.Powers)+capitals, len(b.Powers),
		)
	}
	return text.Message{}
}

var phaseNames = map[board.Phase]text.Message{
	board.Preparation:    text.New("Preparation"),
	board.Investment:     text.New("Investment"),
	board.Conflict:       text.New("Conflict"),
	board.Reorganisation: text.New("Reorganisation"),
}

// Phase is a phase's name in the rulebook.
func Phase(phase board.Phase) text.Message { return phaseNames[phase] }

// Phases names all five phases of a round. The first, which sets the initiative, takes no entry.
func Phases(p *text.Printer) []string {
	names := []string{p.Sprintf("Initiative")}
	for _, phase := range board.Phases {
		names = append(names, p.Print(Phase(phase)))
	}
	return names
}

// Task tells a player what to do in a phase: "Ana: attack or pass".
func Task(phase board.Phase, name string) text.Message {
	switch phase {
	case board.Preparation:
		return text.New("%s: draw cards", name)
	case board.Investment:
		return text.New("%s: spend your GDP", name)
	case board.Conflict:
		return text.New("%s: attack or pass", name)
	default:
		return text.New("%s: move troops", name)
	}
}

// Finished marks a power that has ended its part in a phase.
func Finished(phase board.Phase) text.Message {
	if phase == board.Conflict {
		return text.New("passed")
	}
	return text.New("done")
}

var itemLabels = map[board.Item]text.Message{
	board.Troop:    text.New("Troop"),
	board.Missile:  text.New("Missile"),
	board.Nuke:     text.New("Nuke"),
	board.Fleet:    text.New("Fleet"),
	board.Sabotage: text.New("Sabotage"),
	board.Fort:     text.New("Fort"),
	board.Aid:      text.New("Aid"),
}

// Item is an item's name on a button.
func Item(item board.Item) text.Message { return itemLabels[item] }

// Basket lists a basket by kind: "3 troops, 1 nuke and 1 aid".
func Basket(basket board.Basket) text.Message {
	var kinds []text.Message
	for _, item := range board.Items {
		if n := basket.Count(item); n > 0 {
			kinds = append(kinds, Count(n, item))
		}
	}
	return text.And(kinds)
}

// Count is a number of one item: "3 troops".
func Count(n int, item board.Item) text.Message {
	switch item {
	case board.Troop:
		return text.Plural(n, "%d troop", "%d troops")
	case board.Missile:
		return text.Plural(n, "%d missile", "%d missiles")
	case board.Nuke:
		return text.Plural(n, "%d nuke", "%d nukes")
	case board.Fleet:
		return text.Plural(n, "%d fleet", "%d fleets")
	case board.Sabotage:
		return text.Plural(n, "%d sabotage", "%d sabotage")
	case board.Fort:
		return text.Plural(n, "%d fort", "%d forts")
	default:
		return text.Plural(n, "%d aid", "%d aid")
	}
}
