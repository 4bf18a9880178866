package defcon_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/defcon"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// midConflict is a guided game in round 3, just after a missile.
func midConflict(t *testing.T) *playtest.Table {
	return newGame(t, "guided").Play(
		line(
			eurasia, "buy", `"items":["aid","sabotage"]`,
		), invade(america, estasia), invade(america, africasia), line(estasia, "nuke", `"target":"africasia","territory":true`), endRound,
		line(
			america, "buy", `"items":["missile","missile","nuke"]`,
		), line(america, "land", `"target":"estasia","won":true,"capital":true`), endRound,
		line(
			america, "card", `"card":"blessing"`,
		), line(eurasia, "done"), line(america, "missile", `"target":"estasia","at":"troops"`))
}

func display(table *playtest.Table, canvas screen.Canvas) screen.Picture {
	return table.View(trackers.Nobody).Display(canvas)
}

func TestTheDisplayFitsEveryCanvasAndNumberOfPowersWithLongNames(t *testing.T) {
	for _, canvas := range screen.Canvases() {
		tables := []*playtest.Table{midConflict(t), load(t, "random-10"), inPhase(t, 4)}
		for count := 2; count <= len(everyone); count++ {
			for _, option := range []string{"guided", "five_step"} {
				table := newGame(t, option)
				table.Setup.Seats = everyone[:count]
				tables = append(tables, table.Play(invade(america, eurasia)))
			}
		}
		for _, table := range tables {
			assert.Empty(t, playtest.DisplayFlaws(display(table, canvas), canvas))
			table.Setup.People = trackers.Names{}
			for _, seat := range everyone {
				long := strings.Repeat("W", 40-len(seat)) + string(seat)
				table.Setup.Names[seat], table.Setup.People[seat] = long, long
			}
			picture := display(table, canvas)
			assert.Empty(t, playtest.DisplayFlaws(picture, canvas))
			assert.False(t, slices.ContainsFunc(playtest.Find[screen.Label](picture), func(l screen.Label) bool {
				return l.Room == 0
			}))
		}
	}
}

func TestTheDisplaySaysWhoseTurnItIsAndFliesTheLatestStrike(t *testing.T) {
	table := inPhase(t, 2).Play(line(estasia, "done"), invade(america, eurasia))
	table.Setup.People = trackers.Names{eurasia: "Cy"}
	picture := display(table, screen.Canvases()[0])
	assert.Subset(t, playtest.Find[string](picture.Labels), []string{
		"Cy: attack or pass", "passed", "America conquers a territory from Eurasia.",
	})
	require.Len(t, picture.Flights, 1)
	assert.Equal(t, table.LastID(), picture.Flights[0].Key)
}

func TestEachMarkerKeepsItsKeyAndStandsOnItsRow(t *testing.T) {
	table := newGame(t).Play(line(eurasia, "set", `"territories":15,"reputation":1`))
	middles := func(picture screen.Picture) map[string]screen.Point {
		at := map[string]screen.Point{}
		for _, label := range picture.Labels {
			at[label.Text] = screen.Point{X: label.X, Y: label.Y}
		}
		for _, inset := range picture.Insets {
			at[inset.Key] = screen.Point{X: inset.X + inset.Picture.Width/2, Y: inset.Y + inset.Picture.Height/2}
		}
		return at
	}
	upright := middles(display(table, screen.Canvases()[0]))
	assert.InDelta(t, upright["0–4"].Y, upright["reputation/eurasia"].Y, 0.1)
	assert.InDelta(t, upright["13+"].Y, upright["military/eurasia"].Y, 0.1)

	sideways := middles(playtest.Find[screen.Picture](table.View(america).Blocks("consensus"))[0])
	assert.InDelta(t, sideways["0–4"].X, sideways["reputation/eurasia"].X, 0.1)
	assert.InDelta(t, sideways["13+"].X, sideways["military/eurasia"].X, 0.1)
}

func TestNoPictureOnAPhoneHasClippedOrOverlappingText(t *testing.T) {
	illustrator := defcon.New()
	found := playtest.Find[screen.Picture](
		defcon.New().Box(text.English).Art(),
		illustrator.Illustrate(text.English, "defcon/gdp", ""),
		illustrator.Illustrate(text.English, "defcon/headquarters", ""),
		newGame(t).View(america).
			Blocks("consensus"),
		newGame(t, "five_step").View(america).Blocks("consensus"),
		midConflict(t).View(america).Blocks("consensus"),
	)
	found = slices.DeleteFunc(found, func(p screen.Picture) bool { return p.Width < 100 }) // These are markers.
	require.Len(t, found, 7)
	for _, picture := range found {
		assert.Empty(t, playtest.PictureFlaws(picture))
	}
}

func TestANewLevelAndALastTerritoryEachGetAMoment(t *testing.T) {
	table := newGame(t).Play(line(eurasia, "set", `"territories":1`))
	moments := func(seat trackers.Seat) []screen.Moment { return table.View(seat).Moments() }
	assert.Empty(t, moments(america))

	table.Play(endRound)
	assert.Equal(t, "DEFCON 4", moments(eurasia)[0].Title)
	assert.Equal(t, "America has the initiative.", moments(eurasia)[0].Detail)

	table.Play(invade(america, eurasia))
	assert.Equal(t, "You have lost your last territory", moments(eurasia)[0].Title)
	assert.Equal(t, "You have left Eurasia with nothing", moments(america)[0].Title)
	assert.Equal(t, "Eurasia has no territory left", moments(trackers.Nobody)[0].Title)

	table.Play(endRound)
	assert.Empty(t, moments(america), "the ending takes the screen")
}

func TestTheEndingWaitsForTheLastTieBreak(t *testing.T) {
	table := playtest.New(t, defcon.New(), america, eurasia).
		Play(`{"do":"begin-round","round":5}`, endRound, line(america, "abroad", `"territories":1`))
	table.Setup.People = trackers.Names{eurasia: "Cy"}
	_, ended := table.View(america).Ending()
	assert.False(t, ended)

	ending, ended := table.Play(line(eurasia, "abroad", `"territories":2`)).View(america).Ending()
	require.True(t, ended)
	assert.Equal(t, []trackers.Seat{eurasia}, ending.Winners)
	assert.Equal(t, "Cy (Eurasia) wins", ending.Title)
	assert.Equal(t, "Level with America on 27 points, with more non-starting territories.", ending.Reason)
	assert.Contains(t, table.View(america).Chart().Alt, "Points by round. America: 27 27 27.")
}

func TestTheRecapFindsTheTurningPointAndThreeAwards(t *testing.T) {
	recap := midConflict(t).Play(invade(africasia, estasia), endRound).View(trackers.Nobody).Recap()
	assert.Equal(
		t, "Eurasia took the lead for good in round 3. America fires a missile at Estasia's troops.",
		recap.TurningPoint,
	)
	assert.Equal(t, []trackers.Award{
		{Seat: america, Title: "Conqueror", Reason: "Conquered 3 territories.", Symbol: "flag"},
		{Seat: eurasia, Title: "Peacemaker", Reason: "The only power that never attacked.", Symbol: "globe"},
		{Seat: america, Title: "Warmonger", Reason: "Made 4 attacks, the most.", Symbol: "missile"},
	}, recap.Awards)
	assert.Zero(t, newGame(t).View(america).Recap())
}

func TestTheDisplayTheMomentsAndTheRecapAreMadeOfMessages(t *testing.T) {
	for _, table := range []*playtest.Table{midConflict(t), midConflict(t).Play(endRound), load(t, "book-final-score")} {
		view := pseudoState(t, table).View(trackers.Nobody, text.Pseudo)
		ending, _ := view.Ending()
		shown := []any{view.Display(screen.Canvases()[0]), view.Moments(), view.Recap(), ending, view.Chart()}
		assert.Empty(t, playtest.Unmarked(playerNames(table), shown...))
	}
}
