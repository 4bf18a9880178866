package page

import (
	"bytes"
	"encoding/json"
	"html"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// everything is a frame with every kind of block, and the same words in every field.
func everything(words string) scene.Frame {
	tone, tap := screen.Tone(words), screen.Answer(words)
	button := screen.Button{Label: words, Symbol: words, Tone: tone, Preview: words, Warning: words, Tap: tap}
	buttons := []screen.Button{button, {Label: words}}
	mark := screen.Mark{Symbol: "missile", Label: words, Tone: tone}
	text := screen.Text{{Text: words}, {Text: words, Match: true}}
	shapes := []screen.Shape{{Path: words, Fill: tone, Stroke: tone}}
	blocks := []screen.Block{
		screen.Heading{Text: words},
		screen.Note{
			Title: words, Verdict: words, Tone: tone, Detail: words, Lines: []string{words}, Rule: words,
			Buttons: buttons,
		},
		screen.Secret{Label: words, Value: words, Unit: words, Lines: []string{words}},
		screen.Tiles{Tiles: buttons},
		screen.List{Rows: []screen.Row{{
			Lead: words, Marks: []screen.Mark{mark}, Text: words, Detail: words, Problem: words, Trail: words,
			Tone: tone, Tap: tap,
		}}},
		screen.Table{Caption: words, Rows: [][]string{{words}, {words}}, Rule: words},
		screen.Grid{Columns: []screen.Column{{
			Title: words, Subtitle: words, Footer: []string{words}, Tap: tap,
			Cells: []screen.Cell{{Marks: []screen.Mark{mark}, Text: words, Truth: &mark, Outline: tone, Alt: words}},
		}}},
		screen.Standing{
			Title: words, Tone: tone, Badges: []string{words}, Figure: words, Unit: words, Detail: words,
			Meters: []screen.Meter{{Label: words, Value: 2, Max: 4}},
		},
		screen.Picture{
			Width: 9, Height: 9, Shapes: shapes, Needle: &screen.Needle{Key: words, Shapes: shapes},
			Labels: []screen.Label{{Text: words, Tone: tone}}, Alt: words,
		},
		screen.Article{
			Kicker: words,
			Title:  text,
			Source: words,
			Parts: []screen.Part{{
				Paragraph: text, Items: []screen.Text{text}, Table: [][]screen.Text{{text}, {text}},
			}},
		},
	}
	return scene.Frame{
		Title:    words,
		Subtitle: words,
		Flag:     words,
		Tone:     tone,
		Back:     tap,
		Actions:  buttons,
		Tabs:     buttons,
		Turn: trackers.Turn{
			Phase: 1, Phases: []string{words}, Players: []screen.Player{{Name: words, State: words}},
		},
		Television: &scene.Television{Picture: screen.Picture{Alt: words, Tint: tone}},
		Search: &scene.Search{
			Label: words, Query: words,
		},
		Blocks: blocks,
		Aside:  blocks,
		Place:  words,
		News:   scene.News{Text: words},
		Pad: &screen.Pad{
			Prompt: words, Hint: words, Warning: words, Rule: words, Links: buttons, Display: words,
			Rows:  [][]screen.Button{buttons},
			Field: &screen.Field{Label: words, Value: words, Prefix: words, Submit: words},
		},
	}
}

func pageOf(t *testing.T, frame scene.Frame) string {
	t.Helper()
	view := new(Painter).Draw(frame)
	var page bytes.Buffer
	require.NoError(t, WritePage(&page, view))
	return page.String()
}

func blocksOf(t *testing.T, blocks ...screen.Block) string {
	t.Helper()
	view := new(Painter).Draw(scene.Frame{Blocks: blocks})
	return view.Regions["blocks"]
}

func TestPlayersTextStaysTextInEveryField(t *testing.T) {
	page := pageOf(t, everything(`"'></svg><marquee onstart=x>`))

	assert.NotContains(t, page, "<marquee")
	assert.NotContains(t, page, `"'>`)
	assert.Contains(t, page, "&lt;marquee onstart=x&gt;")
}

func TestATapComesBackAsItWasDrawn(t *testing.T) {
	want := screen.Tap{Page: `<a href="x">`, Start: []string{"José & Bo"}}
	drawn := blocksOf(t, screen.Tiles{Tiles: []screen.Button{{Label: "Go", Tap: want}}})

	var got screen.Tap
	attribute := regexp.MustCompile(`data-tap="([^"]*)"`).FindStringSubmatch(drawn)[1]
	require.NoError(t, json.Unmarshal([]byte(html.UnescapeString(attribute)), &got))
	assert.Equal(t, want, got)
}

func TestARowWithNoTapOpensItsRule(t *testing.T) {
	assert.Contains(
		t, html.UnescapeString(blocksOf(t, screen.List{Rows: []screen.Row{{Text: "Why", Rule: "defcon/gdp"}}})),
		`{"rule":"defcon/gdp"}`,
	)
	assert.NotContains(t, blocksOf(t, screen.List{Rows: []screen.Row{{Text: "Plain"}}}), "<button")
}

func TestAViewEmptiesTheRegionsThatItDoesNotUse(t *testing.T) {
	full := new(Painter).Draw(everything("words"))
	bare := new(Painter).Draw(scene.Frame{})

	for id, content := range full.Regions {
		assert.NotEmpty(t, content, id)
		assert.Contains(t, bare.Regions, id)
	}
	assert.Empty(t, bare.Regions["pad"])
}

func TestWhatAPainterHasDrawnBeforeChangesNothing(t *testing.T) {
	var used Painter
	for n := range 3 * keptDrawings {
		frame := everything(strconv.Itoa(n * n % (2 * keptDrawings)))
		want := new(Painter).Draw(frame)
		got := used.Draw(frame)
		require.Equal(t, want, got)
	}
}

func TestThePolicyAllowsExactlyThePagesOwnScriptAndStyle(t *testing.T) {
	page := pageOf(t, everything("words"))

	for _, tag := range []string{"script", "style"} {
		inside := regexp.MustCompile(`(?s)<`+tag+`[^>]*>(.*?)</`+tag+`>`).FindAllStringSubmatch(page, -1)
		require.Len(t, inside, 1)
		assert.Contains(t, Policy(), tag+"-src "+digest(inside[0][1])+";")
	}
	assert.NotContains(t, page, ` style="`)
}

func TestTheStyleUsesOnlyColoursOfThePalette(t *testing.T) {
	css := style()
	for _, use := range regexp.MustCompile(`var\((--[a-z-]+)`).FindAllStringSubmatch(css, -1) {
		assert.Contains(t, css, use[1]+":")
	}
}

func BenchmarkDraw(b *testing.B) {
	frame := everything("Vladivostok")
	for b.Loop() {
		new(Painter).Draw(frame)
	}
}
