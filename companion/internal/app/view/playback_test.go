package view

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

func fallout(key string) scene.Frame {
	frame := page(wheel(key), screen.Note{Title: "Bo loses " + key})
	frame.Subtitle = "Status " + key
	frame.Aside = []screen.Block{screen.Note{Title: "Logged " + key}}
	frame.Pad = &screen.Pad{
		Prompt: "Next " + key, Rows: [][]screen.Button{{{Label: "Fire", Primary: true, Tap: screen.Answer("fire")}}},
	}
	return frame
}

// spinningView keeps each spin, unstarted, for the test to step through.
func spinningView(t *testing.T) (*testView, *[]*fyne.Animation) {
	r, spins := newTestView(t, fallout("5")), new([]*fyne.Animation)
	r.view.playback.start = func(spin *fyne.Animation) { *spins = append(*spins, spin) }
	return r, spins
}

func TestANewResultIsHiddenUntilTheNeedleRests(t *testing.T) {
	r, spins := spinningView(t)
	r.Fit("laptop")
	r.show(fallout("10"))
	require.Len(t, *spins, 1)
	spin := (*spins)[0]
	assert.Equal(t, scene.SpinTime, spin.Duration)

	spin.Tick(0.2)
	early := r.Picture(0.5)
	r.show(fallout("10"))
	spin.Tick(0.5)
	assert.NotEqual(t, early, r.Picture(0.5), "the needle moves")
	assert.NotRegexp(t, "Status 10|Rolled 70|loses 10|Logged 10|Next|Fire", r.Text())

	spin.Tick(1)
	assert.Regexp(t, "Status 10.*Rolled 70.*loses 10.*Logged 10.*Next 10", r.Text())
	assert.Len(t, *spins, 1)
}

func TestATapSkipsTheSpin(t *testing.T) {
	r, _ := spinningView(t)
	r.show(fallout("10"))
	r.Tap("Tap to skip")
	assert.Contains(t, r.Text(), "Bo loses 10")
	assert.Empty(t, r.taps)
}

func TestAKeySkipsTheSpinAndPressesNothingUnseen(t *testing.T) {
	r, _ := spinningView(t)
	r.show(fallout("10"))
	r.Press(fyne.KeyReturn)
	assert.Contains(t, r.Text(), "Next 10")
	assert.Empty(t, r.taps)
}

func TestTheLayoutDoesNotTellThatASpinEndsTheGame(t *testing.T) {
	midSpin := func(size string, frame scene.Frame) image.Image {
		r, _ := spinningView(t)
		r.Fit(size)
		frame.Desk = true
		r.show(frame)
		return r.Picture(0.5)
	}
	fatal := fallout("10")
	fatal.Pad, fatal.Blocks = nil, append(fatal.Blocks, screen.Note{Title: "Ana wins", Banner: true}, longList(9))
	for _, size := range []string{"small", "laptop"} {
		assert.True(t, assert.ObjectsAreEqual(midSpin(size, fallout("10")), midSpin(size, fatal)), size)
	}
}

func TestNothingSpinsForAnOldResultOrOnArrivingAtAPage(t *testing.T) {
	r, spins := spinningView(t)
	r.show(page())
	r.show(fallout("5"))
	r.show(fallout(""))
	elsewhere := fallout("10")
	elsewhere.Place = "elsewhere"
	r.show(elsewhere)
	assert.Empty(t, *spins)
	assert.Contains(t, r.Text(), "Bo loses 10")
}

func TestTheEndingWaitsForTheSpinAndTheMomentAndEachTapSkipsOne(t *testing.T) {
	r, _ := spinningView(t)
	lead := fallout("10")
	r.show(scene.Frame{
		Title: "Game", Place: "ending", Lead: &lead, Moments: []screen.Moment{{Key: "out", Title: "Bo is out"}},
		Blocks: []screen.Block{screen.Note{Title: "Ana wins"}},
	})
	assert.NotRegexp(t, "loses 10|Bo is out|Ana wins", r.Text())

	for _, next := range []string{"Bo loses 10", "Bo is out", "Ana wins"} {
		assert.NotContains(t, r.Text(), next)
		r.Tap("Tap to skip")
		assert.Contains(t, r.Text(), next)
	}
	assert.Empty(t, r.taps)
}

func TestATelevisionsControlsComeAtAKeyAndGoWhenIdle(t *testing.T) {
	toggle := screen.Open("controls")
	frame := scene.Frame{Title: "Game", Television: &scene.Television{Picture: wheel(""), Toggle: toggle}}
	r := newTestView(t, frame)
	r.Clock.Advance(scene.IdleTime)
	assert.Equal(t, "Dud Rolled 70", r.Text())

	r.Press(fyne.KeyReturn)
	frame.Television = &scene.Television{Picture: wheel(""), Toggle: toggle, Controls: true}
	r.show(frame)
	assert.Equal(t, []screen.Tap{toggle}, r.taps)

	r.Clock.Advance(scene.IdleTime)
	assert.Equal(t, []screen.Tap{toggle, toggle}, r.taps)
}
