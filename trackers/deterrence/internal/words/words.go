// Package words joins names and numbers into English.
package words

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
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Turns names turns by number, and only the first few of many.
func Turns(turns []int) string {
	const named = 4
	switch {
	case len(turns) == 1:
		return fmt.Sprint("turn ", turns[0])
	case len(turns) > named+1:
		return fmt.Sprintf("turns %s and %d more", list(turns[:named], ", "), len(turns)-named)
	default:
		return "turns " + And(turns)
	}
}

// Capital starts a phrase, whose first letter is ASCII, with a capital.
func Capital(phrase string) string {
	if phrase == "" {
		return ""
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:]
}

// Percent rounds a chance, but never into a certainty or an impossibility.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "under 1%"
	case chance > 0.99 && chance < 1:
		return "over 99%"
	default:
		return fmt.Sprintf("%.0f%%", 100*chance)
	}
}
