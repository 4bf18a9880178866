package board

import "hotline/trackers/text"

// City is a place on the ring. The zero City is none.
type City int8

// The cities, in order round the pole.
const (
	SanDiego City = iota + 1
	Omaha
	Washington
	London
	Warsaw
	Moscow
	Omsk
	Vladivostok
)

// Cities lists the ring.
var Cities = [...]City{SanDiego, Omaha, Washington, London, Warsaw, Moscow, Omsk, Vladivostok}

// PerCity holds a value for each city.
type PerCity[T any] [Vladivostok + 1]T

// Spaces is how many pieces a city holds.
const Spaces = 10

// Centre is a city's special power.
type Centre int

// Each side has one centre of each kind.
const (
	DefenceCentre Centre = iota + 1
	AttackCentre
	CommandCentre
	FinancialCentre
)

var centreWords = map[Centre]struct{ short, full text.Message }{
	DefenceCentre:   {text.New("Defence"), text.New("Defence Centre")},
	AttackCentre:    {text.New("Attack"), text.New("Attack Centre")},
	CommandCentre:   {text.New("Command"), text.New("Command Centre")},
	FinancialCentre: {text.New("Financial"), text.New("Financial Centre")},
}

// Message is the centre's name: "Attack Centre".
func (c Centre) Message() text.Message { return centreWords[c].full }

// ShortName is the centre's name for a narrow column: "Attack".
func (c Centre) ShortName() text.Message { return centreWords[c].short }

const forward, backward = 1, -1

var cityFacts = PerCity[struct {
	id     string
	name   text.Message
	centre Centre
	arrow  int
}]{
	{id: "nowhere", name: text.New("nowhere")},
	SanDiego:    {"san-diego", text.New("San Diego"), DefenceCentre, backward},
	Omaha:       {"omaha", text.New("Omaha"), AttackCentre, backward},
	Washington:  {"washington", text.New("Washington"), CommandCentre, forward},
	London:      {"london", text.New("London"), FinancialCentre, forward},
	Warsaw:      {"warsaw", text.New("Warsaw"), FinancialCentre, backward},
	Moscow:      {"moscow", text.New("Moscow"), CommandCentre, backward},
	Omsk:        {"omsk", text.New("Omsk"), AttackCentre, forward},
	Vladivostok: {"vladivostok", text.New("Vladivostok"), DefenceCentre, forward},
}

// Printed holds the two first pieces that the rulebook names. The other six
// are only on the board.
var Printed = PerCity[Piece]{SanDiego: Range, Washington: Money}

// Message is the city's name.
func (c City) Message() text.Message { return cityFacts[c].name }

func (c City) String() string { return c.Message().String() }

// ID is the city's word in the record.
func (c City) ID() string { return cityFacts[c].id }

// Centre is the city's special power.
func (c City) Centre() Centre { return cityFacts[c].centre }

// Arrow is 1 for a city that fires forward round the ring, which is eastward, and -1 for one that fires back.
func (c City) Arrow() int { return cityFacts[c].arrow }

// Side is the city's owner.
func (c City) Side() Side {
	if c <= London {
		return USA
	}
	return USSR
}

// Target is the enemy city that so many Ranges point at, or none.
func (c City) Target(ranges int) City { return targets[c][uint(ranges)%uint(len(Cities))] }

// targets is worked out once, since a playout asks for thousands.
var targets = func() (targets PerCity[[len(Cities)]City]) {
	const ring = len(Cities)
	for i, city := range Cities {
		for ranges := range ring {
			if target := Cities[(i+ring+city.Arrow()*ranges)%ring]; target.Side() != city.Side() {
				targets[city][ranges] = target
			}
		}
	}
	return targets
}()

// Borders reports whether two cities of one side are next to each other.
func (c City) Borders(other City) bool {
	return (c == other+1 || c == other-1) && c.Side() == other.Side()
}

// MarshalText writes the city's ID.
func (c City) MarshalText() ([]byte, error) { return []byte(c.ID()), nil }

// UnmarshalText reads a city's ID.
func (c *City) UnmarshalText(id []byte) error {
	var ids []string
	if *c, ids = byID(Cities[:], string(id)); *c == 0 {
		return text.Errorf("%[1]q is not a city: use %[2]v", string(id), text.Or(ids))
	}
	return nil
}
