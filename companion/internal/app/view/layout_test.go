package view

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/assets"
	"hotline/companion/internal/app/apptest"
	"hotline/trackers/screen"
)

func (r *testView) written(text string) *canvas.Text {
	for _, object := range apptest.All[*canvas.Text](r.Screen) {
		if object.Text == text {
			return object
		}
	}
	require.FailNow(r.T, "not on the screen", "%q in: %s", text, r.Text())
	return nil
}

func (r *testView) where(text string) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(r.written(text))
}

func TestEveryBlockLaysOutAtEverySizeWithLongNames(t *testing.T) {
	frame := crowded()
	r := newTestView(t, frame)
	for size := range apptest.Sizes {
		r.Fit(size)
		for _, block := range crowded().Blocks {
			frame.Blocks = []screen.Block{block}
			r.show(frame)
			assert.Empty(t, r.Flaws(), "%T on a %s screen", block, size)
		}
	}
}

func TestEmptyBlocksAreHarmless(t *testing.T) {
	r := newTestView(t, withPad(
		screen.Pad{Rows: [][]screen.Button{nil, {{}}}},
		screen.Heading{},
		screen.Note{},
		screen.Secret{},
		screen.Tiles{},
		screen.List{Rows: []screen.Row{{}}},
		screen.Table{
			Rows: [][]string{{}, {"", "ragged"}},
		},
		screen.Grid{},
		screen.Grid{Columns: []screen.Column{{Cells: make([]screen.Cell, 2)}, {}}},
		screen.Standing{
			Meters: []screen.Meter{{}},
		},
		screen.Picture{},
		screen.Article{Parts: []screen.Part{{}}},
		screen.Note{Title: "The end"},
	))
	assert.Contains(t, r.Text(), "The end")
}

func TestADeskHasThreeColumnsOnItsSideAndTwoOverThePadUpright(t *testing.T) {
	frame := withPad(screen.Pad{Prompt: "Whom?", Rows: [][]screen.Button{choices("Bo")}}, screen.Note{Title: "Sheet"})
	frame.Aside, frame.Desk = []screen.Block{screen.Note{Title: "Map"}}, true
	r := newTestView(t, frame)

	frame.PadBeside = true
	r.show(frame)
	r.Fit("laptop")
	assert.Greater(t, r.where("Map").X, r.where("Sheet").X+300)
	assert.Greater(t, r.where("Whom?").X, r.where("Map").X+300)

	frame.PadBeside = false
	r.show(frame)
	r.Fit("tablet")
	assert.Greater(t, r.where("Map").X, r.where("Sheet").X+300)
	assert.Greater(t, r.where("Whom?").Y, float32(700))
}

func TestAWordThatDoesNotFitIsAFlaw(t *testing.T) {
	labels := slices.Repeat([]string{"Controspionaggio"}, 6)
	r := newTestView(t, withPad(screen.Pad{Rows: [][]screen.Button{choices(labels...)}}))
	assert.Contains(t, strings.Join(r.Flaws(), " "), `"Controspionaggio" is cut`)
}

func TestThePadIsUnderTheThumbUprightAndBesideThePageOnItsSide(t *testing.T) {
	r := newTestView(
		t, withPad(screen.Pad{Prompt: "Whom?", Rows: [][]screen.Button{choices("Bo")}}, screen.Note{Title: "Board"}),
	)
	assert.Greater(t, r.where("Whom?").Y, float32(500))

	r.Fit("landscape")
	assert.Greater(t, r.where("Whom?").X, float32(300))
}

func TestColoursFollowTheSystem(t *testing.T) {
	r := newTestView(t, page(screen.Note{Title: "Board", Tone: screen.Blue}))
	assert.Equal(t, assets.Palette()["blue"].Dark, r.written("Board").Color)

	r.Wear(theme.VariantLight)
	assert.Equal(t, assets.Palette()["blue"].Light, r.written("Board").Color)
}

func TestTheEndOfALongLogCanBeReached(t *testing.T) {
	r := newTestView(t, page(longList(300)))
	r.Tap("Entry 299")
	assert.Contains(t, r.Text(), "Entry 299")
	assert.Equal(t, []screen.Tap{screen.Open("299")}, r.taps)
}

func BenchmarkRedraw(b *testing.B) {
	for name, blocks := range map[string][]screen.Block{"every block": crowded().Blocks, "log of 200": {longList(200)}} {
		b.Run(name, func(b *testing.B) {
			r := newTestView(b, page(blocks...))
			for b.Loop() {
				r.show(page(blocks...))
			}
		})
	}
}
