package room

import (
	"net/url"
	"strconv"
	"strings"

	"hotline/trackers/screen"
)

// The first parts of the paths of Hotline's own pages. A tracker's tabs add theirs.
const (
	ShelfPage   = "shelf"
	LobbyPage   = "lobby"
	GadgetPage  = "gadget"
	HistoryPage = "history"
	BoxPage     = "box" // box
	RulesPage   = "rules"
	LogPage     = "log"
	TablePage   = "table"
	// SetUpPage shows how to set the box up, a step at a time.
	SetUpPage = "set-up"
	// CoverPage is the choice of seats. On the host it hides the open seat until one is picked again.
	CoverPage = "cover"
	// ActionPage is not a real page. Opening it runs an Action, which ends on another page.
	ActionPage = "do"
)

// The pages that other screens link to. The comments give the parts that follow in their paths.
const (
	SeatPage      = TablePage + "/seat" // seat
	WhoPage       = TablePage + "/who"  // seat
	RevealPage    = TablePage + "/reveal"
	RevealOwnPage = TablePage + "/reveal-own"
	// ExportPage gives the record of the game in play.
	ExportPage = TablePage + "/export"
	RecapPage  = HistoryPage + "/game" // id
)

// Action changes what a device shows, and tells the table nothing.
type Action string

// The actions. The comments give their arguments.
const (
	OpenSeat        Action = "seat" // seat
	OpenPublic      Action = "display"
	Correct         Action = "correct" // entry
	Insert          Action = "insert"  // entry
	Spin            Action = "spin"    // box
	LeaveSetUp      Action = "play"
	ShowEnding      Action = "ending"
	TogglePeek      Action = "peek"
	ShowLanguages   Action = "languages"
	EnterTelevision Action = "television"
	LeaveTelevision Action = "leave-television"
	ToggleControls  Action = "controls"
	// Lock is for a device that has been put down. If several seats share it, it is covered.
	Lock Action = "lock"
)

// The commands that the host's own front end carries out. No phone is offered one.
const (
	Invite = "invite"
	// Admit opens the table to phones as Invite does, but stays on the page.
	Admit  = "admit"
	Import = "import"
	// Backup is offered only at a solo table, which has no data folder to copy.
	Backup = "backup"
	// OpenTelevision shows the television in a window of its own.
	OpenTelevision = "television"
)

// Path adds parts to a page's path. They may be ids or players' text.
func Path(page string, parts ...string) string {
	for _, part := range parts {
		page += "/" + url.PathEscape(part)
	}
	return page
}

// Parts undoes Path. A part that is absent or malformed is empty, and so leads nowhere.
func Parts(path string) (parts [4]string) {
	for i, part := range strings.SplitN(path, "/", len(parts)) {
		parts[i], _ = url.PathUnescape(part)
	}
	return parts
}

// Top is the first part of a path.
func Top(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return top
}

// ParentOf is a path without its last part.
func ParentOf(path string) string { return path[:max(0, strings.LastIndex(path, "/"))] }

// Number is 0 for a part of a path that is not a number.
func Number(part string) int {
	n, _ := strconv.Atoi(part)
	return n
}

// Open is the tap that goes to a page.
func Open(page string, parts ...string) screen.Tap { return screen.Open(Path(page, parts...)) }

// Do is the tap that runs an action.
func Do(action Action, arguments ...string) screen.Tap {
	return Open(Path(ActionPage, string(action)), arguments...)
}
