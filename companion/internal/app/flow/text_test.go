package flow_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/app/flow"
)

var body = flow.Style{Size: 14}

func draw(t *testing.T, width float32, compose func() flow.Box) *apptest.Screen {
	s := apptest.New(t)
	sheet := flow.NewSheet(fyne.Size{}, func(fyne.Size) (flow.Box, float32) { return compose(), 1 })
	s.SetContent(sheet)
	s.Resize(fyne.NewSize(width, 400))
	return s
}

func linesOf(t *testing.T, width float32, text flow.Box) []*canvas.Text {
	s := draw(t, width, func() flow.Box { return text })
	assert.Empty(t, s.Flaws())
	return apptest.All[*canvas.Text](s)
}

func TestTextWrapsBetweenWordsAtEveryWidth(t *testing.T) {
	const sentence = "Omsk falls, and you lose only if Moscow’s reply gets through."
	for width := float32(80); width < 450; width += 37 {
		s := draw(t, width, func() flow.Box { return body.Text(sentence) })
		assert.Equal(t, sentence, s.Text())
		assert.Empty(t, s.Flaws())
	}
}

func TestAWordWiderThanItsRoomIsSplitWithNothingLost(t *testing.T) {
	name := strings.Repeat("Wé", 12)
	var joined strings.Builder
	lines := linesOf(t, 90, body.Text(name))
	for _, line := range lines {
		joined.WriteString(line.Text)
	}
	assert.Greater(t, len(lines), 1)
	assert.Equal(t, name, joined.String())
}

func TestALabelShrinksRatherThanSplitAWord(t *testing.T) {
	lines := linesOf(t, 66, flow.Setting{Lines: 2}.Text(body.Span("Propaganda")))
	require.Len(t, lines, 1)
	assert.Less(t, lines[0].TextSize, body.Size)
}

func TestALabelThatCannotShrinkEnoughWrapsAndLosesNoLetter(t *testing.T) {
	const words = "Bartholomew Featherstone and all his friends"
	var drawn []string
	for _, line := range linesOf(t, 120, flow.Setting{Lines: 1}.Text(body.Span(words))) {
		drawn = append(drawn, line.Text)
		assert.InDelta(t, body.Size, line.TextSize, 0)
	}
	assert.Equal(t, words, strings.Join(drawn, " "))
}

func TestAMatchInsideAWordDoesNotBreakIt(t *testing.T) {
	marked := flow.Style{Size: 14, Marked: true}
	lines := linesOf(t, 90, flow.Setting{}.Text(body.Span("two anti"), marked.Span("missile"), body.Span("s")))
	require.Len(t, lines, 4)
	assert.Less(t, lines[0].Position().Y, lines[1].Position().Y)
	assert.InDelta(t, lines[1].Position().Y, lines[3].Position().Y, 0)
}

func TestControlCharactersAreOnlySpaces(t *testing.T) {
	lines := linesOf(t, 300, body.Text("a\x1b[31m\tb\nc"))
	require.Len(t, lines, 1)
	assert.Equal(t, "a [31m b c", lines[0].Text)
}

func TestWhatIsUnderWrappedTextMovesDownAsItNarrows(t *testing.T) {
	s := draw(t, 400, func() flow.Box {
		return flow.Column(0, body.Text("A sentence that fits on one wide line."), body.Text("Next"))
	})
	wide := apptest.All[*canvas.Text](s)[1].Position().Y
	s.Resize(fyne.NewSize(120, 400))
	lines := apptest.All[*canvas.Text](s)
	assert.Greater(t, lines[len(lines)-1].Position().Y, wide)
	assert.Empty(t, s.Flaws())
}

func TestARightToLeftNameIsIsolatedByMarksThatTakeNoRoom(t *testing.T) {
	const header = "דנה · 3 left"
	drawn := linesOf(t, 300, body.Text(header))[0]
	assert.Equal(t, "\u200eדנה\u200e · 3 left", drawn.Text)
	assert.InDelta(t, fyne.MeasureText(header, drawn.TextSize, drawn.TextStyle).Width, drawn.MinSize().Width, 0.5)
}
