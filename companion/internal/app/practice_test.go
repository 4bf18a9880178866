package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/view"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/local"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers/efforttest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// practiceRecord starts a game against Hotline whose luck is fixed.
func practiceRecord(computer, level, seed string) []byte {
	return fmt.Appendf(nil, `{"format":1,"game":"deterrence","seats":["usa","ussr"],"options":{"guided":true},`+
		`"practice":{"computer":%[1]q,"level":%[2]q}}`+"\n"+`{"by":%[1]q,"do":"shuffle","seed":%[3]q}`, computer, level, seed)
}

func TestTheLessonIsTwoTapsAwayAndIsWonByDeduction(t *testing.T) {
	app := openTestApp(t)
	assert.Equal(t, 2, app.count("Play against Hotline", "Learn by playing"))
	for _, turn := range [][]string{
		{"The goal", "Antimissile", "Washington"}, {"Spying", "Command", "London"},
		{"Aiming", "Range", "London"}, {"Ready to attack", "Missile", "San Diego"},
	} {
		app.await(turn[0])
		assert.Empty(t, app.Flaws(), turn[0])
		app.Tap(turn[1:]...)
	}
	app.await("Which attack cannot be stopped?")

	app.Tap("San Diego")
	assert.Contains(t, app.Text(), "may have three")
	app.Tap("London", "Omaha")
	assert.Contains(t, app.Text(), "Warsaw has two Ranges")
	app.Tap("Washington", "Attack")

	app.await("USA wins")
	var cues []string
	for _, cue := range app.window.shown.Cues() {
		cues = append(cues, cue.Moment.Title)
	}
	assert.Equal(t, []string{
		"London attacks", "You have destroyed Warsaw", "Warsaw retaliates", "Washington holds", "USA wins",
	}, cues, "the pieces are revealed before anything shows the result")
	assert.Contains(t, app.Text(), "The other way to win")
	app.Tap("Play a real game")
	app.await("Keep one piece")
	assert.Equal(t, "easy", app.window.table.View(nil, table.Client{}).Setup().Practice.Level)
}

// practiser plays against Hotline with no front end, and shows each frame to a test.
type practiser struct {
	*scenetest.Player
	t       *testing.T
	changes <-chan struct{}
	show    func(scene.Frame)
}

// until waits for a frame.
func (p practiser) until(arrived func(scene.Frame) bool) scene.Frame {
	for {
		frame := p.Frame()
		if p.show(frame); arrived(frame) {
			return frame
		}
		select {
		case <-p.changes:
		case <-time.After(time.Minute):
			require.FailNow(p.t, "the screen never came", scenetest.Text(frame))
		}
	}
}

// finish taps at random on the pad until the game is over.
func (p practiser) finish(random *rand.Rand) {
	choices := func(frame scene.Frame) []screen.Button { return scenetest.Controls(scene.Frame{Pad: frame.Pad}) }
	for {
		frame := p.until(func(frame scene.Frame) bool { return len(choices(frame)) > 0 })
		if !frame.Playing {
			return
		}
		require.NoError(p.t, p.Do(choices(frame)[random.IntN(len(choices(frame)))].Tap), scenetest.Text(frame))
	}
}

func TestAnyTapsFinishAGameAgainstHotlineAndItsScreensFitInEveryLanguage(t *testing.T) {
	for i, p := range efforttest.Pick(text.Printers()[1:2], text.Printers()) {
		t.Run(p.Language().String(), func(t *testing.T) {
			at, err := local.OpenWith(t.TempDir(), table.Config{Solo: true})
			require.NoError(t, err)
			defer at.Close()
			changes, stop := at.Watch(pairing.Host)
			defer stop()
			ends, drawn, flaws := newFrontEnds(t), map[string]bool{}, map[string]string{}
			player := practiser{scenetest.NewPlayer(t, at, pairing.Host), t, changes, func(frame scene.Frame) {
				key := scenetest.Layout(frame) + frame.Place
				if frame.Pad != nil {
					key += frame.Pad.Prompt
				}
				if !drawn[key] {
					drawn[key], frame.Moments = true, nil
					ends.viewport.Show(view.Page{Frame: frame})
					for _, flaw := range ends.Flaws() {
						flaws[flaw] = key
					}
				}
			}}
			player.Stage = player.Stage.In(p)
			random := rand.New(rand.NewPCG(26, uint64(i)))

			player.Tap(p.Sprintf("Play against Hotline"))
			player.show(player.Frame())
			player.Tap(p.Sprintf("Learn by playing"))
			player.finish(random)
			require.NoError(t, at.Import(practiceRecord([]string{"ussr", "usa"}[i%2], "normal", "taps")))
			player.finish(random)
			player.Tap(p.Sprintf("Review the game"))
			retry := p.Sprintf("Try again from here")
			player.until(func(frame scene.Frame) bool {
				return slices.ContainsFunc(frame.Controls(), func(b screen.Button) bool { return b.Label == retry })
			})
			player.Tap(retry)
			player.finish(random)
			player.Tap(p.Sprintf("Table"), p.Sprintf("History"))
			player.show(player.Frame())

			assert.Contains(t, scenetest.Text(player.Frame()), p.Sprintf("tried again"))
			assert.Empty(t, flaws)
		})
	}
}
