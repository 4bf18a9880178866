package app

import (
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/look"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func TestARecapIsSavedAsAPNG(t *testing.T) {
	home := emptyHome(t)
	e := openTestApp(t)
	e.Tap("Defcon", "Just keep the books", "Start", "Table", "History", "Defcon · Unfinished", "Save as a picture")
	e.pressInDialog("Export")
	e.await("Exported to")
	paths, err := filepath.Glob(filepath.Join(home, "*-defcon.png"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	file, err := os.Open(paths[0])
	require.NoError(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	require.NoError(t, err)
	assert.Equal(t, 1140, picture.Bounds().Dx())

	inked := 0
	for x := range picture.Bounds().Dx() {
		for y := range picture.Bounds().Dy() {
			if color.NRGBAModel.Convert(picture.At(x, y)) == look.Colour(screen.Ink) {
				inked++
			}
		}
	}
	assert.Greater(t, inked, 1000, "the picture has no text")
}

func TestTheHistorysScreensAreMadeOfMessages(t *testing.T) {
	p := text.Pseudo
	app := openTestApp(t, func(app *testApp) { app.printer = p })
	finished := `{"format":1,"game":"defcon","seats":["america","eurasia"],"names":{"america":"Zoë"}}
{"by":"america","do":"land","won":true}` + strings.Repeat("\n"+`{"do":"end-round"}`, 5)
	require.NoError(t, app.window.table.Import([]byte(finished)))
	id := app.window.table.View(text.English, table.Client{}).Game
	for _, page := range []string{
		"", "/figures/0/defcon", "/people", "/person/Zoë", "/rename/Zoë", "/merge/Zoë", "/forget/Zoë",
		"/game/" + id, "/moves/" + id, "/who/" + id + "/america", "/deleted",
	} {
		app.window.play(screen.Open(room.HistoryPage+page), nil)
		assert.Equal(t, room.HistoryPage+page, app.window.draft.Page)
		assert.Empty(t, unmarked(appText(app.Screen)), page)
	}
}

func TestTheHostPicksAKnownPersonInOneTap(t *testing.T) {
	e := openTestApp(t, onAPhone)
	scenetest.StartUnguided(t, e.window.table, "nuclearwar", "ana", "bo")
	require.NoError(t, e.window.table.Claim(pairing.Host, "ana"))
	scenetest.StartUnguided(t, e.window.table, "deterrence")
	e.window.redraw()
	e.Tap("USSR")
	assert.Contains(t, e.Labels(), "Who are you?")
	e.Tap("Ana")
	assert.Contains(t, e.Text(), "Ana (USSR)")
}

func TestLettersWorkAPadAndArrowsStepAReplay(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Just keep the books", "Start", "America")
	for _, label := range []string{"Eurasia", "Conquered"} {
		buttons := e.window.shown.Pad.Buttons()
		key := buttons[slices.IndexFunc(buttons, func(b screen.Button) bool { return b.Label == label })].Key
		e.Canvas().OnTypedRune()(rune(key[0]))
	}
	e.Tap("Table", "History", "Defcon · Unfinished", "Move by move")
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.KeyRight, "America conquers"}, {fyne.KeyLeft, "Move 0 of 1"}, {fyne.KeyEnd, "Move 1 of 1"}} {
		e.Press(step.key)
		assert.Contains(t, e.Text(), step.want)
	}
}
