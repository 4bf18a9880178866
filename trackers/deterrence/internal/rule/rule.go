// Package rule names the entries of the rules reference that the tracker links to.
package rule

import "hotline/trackers/deterrence/internal/board"

// The entries, by their ids in rules/deterrence.md.
const (
	Advice           = "deterrence/advice"
	Attack           = "deterrence/attack"
	AttackGate       = "deterrence/attack-gate"
	AttackTiming     = "deterrence/attack-timing"
	Bag              = "deterrence/bag"
	Build            = "deterrence/build"
	Chances          = "deterrence/chances"
	CounterEspionage = "deterrence/counter-espionage"
	Counting         = "deterrence/counting"
	Deal             = "deterrence/deal"
	Deductions       = "deterrence/deductions"
	Defence          = "deterrence/defence"
	Detente          = "deterrence/detente"
	DetenteGate      = "deterrence/detente-gate"
	FirstPieces      = "deterrence/first-pieces"
	GameLength       = "deterrence/game-length"
	Help             = "deterrence/help"
	Hidden           = "deterrence/hidden"
	HoldBack         = "deterrence/hold-back"
	LastDraw         = "deterrence/last-draw"
	Neighbours       = "deterrence/neighbours"
	Redraw           = "deterrence/redraw"
	Result           = "deterrence/result"
	Retaliation      = "deterrence/retaliation"
	Cities           = "deterrence/cities"
	Ring             = "deterrence/ring"
	Sheet            = "deterrence/sheet"
	Spaces           = "deterrence/spaces"
	Spy              = "deterrence/spy"
	Target           = "deterrence/target"
	TargetsOfUSA     = "deterrence/targets-usa"
	TargetsOfUSSR    = "deterrence/targets-ussr"
	Treaty           = "deterrence/treaty"
	TreatyHole       = "deterrence/treaty-hole"
	TreatyLimit      = "deterrence/treaty-limit"
	Trial            = "deterrence/trial"
	Turn             = "deterrence/turn"
	Winning          = "deterrence/winning"
)

var centres = map[board.Centre]string{
	board.CommandCentre:   "deterrence/command-centre",
	board.AttackCentre:    "deterrence/attack-centre",
	board.DefenceCentre:   "deterrence/defence-centre",
	board.FinancialCentre: "deterrence/financial-centre",
}

// Centre returns the id of the entry on the special power of a city.
func Centre(city board.City) string { return centres[city.Centre()] }

// Piece returns the id of the entry on a kind of piece.
func Piece(piece board.Piece) string { return "deterrence/" + piece.ID() }

// Phase returns the id of the entry on what is done in a phase.
func Phase(phase board.Phase) string { return "deterrence/" + phase.ID() }
