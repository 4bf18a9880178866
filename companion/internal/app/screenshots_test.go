package app

import (
	"flag"
	"fmt"
	"image"
	"image/draw"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/scenetest"
	"hotline/trackers/screen"
)

var screenshotDir = flag.String("screenshots", "", "a folder in which to save the manual's pictures of the app")

// TestTheManualsScreenshots plays up to each picture, and checks it whether or not it is saved.
func TestTheManualsScreenshots(t *testing.T) {
	var phones, displays []image.Image
	shoot := func(e *testApp, size fyne.Size, scale float32) image.Image {
		e.Resize(size)
		e.settle()
		e.Clock.Wait()
		assert.Empty(t, e.Flaws())
		if *screenshotDir == "" {
			return nil
		}
		return e.Picture(scale)
	}
	display := func(e *testApp) image.Image {
		was := e.window.draft
		e.window.draft = scene.TelevisionDraft()
		e.Resize(fyne.NewSize(1280, 720))
		e.settle()
		defer func() { e.window.draft = was; e.settle() }()
		return shoot(e, fyne.NewSize(1280, 720), 0.83)
	}
	pictures := map[string]image.Image{}

	e := openTestApp(t)
	e.buildUp()
	phones = append(phones, shoot(e, apptest.Sizes["phone"], 2))
	displays = append(displays, display(e))
	e.awaitForecast()
	pictures["desk"] = shoot(e, apptest.Sizes["laptop"], 1.25)
	shoot(e, apptest.Sizes["phone"], 1)
	e.Tap("War room")
	e.awaitForecast()
	phones = append(phones, shoot(e, apptest.Sizes["phone"], 2))

	e = openTestApp(t)
	e.Tap(
		"Defcon", "Just keep the books", "Start", "America", "Eurasia", "Conquered", "Estasia", "Africasia",
		"Conquered", "End round",
	)
	e.Tap("Eurasia", "Estasia", "Conquered", "America", "Africasia", "Repelled")
	displays = append(displays, display(e))
	e.Tap("Table", "Change seat", "America", "Who are you?")
	e.Type("Ana")
	e.Tap("Save")
	phones = append(phones, shoot(e, apptest.Sizes["phone"], 2))

	e = openTestApp(t)
	e.Tap("Nuclear War", "Just keep the books", "Invite phones", "Player 1")
	e.Type("Ana")
	e.Tap("Save", "Ana", "Plays on this device")
	var guests []*scenetest.Player
	for _, name := range []string{"Bo", "Cy", "Di"} {
		guest := e.guest()
		require.NoError(t, guest.Do(screen.Answer(guest.Frame().Pad.Field.Prefix+name)))
		guests = append(guests, guest)
	}
	pictures["lobby"] = shoot(e, apptest.Sizes["laptop"], 1.25)
	e.Tap("Start", "+25", "+10", "Done")
	for _, guest := range guests {
		guest.Tap("+25", "Done")
	}
	e.settle()
	e.Tap("Bo", "Atlas", "20 Mt", "Real dice", "7", "0", "Enter")
	phones, displays = append(phones, shoot(e, apptest.Sizes["phone"], 2)), append(displays, display(e))

	e = openTestApp(t)
	e.practise()
	pictures["practice"] = shoot(e, apptest.Sizes["laptop"], 1.5)

	if *screenshotDir != "" {
		pictures["phones"], pictures["displays"] = sideBySide(phones), sideBySide(displays)
		for name, picture := range pictures {
			save(t, filepath.Join(*screenshotDir, "app-"+name+".png"), picture)
		}
	}
}

// practise plays some turns against Hotline, and stops with a piece in hand and a hint.
func (e *testApp) practise() {
	require.NoError(e.T, e.window.table.Import(practiceRecord("ussr", "normal", "picture")))
	for turn, city := range []string{"London", "Washington", "San Diego", "London", "Omaha", "Washington", ""} {
		e.await(fmt.Sprint("turn ", 2*turn+2, " of 40"))
		e.await("Keep one piece")
		if city != "" {
			e.Tap(e.window.shown.Pad.Rows[0][0].Label, city)
		}
	}
	e.Tap("Hint")
	e.awaitForecast()
	pieces := e.window.shown.Pad.Rows[0]
	e.Tap(pieces[slices.IndexFunc(pieces, func(b screen.Button) bool { return b.Primary })].Label)
}

func sideBySide(pictures []image.Image) image.Image {
	const gap = 24
	each := pictures[0].Bounds()
	strip := image.NewNRGBA(image.Rect(0, 0, len(pictures)*(each.Dx()+gap)-gap, each.Dy()))
	for i, picture := range pictures {
		draw.Draw(strip, each.Add(image.Pt(i*(each.Dx()+gap), 0)), picture, image.Point{}, draw.Src)
	}
	return strip
}
