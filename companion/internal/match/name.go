package match

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hotline/trackers"
)

// MaxName is the length of the longest name, in characters.
const MaxName = 40

// folded is a name with its letter case, and the way its accents were typed, ironed out.
func folded[Text ~string](text Text) string {
	return norm.NFC.String(strings.ToLower(strings.TrimSpace(string(text))))
}

func checkName(name string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return "", errors.New("a name cannot be empty")
	}
	if length := utf8.RuneCountInString(name); length > MaxName {
		return "", fmt.Errorf("a name is at most %d characters long, not %d", MaxName, length)
	}
	return name, nil
}

// defaultName is the name of a seat that has been given none.
func (m *Match) defaultName(seat trackers.Seat) string {
	for _, side := range m.box.Sides {
		if side.Seat == seat {
			return side.Name
		}
	}
	first, size := utf8.DecodeRuneInString(string(seat))
	if strings.ContainsFunc(string(seat), func(r rune) bool { return !unicode.IsLower(r) }) {
		return string(seat)
	}
	return string(unicode.ToTitle(first)) + string(seat[size:])
}

// Printable replaces the characters that would command a terminal, break a
// line or turn the text around them backwards.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
