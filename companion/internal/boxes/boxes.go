// Package boxes lists the games that Hotline knows. A new box is added here.
package boxes

import (
	"fmt"
	"strings"

	"hotline/trackers"
	"hotline/trackers/defcon"
	"hotline/trackers/deterrence"
	"hotline/trackers/nuclearwar"
)

// All returns the games in the order of the shelf.
func All() []trackers.Game {
	return []trackers.Game{deterrence.New(), defcon.New(), nuclearwar.New()}
}

// Find returns the game with the given id, in any letter case.
func Find(id string) (trackers.Game, error) {
	var known []string
	for _, game := range All() {
		if strings.EqualFold(game.Box().ID, id) {
			return game, nil
		}
		known = append(known, game.Box().ID)
	}
	return nil, fmt.Errorf("unknown game %q: the games are %s", id, strings.Join(known, ", "))
}

// Title is the name on a game's box, or empty for an unknown id.
func Title(id string) string {
	game, err := Find(id)
	if err != nil {
		return ""
	}
	return game.Box().Title
}
