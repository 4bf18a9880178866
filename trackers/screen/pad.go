// Package screen is the vocabulary in which trackers describe what to show.
// The app and the page each draw it, and neither knows any game.
//
// All text is plain text. A field called Rule holds the id of an entry in the
// rules reference, which the front end offers a tap away.
package screen

import (
	"slices"
	"strings"
)

// Pad is one question, under the thumb.
type Pad struct {
	Prompt  string
	Hint    string
	Warning string
	Rule    string
	// Coaching tells a new player what to do with their hands, and then what to
	// tap. It stands above the prompt, unless the device has switched it off.
	Coaching string
	// Links are the less usual choices, in small type beside the prompt.
	Links []Button
	// Display is a number being typed, shown large.
	Display string
	// Secret keeps Display masked, and unspoken, until it is held.
	Secret bool
	Field  *Field
	// Bar shows how much of an amount, such as a budget, is used.
	Bar  *Meter
	Peek *Peek
	// Steppers stand above the rows, two side by side.
	Steppers []Stepper
	// Rows hold the choices. Each row is shared evenly; five fit a phone.
	Rows [][]Button
}

// Peek is a bar on a pad that opens upwards while it is held. At rest it shows only its Label.
type Peek struct {
	Label, Title string
	Lines        []string
	Picture      Picture
}

// Stepper is a count between a minus and a plus. The labels of its buttons are
// read aloud in place of the signs, so they say what is counted.
type Stepper struct {
	Label, Value string
	Note         string // a word or two after the value
	Tone         Tone   // of the value
	Minus, Plus  Button
}

// Field asks for a line of text. The answer is Prefix followed by that text.
type Field struct {
	Label, Value, Prefix, Submit string
	MaxLength                    int
}

// Button is anything with a label that can be tapped.
type Button struct {
	Label   string
	Symbol  string // the name of one of the symbols in assets
	Tone    Tone   // of the symbol, or of the label where there is none
	Preview string // the price before the act, in small type
	// Warning marks the button, and is spelled out before its move is sent.
	Warning string
	Rule    string // explains the warning
	Tap     Tap
	// Key presses the button from a keyboard: a letter, a number, or a browser's name for a key, such as "ArrowLeft".
	Key string

	Primary, Selected, Disabled bool
	// Switch marks a button that turns something on or off, and is drawn so.
	// It is on while it is Selected.
	Switch bool
	// Repeatable marks a key that players press twice in a row on purpose, such
	// as a digit. A quick second touch on any other answer is dropped as a slip.
	Repeatable bool
}

// KeyCap is the button's key as it is printed on the button. It is empty where the label tells the key already.
func (b Button) KeyCap() string {
	if len(b.Key) != 1 || b.Key < "a" {
		return ""
	}
	return strings.ToUpper(b.Key)
}

// Buttons lists the pad's choices, then the keys of its steppers, then its links.
func (p Pad) Buttons() []Button {
	buttons := slices.Concat(p.Rows...)
	for _, stepper := range p.Steppers {
		buttons = append(buttons, stepper.Minus, stepper.Plus)
	}
	return append(buttons, p.Links...)
}

// Accepts reports whether the pad offers an answer, and on which button.
func (p Pad) Accepts(answer string) (Button, bool) {
	for _, button := range p.Buttons() {
		if answer != "" && button.Tap.Answer == answer && !button.Disabled {
			return button, true
		}
	}
	return Button{}, p.Field != nil && strings.HasPrefix(answer, p.Field.Prefix)
}

// InRows splits buttons evenly into the fewest rows that have at most width buttons each.
func InRows(width int, buttons []Button) [][]Button {
	if len(buttons) == 0 {
		return nil
	}
	rows := (len(buttons) + width - 1) / width
	return slices.Collect(slices.Chunk(buttons, (len(buttons)+rows-1)/rows))
}
