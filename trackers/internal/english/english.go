// Package english joins names and numbers into phrases, for every game.
package english

import (
	"fmt"
	"strings"
)

// And lists items as "a, b and c".
func And[T any](items []T) string { return list(items, " and ") }

// Or lists items as "a, b or c".
func Or[T any](items []T) string { return list(items, " or ") }

func list[T any](items []T, last string) string {
	var text strings.Builder
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			text.WriteString(last)
		case i > 0:
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}

// Count is a number with its noun: "1 treaty", "2 treaties".
func Count(n int, noun string) string {
	switch stem, endsInY := strings.CutSuffix(noun, "y"); {
	case n == 1:
	case endsInY:
		noun = stem + "ies"
	default:
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Signed is a change with its sign: "+4", "−4".
func Signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Capitalised starts one of our own phrases, never a player's, with a capital.
func Capitalised(phrase string) string {
	if phrase == "" {
		return ""
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}

// Shortened keeps a name to so many letters, the last an ellipsis if it was cut.
func Shortened(name string, most int) string {
	if letters := []rune(name); len(letters) > most {
		return strings.TrimSpace(string(letters[:most-1])) + "…"
	}
	return name
}
