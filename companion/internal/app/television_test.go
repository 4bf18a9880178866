package app

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers/text"
)

// openTelevision opens the second window, as a screen to look at and tap.
func (e *testApp) openTelevision() *apptest.Screen {
	e.Tap("Table", "Big screen")
	require.NotNil(e.T, e.window.television)
	return &apptest.Screen{Window: e.window.television.frame, T: e.T, Clock: e.Clock}
}

func TestTheSecondWindowShowsThePublicGameWhileTheHostPlaysASeat(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Nuclear War", "2", "Just keep the books", "Start", "Player 1", "+25", "+25", "+25", "+2", "Done")
	tv := e.openTelevision()
	require.True(t, e.window.shown.Private, "the first window keeps its seat")
	assert.Equal(t, []string{"Controls"}, tv.Labels())

	tv.Tap("Controls")
	assert.NotContains(t, tv.Text(), "77")
	assert.NotContains(t, tv.Labels(), "Table", "the television has no way to a seat")

	tv.Tap("Back")
	assert.Nil(t, e.window.television, "leaving the television closes its window")
}

func TestEachDisplayLaysOutInTheSecondWindow(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start")
	tv := e.openTelevision()
	for _, game := range boxes.All() {
		require.NoError(t, e.window.table.Start(game.Box(text.English).ID, nil))
		for _, size := range []fyne.Size{{Width: 1280, Height: 720}, {Width: 768, Height: 1024}} {
			tv.Resize(size)
			e.window.redrawBoth()
			assert.NotEmpty(t, tv.Text())
			assert.Empty(t, tv.Flaws(), "%s at %v", game.Box(text.English).ID, size)
		}
	}
}

func TestTheAppRemembersItsSizeAndItsBigScreen(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start")
	tv := e.openTelevision()
	e.Fit("laptop")
	tv.Resize(fyne.NewSize(900, 500))
	e.Clock.Wait()
	assert.Equal(t, apptest.Sizes["laptop"], rememberedSize(e.window.memory, mainWindow, fyne.Size{}))

	e.reopen()
	for e.window.television == nil {
		(<-e.queue)()
	}
	assert.Equal(t, fyne.NewSize(900, 500), e.window.television.frame.Canvas().Size())

	e.window.television.frame.Close()
	assert.False(t, e.window.memory.Bool(televisionOpen))
}

func TestTheAppIsSilentUntilSoundIsSwitchedOnAndThenOnlyOneWindowPlays(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Just keep the books", "Start", "End round")
	assert.Empty(t, e.sounds)

	e.Tap("Table", "Sound")
	e.openTelevision()
	require.NoError(t, e.window.table.Submit(table.Client{Device: pairing.Host}, []byte(`{"do":"end-round"}`)))
	e.window.redrawBoth()
	assert.Len(t, e.sounds, 1)
}
