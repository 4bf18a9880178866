// Package scene decides what a device shows and what each tap does. The app and
// the page only draw its frames and hand back taps, so they cannot disagree.
//
// This package routes a draft to its page, puts the page in a frame, and carries out
// touches. The pages themselves are in the packages below it, one for each tab.
package scene

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strconv"
	"time"

	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Frame is one whole screen, from top to bottom.
type Frame struct {
	Title, Subtitle string
	Flag            string // a word or two after the subtitle: "at war"
	Tone            screen.Tone
	// Back goes up a page. It is zero on a top page.
	Back screen.Tap
	// Previous is what the Back of the browser or the system does. It is zero
	// where that leaves Hotline.
	Previous screen.Tap
	// Actions are the buttons at the end of the header. One that has a Symbol may be shown without its label.
	Actions []screen.Button
	// Language opens the choice of languages. It stands before the Actions, as its Symbol alone.
	// It has no Tap where the header has no room for it.
	Language screen.Button
	// Turn stands under the header.
	Turn trackers.Turn
	// Search is a text box above the Aside, or else above the Blocks. Each keystroke in it sends a tap with a Query.
	Search *Search
	Blocks []screen.Block
	// Aside is a second column. Only a wide screen gets one.
	Aside []screen.Block
	Pad   *screen.Pad
	// Desk is set for a game's own page on a wide screen. Its pad shows its keys. It runs under both columns, or with
	// PadBeside has a third. Any other pad stands under the last column.
	Desk, PadBeside bool
	Tabs            []screen.Button

	// Television, if it is set, is the main part of the screen.
	Television *Television
	// Moments are what the latest public move brought about. Aspect is the width of their screen over its height.
	Moments []screen.Moment
	Aspect  float64
	// Lead, if it is set, is the frame to show while this one's cues are played.
	Lead *Frame

	// Game is the id of the game on the table.
	Game string
	// Place identifies the page. When it changes, a front end scrolls to the top and does not spin the needle.
	Place string
	// Question changes when a touch on the same spot could enter something else.
	Question string
	// Seen names the last public move.
	Seen string
	News News
	// Undo and Redo are for shortcuts. They are zero with nothing to do.
	Undo, Redo screen.Tap
	// UndoText and RedoText say in full what those taps do, for assistive
	// technology and menus. The buttons in Actions have a short name as Preview.
	UndoText, RedoText string
	// Recorded says what came of the last move that this device sent.
	Recorded Recorded
	// Playing is set while the game on the screen is not over.
	Playing bool
	// Sound is set if the device has switched sound and vibration on.
	Sound bool
	// Private is set while the device is open on a seat that may have secrets.
	Private bool
	// Guest is set for a seat whose game is kept on another device.
	Guest bool
	// Printer has the frame's language, for the words that a front end adds.
	Printer *text.Printer `json:"-"`
}

// Search is the state of the rules' search box.
type Search struct{ Label, Query string }

// News is the latest public event, to be announced when its Key changes.
type News struct {
	Key  string `json:"key"`
	Text string `json:"text"`
	// Urgent news, such as a correction, is shown as well as spoken.
	Urgent bool `json:"urgent"`
}

// Recorded confirms a move in one line, which never holds a secret. Its Key
// changes with each accepted move. It is zero when there is nothing to confirm.
type Recorded struct {
	Key, Text string
	// InSight is set if the page shows what the move has changed. The line would only cover that, so
	// a front end leaves it out unless the move was held up.
	InSight bool
}

// MaxQuery is the length of the longest search, in characters.
const MaxQuery = 200

// IdleTime is how long a television keeps its controls in sight after a tap.
const IdleTime = 20 * time.Second

// Television is a picture that fills the screen. The rest of its frame is a
// panel beside it, which is in sight only while Controls is set.
type Television struct {
	Picture  screen.Picture
	Controls bool
	// Toggle is the tap that shows or hides the controls. A front end sends it for a touch on the picture or a key, and
	// when the controls have been in sight for IdleTime with no tap.
	Toggle screen.Tap
}

// Controls lists everything that can be tapped on a frame, the pad first.
// Disabled buttons are among them.
func (f Frame) Controls() []screen.Button {
	var controls []screen.Button
	if f.Pad != nil {
		controls = f.Pad.Buttons()
	}
	for _, block := range slices.Concat(f.Blocks, f.Aside) {
		controls = append(controls, screen.Controls(block)...)
	}
	controls = slices.Concat(controls, f.Actions, f.Tabs)
	return slices.DeleteFunc(controls, func(b screen.Button) bool { return b.Tap.IsZero() })
}

// Describe says in full what a button of the header does, if its label does not.
func (f Frame) Describe(action screen.Button) string {
	switch {
	case reflect.DeepEqual(action.Tap, f.Undo):
		return f.UndoText
	case reflect.DeepEqual(action.Tap, f.Redo):
		return f.RedoText
	}
	return ""
}

// questionKey is a digest of what the frame asks, and of every control that
// can enter something. It is made of what the device is shown, so it tells no secret.
func (f Frame) questionKey() string {
	digest := fnv.New64a()
	fmt.Fprintln(digest, f.Place)
	if f.Pad != nil {
		fmt.Fprintln(digest, f.Pad.Prompt, f.Pad.Hint, f.Pad.Warning)
		// A ready-made move is left out here, so that one player taking a seat
		// does not change the question for the others.
		for _, button := range f.Pad.Buttons() {
			fmt.Fprintln(digest, button.Label, button.Tap.Answer)
		}
	}
	f.Pad = nil
	for _, control := range f.Controls() {
		// The people on offer change as others say who they are.
		if tap := control.Tap; Enters(tap) && !room.Sends(tap, table.Identify, table.Gather) {
			fmt.Fprintln(digest, tap.Answer, tap.Send, tap.Page, tap.Start)
		}
	}
	return strconv.FormatUint(digest.Sum64(), 36)
}

// KeepsAwake reports whether the screen should stay on. A television does between games too.
func (f Frame) KeepsAwake() bool { return f.Playing || f.Television != nil }
