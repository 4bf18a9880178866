package scene

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hotline/trackers/screen"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

var leadingNumber = regexp.MustCompile(`^\+?(\d+)($|\pZ)`)

// withKeys gives a key to each button of a pad that has none. A label that starts with a number has that number. Any
// other button gets the first free letter of its label, and the minus of a stepper gets the capital of its plus.
func withKeys(pad screen.Pad) screen.Pad {
	if pad.Field != nil {
		return pad // The keyboard is for typing.
	}
	type claim struct {
		button *screen.Button
		label  string
	}
	var claims []claim
	offer := func(buttons []screen.Button) []screen.Button {
		buttons = slices.Clone(buttons)
		for i := range buttons {
			if !buttons[i].Tap.Back { // Backspace is its key.
				claims = append(claims, claim{&buttons[i], buttons[i].Label})
			}
		}
		return buttons
	}
	pad.Rows, pad.Steppers = slices.Clone(pad.Rows), slices.Clone(pad.Steppers)
	for i, row := range pad.Rows {
		pad.Rows[i] = offer(row)
	}
	for i, stepper := range pad.Steppers {
		claims = append(claims, claim{&pad.Steppers[i].Plus, stepper.Label})
	}
	pad.Links = offer(pad.Links)

	choices := []func(label string) []string{initialOf, lettersOf, anyLetter}
	// Where the buttons add up, "25" could as well mean 2 and then 5.
	if !slices.ContainsFunc(claims, func(c claim) bool { return c.button.Repeatable && longNumber(c.label) }) {
		choices = slices.Insert(choices, 0, numberOf)
	}
	taken := map[string]bool{}
	for _, wanted := range choices {
		for _, c := range claims {
			for _, key := range wanted(c.label) {
				if c.button.Key == "" && !taken[key] {
					c.button.Key, taken[key] = key, true
				}
			}
		}
	}
	for i, stepper := range pad.Steppers {
		pad.Steppers[i].Minus.Key = stepper.Plus.KeyCap()
	}
	return pad
}

func numberOf(label string) []string {
	if match := leadingNumber.FindStringSubmatch(label); match != nil {
		return match[1:2]
	}
	return nil
}

func longNumber(label string) bool {
	return slices.ContainsFunc(numberOf(label), func(number string) bool { return len(number) > 1 })
}

func initialOf(label string) []string {
	letters := lettersOf(label)
	return letters[:min(1, len(letters))]
}

// lettersOf returns a label's letters from a to z, with no accents.
func lettersOf(label string) []string {
	letters := strings.Split(norm.NFD.String(strings.ToLower(label)), "")
	return slices.DeleteFunc(letters, func(letter string) bool { return !strings.Contains(alphabet, letter) })
}

func anyLetter(string) []string { return strings.Split(alphabet, "") }

// HasLongNumber reports whether one of a pad's keys has several digits. A number that is typed there is whole only
// at Enter, or after TypingTime. keys.js has the same rule.
func HasLongNumber(pad screen.Pad) bool {
	return slices.ContainsFunc(pad.Buttons(), func(b screen.Button) bool { return longNumber(b.Key) })
}
