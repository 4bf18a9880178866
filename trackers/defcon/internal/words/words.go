// Package words puts Defcon's figures into English.
package words

import (
	"fmt"
	"strings"

	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/internal/english"
)

// Ordinal is a rank among four: "1st".
func Ordinal(place int) string { return [...]string{"1st", "2nd", "3rd", "4th"}[place-1] }

// Place is a rank that may be shared: "1st", "tied 1st".
func Place(place int, shared bool) string {
	if shared {
		return "tied " + Ordinal(place)
	}
	return Ordinal(place)
}

// ShortState is a state's name in one word.
func ShortState(state board.State) string {
	word, _, _ := strings.Cut(state.String(), " ")
	return word
}

// Row names a place on the Reputation Index: "lower Watched State".
func Row(row board.Row, options board.Options) string {
	switch {
	case options.FiveStep:
		return row.State().String()
	case row.Upper():
		return "upper " + row.State().String()
	default:
		return "lower " + row.State().String()
	}
}

// Basket lists a basket by kind: "3 troops, 1 nuke and 1 aid".
func Basket(basket board.Basket) string {
	var kinds []string
	for _, item := range board.Items {
		switch n := basket.Count(item); {
		case n == 0:
		case item == board.Aid || item == "sabotage":
			kinds = append(kinds, fmt.Sprintf("%d %s", n, item))
		default:
			kinds = append(kinds, english.Count(n, string(item)))
		}
	}
	return english.And(kinds)
}
