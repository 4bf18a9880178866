package flow

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hotline/companion/internal/app/look"
	"hotline/companion/internal/scene/direction"
	"hotline/trackers/screen"
)

// Style is how words look.
type Style struct {
	Size                 float32
	Tone                 screen.Tone
	Bold, Struck, Marked bool
}

// Span is words in one style.
type Span struct {
	Text string
	Style
}

// Setting is how words are set in lines.
type Setting struct {
	Align Alignment
	// Lines, when set, makes the type shrink a little rather than run to more
	// lines or split a word. Nothing is ever left out.
	Lines int
}

// In returns the style in a tone, unless the tone is zero.
func (st Style) In(tone screen.Tone) Style {
	if tone != "" {
		st.Tone = tone
	}
	return st
}

// Span returns words in the style.
func (st Style) Span(text string) Span { return Span{text, st} }

// Text is a paragraph in the style.
func (st Style) Text(text string) Box { return Setting{}.Text(st.Span(text)) }

// Text is a paragraph, in the middle of its room's height. It is nil without words.
func (set Setting) Text(spans ...Span) Box {
	if !slices.ContainsFunc(spans, func(span Span) bool { return strings.TrimSpace(span.Text) != "" }) {
		return nil
	}
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Text = direction.Isolate(spans[i].Text)
	}
	return &paragraph{Setting: set, spans: spans}
}

type paragraph struct {
	Setting
	spans []Span
	set   map[float32][]line // by width
}

func (p *paragraph) lines(width float32) []line {
	if p.set == nil {
		p.set = map[float32][]line{}
	}
	if _, done := p.set[width]; !done {
		p.set[width] = p.typeset(p.spans, width+slack)
	}
	return p.set[width]
}

func (p *paragraph) Measure(width float32) (size fyne.Size) {
	for _, line := range p.lines(width) {
		size = fyne.NewSize(max(size.Width, line.width(1)), size.Height+line.height())
	}
	return size
}

func (p *paragraph) Draw(s *Sheet, at Rect) {
	s.describeText(p.spans, at)
	y := at.Y + (at.H-p.Measure(at.W).Height)/2
	for _, line := range p.lines(at.W) {
		x := at.X + (at.W-line.width(s.zoom))*float32(p.Align)
		baseline := y + (line.height()-line.size()*interHeight)/2 + line.size()*interAscent
		for _, span := range line {
			span.draw(s, x, baseline)
			x += span.width(s.zoom)
		}
		y += line.height()
	}
}

// Inter's proportions, as multiples of the type's size.
const (
	interAscent = 0.969
	interHeight = 1.21
)

type textKey struct {
	text   string
	size   float32
	bold   bool
	colour color.NRGBA
}

func (span Span) draw(s *Sheet, x, baseline float32) {
	size := span.points(s.zoom) / s.zoom
	// Fyne rounds the ascent up, which would leave the words low beside a symbol.
	ascent := float32(math.Ceil(float64(span.points(s.zoom)*interAscent))) / s.zoom
	at := Rect{x, baseline - ascent, span.width(s.zoom), size * interHeight}
	if span.Marked {
		Panel{Fill: look.Action, Opacity: 0.3, Radius: 3}.Draw(s, at.Inset(-1, 0))
	}
	key := textKey{span.Text, span.points(s.zoom), span.Bold, s.colour(span.Tone)}
	s.place(reuse(s, key, func() *canvas.Text {
		return &canvas.Text{
			Text: key.text, TextSize: key.size, TextStyle: fyne.TextStyle{Bold: key.bold}, Color: key.colour,
		}
	}), at)
	if span.Struck {
		Panel{Fill: screen.Muted}.Draw(s, Rect{at.X, baseline - size*0.32, at.W, 1})
	}
}

// points is the size at a zoom. Fyne spaces letters evenly only at whole sizes.
func (st Style) points(zoom float32) float32 {
	return max(1, float32(math.Floor(float64(st.Size*zoom)+0.01)))
}

func (span Span) width(zoom float32) float32 {
	return fyne.MeasureText(span.Text, span.points(zoom), fyne.TextStyle{Bold: span.Bold}).Width / zoom
}
