// Package trackers says what a game is to Hotline. Each box is a package below
// it. A tracker is pure: it has no I/O, clock or dice, and knows no front end.
//
// This file has all that a game must provide. The few abilities that only some games
// have are in optional.go.
package trackers

import (
	"encoding/json"

	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Game is one box.
type Game interface {
	// Box describes the seats and the options.
	Box(*text.Printer) Box
	// Moves lists the kinds of move, each with the function that reads it.
	Moves() Moves
	// Spell returns the record's word for a printed one, such as "bomber" for "b-70", or else the word itself. The
	// printed word comes in lower case, with no accents and with hyphens for spaces. field is the move's field or the
	// option that holds the word, or "do" for the kind of move.
	Spell(field, word string) string
	// Follow returns the fields that an action takes from its parent, so that a correction of the parent changes the
	// action too. It reports false if the action cannot belong to that parent.
	Follow(action, parent Action) (map[string]any, bool)
	// Replay plays the entries from the start. It fails only on a bad Setup:
	// an entry that does not apply is stranded and has no effect.
	Replay(Setup, []Entry) (State, error)
	// Illustrate returns the blocks that go above a rule's text, or none. They may have taps made by screen.Try, which
	// call Illustrate again with their choice. choice is empty at first, and may be any text.
	Illustrate(p *text.Printer, rule, choice string) []screen.Block
}

// Action is a move that its game has read. It is never changed afterwards.
type Action interface {
	Secrecy() Secrecy
	// Describe returns the action's line in the log.
	Describe(Names) text.Message
	// ShortName names the action on the Undo button: "attack", "build". It is asked
	// only of public actions.
	ShortName() text.Message
}

// State is a replayed game. It is the same in every language. It and its views are safe
// for concurrent use.
type State interface {
	// Stranded says why an entry has no effect, or is nil. Whoever can see the entry can see the reason, so it must not
	// depend on another seat's secrets.
	Stranded(id string) error
	// Anchor says what an entry depends on. Like Stranded, it must not depend on another seat's secrets.
	Anchor(id string) Anchor
	// View is built from what the seat may know. The seat Nobody gets the public view.
	View(Seat, *text.Printer) View
}

// View is a game as one seat knows it, in one language.
type View interface {
	// Facts marshals to the JSON object of `replay --json`. It is always in English.
	Facts() any
	Status() Status
	// Turn says where play stands. It depends on public moves alone.
	Turn() Turn

	// Tabs lists the game's own tabs, at most two. Hotline adds the tabs for the log, the rules and the table.
	Tabs() []Tab
	// Blocks is the content of a tab, or of a page under one ("sheet/omsk").
	Blocks(page string) []screen.Block
	// Spread is the same page in two columns, for a wide screen. It brings in what other tabs have, and
	// takes the place of the Turn's strip of players.
	Spread(page string) (left, right []screen.Block)
	// Ask is the pad: the next question after a draft's answers, or the move.
	Ask(Draft) Step
	// Retrace gives the page and answers that would enter the action. It is
	// asked of the view from just before the action.
	Retrace(Action) Draft

	// Remark annotates an entry that this seat can see.
	Remark(id string) Remark
	// Section is the round or turn of an entry that this seat can see.
	Section(id string) Section

	// SetUp lists the steps that set the box up. The first gives the goal of the game.
	SetUp() []SetUpStep
	// Opening reports whether this seat has yet to begin playing. A guided table then
	// shows it the steps of the set-up.
	Opening() bool

	// Display draws the game on one of screen.Canvases. It leaves the canvas's Corner
	// empty, and has no text smaller than screen.DisplayText. Only the public view is asked.
	Display(screen.Canvas) screen.Picture
	// Moments lists what the latest public move brought about, in order. They
	// may differ with the view's seat, but follow from public facts alone.
	Moments() []screen.Moment

	// Ending returns false while the game goes on.
	Ending() (Ending, bool)
	// Chart shows the course of a game that has ended.
	Chart() screen.Picture
	Recap() Recap
}

// Secrecy says who may see an action.
type Secrecy int

const (
	// Public actions show in every view.
	Public Secrecy = iota
	// Private actions leave no trace outside their own seat's view.
	Private
	// Sealed actions are private, and so is the existence of a seat's first one. After that, the other seats are told
	// of each further one, and of each undo or amendment of one, but not of its contents.
	Sealed
)

// Entry is an action that stands, with undo and amend already resolved.
type Entry struct {
	ID     string
	Action Action
	// PastChanged is set if, after this entry was made, an earlier one was voided, restored, amended or inserted. Only
	// public entries and those of the same seat count. A number in the action, such as that of its round, may then be
	// out of date through nobody's mistake.
	PastChanged bool
	// Rolled is set if the host rolled the action's dice.
	Rolled bool
	// Disclosed is set for an entry that came with a seat's copy. It is that entry's value in Disclosures.Effects.
	Disclosed json.RawMessage
}

// ErrRepeat strands an entry that says again what an earlier one said, such as
// the end of the same round. The table accepts such a move and records nothing.
var ErrRepeat = text.Errorf("already recorded")

// The fields in which any game's move says what it depends on.
const (
	// Of names the public entry that a move belongs to.
	Of = "of"
	// Was holds the figures that a move replaced, such as the total before a recount.
	Was = "was"
)

// Anchor is what an entry depends on. The table records it with the move, so
// that a later correction cannot change what the entry means.
type Anchor struct {
	// With has the fields that record how the replay understood the entry. Adding them to its move changes nothing.
	With map[string]any
	// New has fields that are added only to a new move. A saved move that lacks them keeps its old meaning.
	New map[string]any
	// Precedes reports whether a new move goes in front of an action that its sender had not seen. It may be nil.
	Precedes func(Action) bool
	// AsOfCopy makes a new move count as if its sender had seen only the moves that came with the seat's copy. It is
	// for a game that goes on from such a copy.
	AsOfCopy bool
}

// Parent is the id of the entry that this one belongs to, or empty.
func (a Anchor) Parent() string {
	id, _ := a.With[Of].(string)
	return id
}
