package apptest

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"hotline/companion/internal/app/flow"
)

const (
	smallestTarget = 44
	rounding       = 1
	// longestWord is longer than any word of ours. Only a player’s name can be longer.
	longestWord = 20
)

// Flaws lists what is wrong with the layout: targets too small for a thumb,
// text that runs off its sheet or over other text, and words that are cut.
func (s *Screen) Flaws() []string {
	var flaws []string
	for _, sheet := range All[*flow.Sheet](s) {
		flaws = append(flaws, cutWords(children(sheet))...)
		var texts []*canvas.Text
		for _, object := range children(sheet) {
			switch o := object.(type) {
			case *flow.Target:
				if min(o.Size().Width, o.Size().Height) < smallestTarget {
					flaws = append(flaws, fmt.Sprintf("the target %q is only %v", o.Label, o.Size()))
				}
			case *canvas.Text:
				if !inside(o, sheet.Size()) {
					flaws = append(flaws, fmt.Sprintf("%q is clipped", o.Text))
				}
				if i := slices.IndexFunc(texts, func(other *canvas.Text) bool { return overlap(o, other) }); i >= 0 {
					flaws = append(flaws, fmt.Sprintf("%q runs over %q", o.Text, texts[i].Text))
				}
				texts = append(texts, o)
			}
		}
	}
	return flaws
}

// cutWords lists the words that are not drawn whole. On a sheet, the pieces of each paragraph follow its description.
func cutWords(objects []fyne.CanvasObject) (flaws []string) {
	type paragraph struct{ meant, drawn string }
	var paragraphs []paragraph
	var last *canvas.Text
	for _, object := range objects {
		if piece, ok := object.(*canvas.Text); ok && paragraphs != nil {
			p := &paragraphs[len(paragraphs)-1]
			if last != nil && piece.Position().Y > last.Position().Y+last.TextSize/2 {
				p.drawn += " "
			}
			p.drawn, last = p.drawn+piece.Text, piece
		} else if described, ok := object.(fyne.Accessible); ok {
			paragraphs, last = append(paragraphs, paragraph{meant: described.AccessibilityLabel()}), nil
		}
	}
	parts := func(r rune) bool { return !unicode.Is(unicode.Latin, r) } // Our own words are in no other script.
	for _, p := range paragraphs {
		drawn := strings.FieldsFunc(p.drawn, parts)
		for _, word := range strings.FieldsFunc(p.meant, parts) {
			split := false
			for i := 1; i < len(drawn) && !slices.Contains(drawn, word); i++ {
				split = split || strings.HasPrefix(word, drawn[i-1]+drawn[i])
			}
			shortName := strings.Contains(p.meant, word+"…")
			if split && !shortName && utf8.RuneCountInString(word) <= longestWord {
				flaws = append(flaws, fmt.Sprintf("%q is cut in %q", word, p.drawn))
			}
		}
		if strings.Count(p.drawn, "…") > strings.Count(p.meant, "…") {
			flaws = append(flaws, fmt.Sprintf("%q is cut short", p.drawn))
		}
	}
	return flaws
}

// Scrolls reports whether anything is out of sight until it is scrolled to.
func (s *Screen) Scrolls() bool {
	return slices.ContainsFunc(All[*container.Scroll](s), func(scroll *container.Scroll) bool {
		return scroll.Content.MinSize().Height > scroll.Size().Height+rounding
	})
}

func inside(text *canvas.Text, room fyne.Size) bool {
	from, to := text.Position(), text.Position().Add(text.MinSize())
	return min(from.X, from.Y) >= -rounding && to.X <= room.Width+rounding && to.Y <= room.Height+rounding
}

// overlap reports whether two texts overlap. It ignores the blank space above and below their letters.
func overlap(a, b *canvas.Text) bool {
	from := fyne.NewPos(max(a.Position().X, b.Position().X), max(a.Position().Y, b.Position().Y))
	endA, endB := a.Position().Add(a.MinSize()), b.Position().Add(b.MinSize())
	return min(endA.X, endB.X)-from.X > 2*rounding && min(endA.Y, endB.Y)-from.Y > (a.TextSize+b.TextSize)/5
}
