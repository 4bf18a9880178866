package flow

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// line is spans that are set side by side. A word is a short line too, since a
// search may have marked only a part of it.
type line []Span

func (l line) width(zoom float32) (width float32) {
	for _, span := range l {
		width += span.width(zoom)
	}
	return width
}

func (l line) size() (size float32) {
	for _, span := range l {
		size = max(size, span.Size)
	}
	return size
}

func (l line) height() float32 {
	size := float64(l.size())
	return float32(math.Round(min(size*1.3, size*interHeight+1.5)))
}

// with returns a longer line, in which neighbours of one style are one span.
func (l line) with(spans ...Span) line {
	l = slices.Clone(l)
	for _, span := range spans {
		if last := len(l) - 1; last >= 0 && l[last].Style == span.Style {
			l[last].Text += span.Text
		} else {
			l = append(l, span)
		}
	}
	return l
}

// word is a run of text that is never broken across lines, with the space before it. A long compound is one
// word for each of its parts.
type word struct {
	space Span
	line
}

func words(spans []Span) []word {
	found := []word{{}}
	for _, span := range spans {
		for rest := span.Text; rest != ""; {
			end := strings.IndexFunc(rest, breaks)
			if end < 0 {
				end = len(rest)
			}
			last := &found[len(found)-1]
			if hyphen := strings.Index(rest[:end], "-"); hyphen >= shortestTail && end-hyphen > shortestTail {
				last.line = last.with(span.Span(rest[:hyphen+1]))
				found, rest = append(found, word{space: span.Span("")}), rest[hyphen+1:]
				continue
			}
			if end > 0 {
				last.line = last.with(span.Span(rest[:end]))
			}
			if end < len(rest) && len(last.line) > 0 {
				found = append(found, word{space: span.Span(" ")})
			}
			rest = strings.TrimLeftFunc(rest[end:], breaks)
		}
	}
	return slices.DeleteFunc(found, func(w word) bool { return len(w.line) == 0 })
}

func breaks(r rune) bool { return r != '\u00a0' && (unicode.IsSpace(r) || unicode.IsControl(r)) }

// wrap fills lines word by word, and reports whether it had to split a word.
func wrap(spans []Span, width float32) (lines []line, split bool) {
	var current line
	for _, word := range words(spans) {
		if len(current) > 0 {
			if longer := current.with(word.space).with(word.line...); longer.width(1) <= width {
				current = longer
				continue
			}
			lines = append(lines, current)
		}
		current = word.line
		if current.width(1) > width {
			pieces := splitWord(current, width)
			lines, current, split = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1], true
		}
	}
	return append(lines, current), split
}

// shortestTail is the fewest letters of a split word that go on its last line.
const shortestTail = 3

func splitWord(word line, width float32) []line {
	var letters []Span
	for _, span := range word {
		for _, r := range span.Text {
			letters = append(letters, span.Span(string(r)))
		}
	}
	var pieces []line
	for len(letters) > 0 {
		fit := 1
		for fit < len(letters) && line(nil).with(letters[:fit+1]...).width(1) <= width {
			fit++
		}
		if left := len(letters) - fit; left > 0 && left < shortestTail && len(letters) >= 2*shortestTail {
			fit = len(letters) - shortestTail
		}
		pieces, letters = append(pieces, line(nil).with(letters[:fit]...)), letters[fit:]
	}
	return pieces
}

// LongestWord returns the narrowest width at which no word is split.
func LongestWord(spans ...Span) (width float32) {
	for _, word := range words(spans) {
		width = max(width, word.width(1))
	}
	return width
}
