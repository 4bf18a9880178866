package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/app/view"
	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/scenetest"
	"hotline/trackers/efforttest"
	"hotline/trackers/text"
)

func TestScreensFitASmallPhoneAndALaptopInEveryLanguage(t *testing.T) {
	for _, p := range efforttest.Pick(text.Printers()[2:3], text.Printers()) {
		for _, size := range []string{"small", "laptop"} {
			t.Run(p.Language().String()+" "+size, func(t *testing.T) {
				ends, drawn, flaws := newFrontEnds(t), map[string]bool{}, map[string]string{}
				ends.Fit(size)
				w := walk{
					t:       t,
					printer: p,
					size:    apptest.Sizes[size],
					tell:    func(string) {},
					show: func(frame scene.Frame) {
						if key := scenetest.Layout(frame); !drawn[key] { // The app is slow to draw.
							drawn[key] = true
							ends.viewport.Show(view.Page{Frame: frame})
							for _, flaw := range ends.Flaws() {
								flaws[flaw] = frame.Title + frame.Place
							}
						}
					},
				}
				for _, game := range boxes.All() {
					w.run(game.Box(text.English).ID, 1, efforttest.Pick(40, 110))
				}
				t.Logf("%d screens", len(drawn))
				assert.Empty(t, flaws)
			})
		}
	}
}

func TestTheAppsOwnScreensFitInEveryLanguage(t *testing.T) {
	for _, p := range text.Printers() {
		t.Run(p.Language().String(), func(t *testing.T) {
			app := openTestApp(t)
			app.Tap("Defcon", "Start", "Language", p.Name())
			for _, label := range []string{p.Sprintf("Invite"), p.Sprintf("Help"), p.Sprintf("Language")} {
				app.Tap(label)
				assert.Empty(t, app.Flaws(), "after %q", label)
			}
		})
	}
}

func TestTheAppAndItsMenusKeepTheChosenLanguageThroughARestart(t *testing.T) {
	p := text.Pseudo
	app := openTestApp(t)
	require.NoError(t, app.window.stage.Choose(p))
	app.settle()
	assert.Equal(t, p.Sprintf("Game"), app.MainMenu().Items[0].Label)

	app.reopen()
	assert.Equal(t, p.Sprintf("Game"), app.MainMenu().Items[0].Label)
	assert.Contains(t, app.Labels(), p.Sprintf("Rules"))

	app.window.languageMenu().ChildMenu.Items[0].Action()
	assert.Equal(t, "Game", app.MainMenu().Items[0].Label)
	assert.Contains(t, app.Labels(), "Rules")
}
