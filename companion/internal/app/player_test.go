package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/trackers/screen"
)

// stall holds the app's jobs back, as a slow disk would. The function that it returns lets them through.
func (e *testApp) stall() (resume func()) {
	var held []func()
	atOnce := e.offload
	e.offload = func(work, then func()) { held = append(held, func() { atOnce(work, then) }) }
	return func() {
		e.offload = atOnce
		for _, job := range held {
			job()
		}
	}
}

func TestATapDoesNothingOnTheWindowsGoroutine(t *testing.T) {
	app := openTestApp(t)
	app.Tap("Defcon")
	resume := app.stall()

	app.Tap("Start")
	assert.False(t, app.window.table.View(nil, table.Client{}).HasGame)

	resume()
	assert.True(t, app.window.table.View(nil, table.Client{}).HasGame)
	assert.NotContains(t, app.Text(), "A new game of Defcon")
}

func TestAnImpatientTapDuringASaveEntersNothing(t *testing.T) {
	app := openTestApp(t)
	scenetest.StartUnguided(t, app.window.table, "defcon")
	app.settle()
	app.Tap("America", "Eurasia")
	resume := app.stall()

	app.Tap("Conquered", "Conquered", "Log")
	resume()

	assert.Len(t, slices.Collect(app.window.table.View(nil, table.Client{}).Log().Rows()), 1)
	assert.NotContains(t, app.Text(), "did not count")
}

func TestCardsCountedAheadOfTheScreenAllCount(t *testing.T) {
	app := openTestApp(t)
	scenetest.StartUnguided(t, app.window.table, "nuclearwar", "ana", "bo")
	app.settle()
	app.Tap("Ana")
	resume := app.stall()

	app.Tap("+1", "+2", "+25")
	resume()

	assert.Contains(t, app.window.shown.Pad.Display, "28")
}

func TestQuickTapsOnARepeatableKeyAllCount(t *testing.T) {
	app := openTestApp(t)
	rounds := strings.Repeat("\n"+`{"do":"end-round"}`, 4)
	err := app.window.table.Import([]byte(`{"format":1,"game":"defcon","seats":["america","eurasia"]}` + rounds))
	require.NoError(t, err)
	app.settle()
	app.window.play(screen.Open("history/moves/"+app.window.shown.Game), nil)

	resume := app.stall()
	app.Tap("Next", "Next", "Next")
	resume()

	assert.Contains(t, app.Text(), "Move 3 of 4")
}

func TestGoingToTheBackgroundDuringAJobKeepsTheInvitation(t *testing.T) {
	app := openTestApp(t, onAPhone)
	scenetest.StartUnguided(t, app.window.table, "defcon")
	app.settle()
	app.window.tap(screen.Tap{Command: "invite"})

	resume := app.stall()
	app.window.redraw()
	app.window.leftForeground()
	resume()

	assert.True(t, app.window.inviting)
}

func TestAJobThatWaitsIsDoneWhenTheWindowCloses(t *testing.T) {
	app := openTestApp(t)
	app.offload = func(work, _ func()) { work() }
	done := false
	app.window.redraw()
	app.window.try(func() error { done = true; return nil }, nil)

	require.NoError(t, app.window.close())
	app.window = nil

	assert.True(t, done)
}

func TestAMoveIsConfirmedThoughAFingerIsDownWhenItIsSaved(t *testing.T) {
	app := openTestApp(t)
	scenetest.StartUnguided(t, app.window.table, "defcon")
	app.settle()
	app.Tap("America", "Eurasia", "Conquered")
	resume := app.stall()
	app.Tap("Undo")

	finger, log := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}, app.Target("Log")
	log.MouseDown(finger)
	resume()
	app.settle()
	log.MouseUp(finger)

	assert.Contains(t, app.Text(), "Undone")
}
