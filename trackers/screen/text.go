package screen

import (
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hotline/trackers/text"
)

// letterWidths has Inter's widths from the space to the tilde, in hundredths of an em.
var letterWidths = [...]float64{
	28, 28, 40, 63, 64, 81, 64, 22, 36, 36, 50, 66, 28, 46, 28, 36, 63, 46, 61, 64, 64, 61, 62, 57, 62, 62, 28, 28,
	66, 66, 66, 51, 94, 68, 65, 73, 72, 60, 59, 74, 74, 26, 54, 65, 56, 89, 75, 76, 64, 76, 64, 64, 64, 74, 68, 95,
	64, 67, 63, 36, 36, 36, 47, 45, 50, 56, 62, 56, 62, 58, 36, 61, 59, 24, 24, 54, 24, 87, 59, 60, 61, 61, 37, 52,
	36, 58, 56, 81, 54, 56, 54, 36, 33, 36, 66,
}

// Width is how wide the label's text is in Hotline's typeface. For scripts other than Latin it is an estimate.
func (l Label) Width() float64 {
	width := 0.0
	for _, r := range norm.NFD.String(l.Text) {
		switch {
		case r >= ' ' && r <= '~':
			width += letterWidths[r-' ']
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case strings.ContainsRune("’·\u00a0\u202f", r):
			width += letterWidths[0]
		case r >= '←' || r == '…' || r == '—':
			width += 95
		default:
			width += 64
		}
	}
	if l.Bold {
		width *= 1.04
	}
	return width * l.Size / 100
}

// mostNarrowing is how much wider than its Room a label may be. A front end measures the text in the
// typeface that it has, and narrows it to fit.
const mostNarrowing = 1.3

// Fit returns the label made to fit the width room. The text shrinks, but not below the size smallest, and is
// then left for the front end to narrow. Only what would be illegible even so is cut off.
func (l Label) Fit(room, smallest float64) Label {
	l.Room = room
	if width := l.Width(); width > room {
		l.Size = min(l.Size, max(smallest, math.Floor(l.Size*room/width)))
	}
	whole := l.Text
	for most := len([]rune(whole)) - 1; l.Width() > room*mostNarrowing && most > 1; most-- {
		l.Text, l.Cut = text.Shorten(whole, most), true
	}
	return l
}

// LineHeight is the distance between the lines of a wrapped label, as a multiple of its size.
const LineHeight = 1.3

// Wrap breaks the label into lines no wider than room, from its Y downwards. It makes no more than most lines, and
// the last takes the rest of the text.
func (l Label) Wrap(room float64, most int) []Label {
	var lines []Label
	line := l
	line.Text = ""
	for _, word := range strings.Split(l.Text, " ") {
		longer := line
		longer.Text = strings.TrimPrefix(line.Text+" "+word, " ")
		if longer.Width() > room && line.Text != "" && len(lines) < most-1 {
			lines = append(lines, line.Fit(room, l.Size))
			longer.Text, longer.Y = word, line.Y+l.Size*LineHeight
		}
		line = longer
	}
	return append(lines, line.Fit(room, l.Size))
}

// Paragraphs wraps labels one under another, in a box whose middle is at the height y. If they
// are too tall for it or a word is too wide, they all shrink, but not below the size smallest. Empty ones are left out.
func Paragraphs(width, y, height, smallest float64, labels ...Label) []Label {
	const shrinking, spacing, unlimited = 0.94, 0.25, 99
	for scale := 1.0; ; scale *= shrinking {
		var lines []Label
		used, fits, least := 0.0, true, true
		for _, label := range labels {
			if label.Text == "" {
				continue
			}
			label.Size = max(smallest, math.Floor(label.Size*scale))
			label.Y, least = used+label.Size*LineHeight/2, least && label.Size == smallest
			for _, line := range label.Wrap(width, unlimited) {
				lines, used = append(lines, line), used+label.Size*LineHeight
				fits = fits && (line.Width() <= width || label.Size == smallest)
			}
			used += spacing * smallest
		}
		if fits && used <= height || least {
			for i := range lines {
				lines[i].Y += y - used/2
			}
			return lines
		}
	}
}
