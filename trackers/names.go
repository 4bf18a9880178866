package trackers

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hotline/trackers/text"
)

// Names gives seats their display names, which are players' own text.
type Names map[Seat]string

// Of returns a seat's display name, or its id where it has none.
func (n Names) Of(seat Seat) string {
	if name := n[seat]; name != "" {
		return name
	}
	return string(seat)
}

// List names some seats, as in "Ana, Bo and Cy".
func (n Names) List(seats []Seat) text.Message {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = n.Of(seat)
	}
	return text.And(names)
}

// shortName is the length of the longest name that needs no short form.
const shortName = 14

// Short is a seat's name for wherever room is scarce, as in "Alexandria Mo.". It keeps more of the name
// if that sets it apart from the other seats, and otherwise gets a number.
func (n Names) Short(seat Seat) string {
	name := n.Of(seat)
	if length(name) <= shortName {
		return name
	}
	var others []string
	for other := range n {
		if other != seat {
			others = append(others, shortForms(n.Of(other))...)
		}
	}
	own := shortForms(name)
	if i := slices.IndexFunc(own, func(form string) bool { return !slices.Contains(others, form) }); i >= 0 {
		return own[i]
	}
	return own[0] + strconv.Itoa(1+slices.Index(slices.Sorted(maps.Keys(n)), seat))
}

// Shortening returns a printer that gives each of the names its Short form.
func (n Names) Shortening(p *text.Printer) *text.Printer {
	aliases := map[string]string{}
	for seat, name := range n {
		if short := n.Short(seat); short != name {
			aliases[name] = short
		}
	}
	return p.WithAliases(aliases)
}

// shortForms lists the ways to shorten a name, the best first. "Maria da Silva Montgomery" has "Maria Mo.",
// "Maria Mon.", "Maria Mont.", "Maria Silva" and "Maria Montgo.".
func shortForms(name string) []string {
	if length(name) <= shortName {
		return []string{name}
	}
	words := strings.Fields(name)
	if len(words) > 2 {
		middle := slices.DeleteFunc(slices.Clone(words[1:len(words)-1]), isParticle)
		words = slices.Concat(words[:1], middle, words[len(words)-1:])
	}
	whole, firstTwo := strings.Join(words, " "), strings.Join(words[:min(2, len(words))], " ")
	return []string{abridge(whole, 2), abridge(whole, 3), abridge(whole, 4), abridge(firstTwo, 2), abridge(whole, 6)}
}

// isParticle reports whether a word in the middle of a name is one like "de" or "van".
func isParticle(word string) bool {
	return length(word) <= 3 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) })
}

func length(s string) int { return utf8.RuneCountInString(s) }

// abridge keeps the last word of a long name, and as many of the first as fit. If even one does not, it keeps
// only so many letters of the last.
func abridge(name string, kept int) string {
	if length(name) <= shortName {
		return name
	}
	joint := " "
	if !strings.Contains(name, joint) {
		joint = "-"
	}
	words := strings.Split(name, joint)
	first, last := words[0]+joint, []rune(words[len(words)-1])
	if len(words) == 1 || words[0] == "" || len(last) == 0 || length(first) > shortName {
		return text.Shorten(name, shortName-2+kept)
	}
	for count := len(words) - 2; count > 0; count-- {
		if form := strings.Join(append(words[:count:count], string(last)), joint); length(form) <= shortName {
			return form
		}
	}
	if len(last) <= kept+1 {
		return first + string(last)
	}
	return first + string(last[:kept]) + "."
}
