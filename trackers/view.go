package trackers

import "hotline/trackers/screen"

// Status is where a game stands, for the header and the list of saved games.
type Status struct {
	Text string // "turn 23 of 40"
	Flag string // a word or two that stands out: "at war"
	Tone screen.Tone
	Over bool
}

// Turn is where play stands. It is shown under the header of every page.
type Turn struct {
	// Phases are the short names of a round's phases, and Phase counts from 1 among them. Both are
	// zero where there is none to show.
	Phases []string
	Phase  int
	// Players is a strip of everyone at the table, for a game that wants one.
	Players []screen.Player
	// Mine is set while the table is waiting for the view's own seat.
	Mine bool
}

// Tab is one of a game's top pages.
type Tab struct{ Page, Label string }

// Remark is what a view adds to an entry's sentence in the log.
type Remark struct {
	Text    string // what came of it
	Rule    string
	Problem string // a contradiction that only this seat can see
	Tweaks  []Tweak
}

// Tweak amends a logged entry in one tap.
type Tweak struct {
	Label string
	On    bool
	With  map[string]any // the fields that the tap replaces
}

// Section is a round or a turn. The log has a divider wherever it changes.
type Section struct {
	Name string // "Round 2"
	// Ending is set if the entry ends its section. It is then a name for the entry, such as "end of round 2".
	Ending string
}

// SetUpStep is one thing to do with the box, on one screen.
type SetUpStep struct {
	Title  string
	Blocks []screen.Block
}

// Ending is how a game came out.
type Ending struct {
	// Winners is empty if nobody won.
	Winners []Seat
	// Title says who won, and Reason says why.
	Title, Reason string
	Scenery       screen.Scenery
	Tone          screen.Tone
	// Blocks stand under the result on a player's own screen.
	Blocks []screen.Block
	// Results says how each player did, the best first.
	Results []screen.Player
	// Way is the id of the kind of win, such as "attack", in a game that has more than one.
	// WayName is what players read.
	Way, WayName string
}

// Recap is what was worth remembering about a game, from what the view may know.
type Recap struct {
	TurningPoint string
	Awards       []Award
	// Blocks holds anything more, such as what a reveal has shown.
	Blocks []screen.Block
}

// Award singles a seat out.
type Award struct {
	Seat                  Seat
	Title, Reason, Symbol string
}
