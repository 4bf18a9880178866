package table

import (
	"encoding/json"
	"slices"

	"hotline/companion/internal/library"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
)

// Commands are sent like moves, but concern the table.
const (
	Sit      = "sit"            // takes a free "seat"
	Stand    = "stand"          // leaves a "seat"
	AskSeat  = "ask-seat"       // asks for a "seat" that is not free
	HandOver = "hand-over"      // grants the request with this "tag"
	Refuse   = "refuse"         // refuses or withdraws the request with this "tag"
	NextGame = "next-game"      // starts a game of a "box", with "seats", "names" and "options"
	Gather   = "lobby"          // takes a "step" towards a game that the table sets up together
	Rematch  = "rematch"        // starts the present game afresh, and may "swap" its two sides
	Retry    = trackers.DoRetry // starts a game against Hotline from the position "at" in this one
	Resume   = "resume"         // goes back to a "saved" game
	Prefer   = "prefer"         // sets this device's "preferences"
	Dismiss  = "dismiss"        // closes this device's notices of a refused request or a shelved game

	Identify     = trackers.DoIdentify // puts a "name", or nobody, in a "seat" of this game or a "saved" one
	RenamePerson = "rename-person"     // gives a "person" another "name"
	MergePerson  = "merge-person"      // merges a "person" into the person with this "name"
	ForgetPerson = "forget-person"     // takes a "person" out of every game
	DeleteGame   = "delete-game"       // hides a "saved" game
	RestoreGame  = "restore-game"      // brings a deleted "saved" game back
	EraseGame    = "erase-game"        // removes a deleted "saved" game for good

	SaveCard   = trackers.DoSaveCard // puts a card in the owner's "box"
	RemoveCard = "remove-card"       // takes the card of this "kind" and "name" out of it
)

// Command holds the fields of any command.
type Command struct {
	Seat    string          `json:"seat,omitempty"`
	Tag     string          `json:"tag,omitempty"`
	Saved   string          `json:"saved,omitempty"`
	Box     string          `json:"box,omitempty"`
	Seats   []trackers.Seat `json:"seats,omitempty"`
	Names   trackers.Names  `json:"names,omitempty"`
	Options Options         `json:"options,omitempty"`
	Swap    bool            `json:"swap,omitempty"`
	Person  string          `json:"person,omitempty"`
	Name    string          `json:"name,omitempty"`

	// These are for the lobby.
	Step   string        `json:"step,omitempty"`
	People []string      `json:"people,omitempty"`
	Side   trackers.Seat `json:"side,omitempty"`
	Count  int           `json:"count,omitempty"`

	// These describe a card, together with Name.
	Kind     string            `json:"kind,omitempty"`
	Words    string            `json:"words,omitempty"`
	Figures  map[string]int    `json:"figures,omitempty"`
	Choices  map[string]string `json:"choices,omitempty"`
	Replaces string            `json:"replaces,omitempty"`

	// Computer is the seat that Hotline plays in a new game, at a Level.
	Computer trackers.Seat `json:"computer,omitempty"`
	Level    string        `json:"level,omitempty"`
	At       string        `json:"at,omitempty"`

	Preferences pairing.Preferences `json:"preferences,omitzero"`
}

// Options are a game's options, by key.
type Options = map[string]json.RawMessage

// commands has the function for each command. A quick one only edits the state, under the table's
// lock. The others are errands.
var commands = map[string]struct {
	quick  func(*draft, Command) error
	errand func(errand) error
}{
	Sit:     {quick: (*draft).sit},
	Stand:   {quick: (*draft).stand},
	AskSeat: {quick: (*draft).askSeat},
	Refuse:  {quick: (*draft).refuseRequest},
	Prefer:  {quick: func(d *draft, c Command) error { d.Prefer(d.client.Device, c.Preferences); return nil }},
	Dismiss: {quick: func(d *draft, _ Command) error { d.closeNotices(); return nil }},

	HandOver:     {errand: errand.handOver},
	NextGame:     {errand: errand.nextGame},
	Gather:       {errand: errand.gather},
	Rematch:      {errand: errand.rematch},
	Retry:        {errand: errand.retry},
	Resume:       {errand: errand.resume},
	Identify:     {errand: errand.identify},
	RenamePerson: {errand: errand.renamePerson},
	MergePerson:  {errand: errand.mergePerson},
	ForgetPerson: {errand: errand.forgetPerson},
	DeleteGame:   {errand: errand.deleteGame},
	RestoreGame:  {errand: errand.restoreGame},
	EraseGame:    {errand: errand.eraseGame},
	SaveCard:     {errand: errand.saveCard},
	RemoveCard:   {errand: errand.removeCard},
}

// errand is a command that reads saved games before it changes the table. Errands run one at a
// time, so the game in play stays the same one throughout, although its moves go on.
type errand struct {
	Command
	client  Client
	request Request
	table   *Table
	library *library.Library
	// before is the state when the errand began.
	before *state
}

func (t *Table) runCommand(client Client, request Request) error {
	run, e := commands[request.Do], errand{client: client, request: request, table: t, library: t.library}
	if err := request.Decode(&e.Command); err != nil {
		return refusalOf(err)
	}
	if run.quick != nil {
		return e.change(func(d *draft) error { return run.quick(d, e.Command) })
	}
	return e.run(run.errand)
}

func (e errand) run(do func(errand) error) error {
	e.table.errand.Lock()
	defer e.table.errand.Unlock()
	if e.before = e.table.snapshot(); e.before.hasRun(e.client, e.request.ID) {
		return nil
	}
	if err := e.before.check(e.request); err != nil {
		return err
	}
	e.request.Revision = 0 // Moves that are made while it runs must not make it fail.
	if err := do(e); err != nil {
		return refusalOf(err)
	}
	return nil
}

const maxRecentCommands = 64

// change is Table.change for a command, which counts once however often it is sent.
func (e errand) change(edit func(*draft) error) error {
	return e.table.change(e.client, func(d *draft) error {
		if d.hasRun(e.client, e.request.ID) {
			return nil
		}
		if err := d.check(e.request); err != nil {
			return err
		}
		d.requests.Dismiss(e.client.Device)
		d.receipts = with(d.receipts, e.client.Device, receipt{})
		d.recentCommands = append(
			slices.Clone(d.recentCommands[max(0, len(d.recentCommands)+1-maxRecentCommands):]), e.id(),
		)
		return edit(d)
	})
}

func (e errand) id() seating.CommandID {
	return seating.CommandID{Device: e.client.Device, ID: e.request.ID}
}

// HasRun reports whether the table has carried out a command with this id for a device.
func (t *Table) HasRun(client Client, id string) bool { return t.snapshot().hasRun(client, id) }

// hasRun reports whether a command was carried out lately. One that started a
// game is saved with that game, so it is still known after a restart.
func (s *state) hasRun(client Client, id string) bool {
	command := seating.CommandID{Device: client.Device, ID: id}
	for _, seats := range s.Seatings {
		if seats.StartedBy == command {
			return id != ""
		}
	}
	return id != "" && slices.Contains(s.recentCommands, command)
}
