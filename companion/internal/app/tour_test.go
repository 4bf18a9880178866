package app

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene/room"
)

var tourDir = flag.String("tour", "", "a folder in which to save every screen, at every size, in dark and light")

var themes = map[string]fyne.ThemeVariant{"dark": theme.VariantDark, "light": theme.VariantLight}

// inspect checks the layout of the screen at every size.
func (e *testApp) inspect(name string) {
	e.T.Helper()
	for size := range apptest.Sizes {
		e.Fit(size)
		e.settle()
		assert.Empty(e.T, e.Flaws(), "%s on a %s screen", name, size)
		if *tourDir == "" {
			continue
		}
		for shade, variant := range themes {
			e.Wear(variant)
			save(e.T, filepath.Join(*tourDir, name+"-"+size+"-"+shade+".png"), e.Picture(1))
		}
	}
	e.Fit("small")
	e.settle()
}

func save(t testing.TB, path string, picture image.Image) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	file, err := os.Create(path)
	require.NoError(t, err)
	require.NoError(t, png.Encode(file, picture))
	require.NoError(t, file.Close())
}

// rename gives the numbered players names, from the Table tab.
func (e *testApp) rename(names ...string) {
	for i, name := range names {
		e.Tap("Table", "Player "+strconv.Itoa(i+1), "Who plays here?")
		e.Type(name)
		e.Tap("Save")
	}
}

func TestTheScreensAroundAGameLayOutAtEverySize(t *testing.T) {
	e := openTestApp(t)
	e.inspect("shelf")
	e.Tap("Rules")
	e.inspect("rules")
	e.Type("fallout wheel")
	e.inspect("search")
	e.Tap("Games", "Fallout wheel", "Spin")
	e.inspect("wheel")
	e.Tap("Back", "Deterrence")
	e.inspect("setup")
	e.Tap("Just keep the books", "Start")
	e.inspect("cover")
	e.joinNetworks(address("192.168.1.20", "Wi-Fi"), address("10.42.0.1", "Hotspot"))
	e.Tap("Invite")
	e.inspect("invite")
	e.Tap("Stop inviting")
	e.inspect("closed")
	e.Tap("Done", "Table")
	e.inspect("table")
}

func TestNuclearWarLaysOutAtEverySizeWithEightLongNames(t *testing.T) {
	names := []string{
		"Wolfeschlegelsteinhausen", "Maria de los Ángeles Paz", "Bartholomew Featherstone", "<b>José</b> =1+1 🎲",
		"Αλέξανδρος Παπαδόπουλος", "Анастасия Владимировна", "Chukwuemeka Oluwaseun", "Bo",
	}
	e := openTestApp(t)
	e.Tap("Nuclear War", "8")
	e.inspect("nuclear-setup")
	e.Tap("Just keep the books", "Start")
	e.rename(names...)
	e.Tap("Seats")
	e.inspect("nuclear-cover")
	for _, name := range names[1:] {
		e.guest().Tap(room.ShortAmong(names, name), "+25", "Done")
	}
	e.Tap("Wolfeschlegel…", "+25", "+10")
	e.inspect("nuclear-deal")
	e.Tap("Done")
	e.inspect("nuclear-ledger")
	e.Tap("Bartholomew Fe.", "Saturn")
	e.inspect("nuclear-warhead")
	e.Tap("20 Mt", "Real dice", "7", "0")
	e.inspect("nuclear-keypad")
	e.Tap("Enter")
	e.inspect("nuclear-fallout")
	e.Tap("Log")
	e.inspect("nuclear-log")
	e.Tap("Table", "Invite")
	e.inspect("nuclear-invite")
	e.Tap("Done", "Cover", "Table display")
	e.inspect("nuclear-display")
}

func TestDefconLaysOutAtEverySize(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon")
	e.inspect("defcon-setup")
	e.Tap(
		"Just keep the books", "Start", "America", "Eurasia", "Conquered", "Estasia", "Africasia", "Repelled",
		"End round",
	)
	e.inspect("defcon-display")
	e.Tap("Table", "Change seat", "America", "Estasia")
	e.inspect("defcon-attack")
	e.Tap("Repelled", "Invest", "Add Troop", "Add Troop")
	e.inspect("defcon-invest")
	e.Tap("Buy", "Log")
	e.inspect("defcon-log")
	e.Tap("America conquers a territory from Eurasia.")
	e.inspect("defcon-entry")
	e.Tap("Consensus", "End round")
	for range 3 {
		e.Tap("End round", "Record anyway")
	}
	e.inspect("defcon-end")
}

// buildUp plays the opening of a game of Deterrence from the USA's seat.
func (e *testApp) buildUp() {
	e.Tap("Deterrence", "Just keep the books", "Start", "USA")
	e.Tap("Range", "Antimissile", "Money", "Range", "Missile", "Antimissile") // the printed first pieces
	for _, turn := range [][]string{
		{"Missile", "Money", "Command", "Moscow", "Command"}, {"Range", "Missile", "Money", "Omaha", "Range"},
		{"Range", "Antimissile", "Missile", "Omsk", "Antimissile"}, {"Missile", "Antimissile", "Money", "London", "Antimissile"},
		{"Range", "Range", "Money", "Moscow", "Money"}, {"Command", "Missile", "Money", "Omaha", "Command"},
		{"Antimissile", "Money", "Missile", "Warsaw", "Missile"}, {"Missile", "Missile", "Range", "Omaha", "Missile"},
		{"Command", "Missile", "Range", "Moscow", "Range"}, {"Money", "Antimissile", "Range", "Washington", "Money"},
	} {
		e.Tap(turn...)
	}
}

func TestDeterrenceLaysOutAtEverySize(t *testing.T) {
	e := openTestApp(t)
	e.buildUp()
	e.inspect("deterrence-sheet")
	apptest.All[*flow.Target](e.Screen)[slices.Index(e.Labels(), "Moscow")].Tapped(
		&fyne.PointEvent{},
	) // the column, not the pad's button
	e.inspect("deterrence-city")
	e.Tap("War room")
	e.awaitForecast()
	e.inspect("deterrence-war-room")
	e.Tap("Attack", "Omaha", "2 Ranges", "2", "1", "No city can")
	e.inspect("deterrence-warning")
	e.Tap("Record anyway")
	e.inspect("deterrence-end")
}
