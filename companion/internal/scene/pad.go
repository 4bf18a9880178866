package scene

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hotline/trackers/screen"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

var longNumber = regexp.MustCompile(`^\W?\d\d`)

// withKeys gives a key to each button of a pad that has none. A digit is its own key, unless the pad has longer numbers
// too: typing "25" must not press "5". Any other button gets the first free letter of its label, and the minus of a
// stepper gets the capital of its plus.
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

	taken := map[rune]bool{}
	if slices.ContainsFunc(claims, func(c claim) bool { return longNumber.MatchString(c.label) }) {
		for _, digit := range "0123456789" {
			taken[digit] = true
		}
	}
	for _, wanted := range []func(label string) string{digitOf, initialOf, lettersOf, func(string) string { return alphabet }} {
		for _, c := range claims {
			for _, key := range wanted(c.label) {
				if c.button.Key == "" && !taken[key] {
					c.button.Key, taken[key] = string(key), true
				}
			}
		}
	}
	for i, stepper := range pad.Steppers {
		pad.Steppers[i].Minus.Key = stepper.Plus.KeyCap()
	}
	return pad
}

func digitOf(label string) string {
	if digit := strings.TrimPrefix(label, "+"); len(digit) == 1 && digit >= "0" && digit <= "9" {
		return digit
	}
	return ""
}

func initialOf(label string) string {
	letters := lettersOf(label)
	return letters[:min(1, len(letters))]
}

// lettersOf returns a label's letters from a to z, with no accents.
func lettersOf(label string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(alphabet, r) {
			return r
		}
		return -1
	}, norm.NFD.String(strings.ToLower(label)))
}

// upright sets a pad out for a tall, narrow column. Long rows are split, and links become buttons, if that leaves it
// short enough to fit.
func upright(pad screen.Pad) screen.Pad {
	const perRow, mostRows = 3, 7
	var rows [][]screen.Button
	for _, row := range pad.Rows {
		if !slices.ContainsFunc(row, func(b screen.Button) bool { return len(b.Label) > len("+25") }) {
			rows = append(rows, row) // A keypad keeps its shape.
		} else {
			rows = append(rows, screen.InRows(perRow, row)...)
		}
	}
	var back, links []screen.Button
	for _, link := range pad.Links {
		if link.Tap.Back {
			back = append(back, link)
		} else {
			link.Tone = cmp.Or(link.Tone, screen.Accent)
			links = append(links, link)
		}
	}
	if rows = append(rows, screen.InRows(perRow, links)...); len(rows)+len(pad.Steppers)/2 <= mostRows {
		pad.Rows, pad.Links = rows, back
	}
	return pad
}
