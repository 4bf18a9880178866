// Package arsenal holds the figures printed on the cards.
package arsenal

import "slices"

// Warhead is a warhead card, by its size in megatons.
type Warhead int

// Doomsday is the warhead that can end the world.
const Doomsday Warhead = 100

// Warheads lists the warheads, smallest first.
var Warheads = []Warhead{10, 20, 50, Doomsday}

var baseLosses = map[Warhead]int{10: 2, 20: 5, 50: 10, Doomsday: 25}

// BaseLoss is the millions that the warhead kills before fallout.
func (w Warhead) BaseLoss() int { return baseLosses[w] }

// Carrier is a delivery system.
type Carrier struct {
	ID, Name string
	// Phrase is the carrier in a sentence.
	Phrase string
	// Payload is the megatons that it carries. A bomber's is shared among its drops.
	Payload Warhead
	// StoppedBy names the anti-missiles that shoot it down.
	StoppedBy string
}

// Bomber is the one carrier that attacks more than once, and has no booster.
var Bomber = Carrier{"bomber", "Bomber", "a bomber", 50, "B or S"}

// Carriers lists the delivery systems, smallest first.
var Carriers = []Carrier{
	{"polaris", "Polaris", "a Polaris", 10, "P, A, B or S"},
	{"atlas", "Atlas", "an Atlas", 20, "A, B or S"},
	Bomber,
	{"saturn", "Saturn", "a Saturn", 100, "S"},
}

// CarrierByID finds a carrier by its name in the record.
func CarrierByID(id string) (Carrier, bool) {
	i := slices.IndexFunc(Carriers, func(c Carrier) bool { return c.ID == id })
	if i < 0 {
		return Carrier{}, false
	}
	return Carriers[i], true
}

// The millions on each kind of card.
var (
	PopulationCards = []int{1, 2, 5, 10, 25}
	PropagandaCards = []int{5, 10, 25}
	SecretCards     = []int{2, 5, 10, 25}
)

// Deal is the number of population cards that each player gets, by the number
// of players. No deal is printed for seven or eight.
var Deal = map[int]int{2: 15, 3: 10, 4: 8, 5: 7, 6: 6}
