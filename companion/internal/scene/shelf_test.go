package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/library"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func (p testTable) setup() trackers.Setup {
	return p.table.View(text.English, table.Client{Device: pairing.Host}).Setup()
}

func TestEveryBoxStartsInTwoTapsWithNoTyping(t *testing.T) {
	for _, game := range boxes.All() {
		p := openTestTable(t)
		p.host.Tap(game.Box(text.English).Title, "Start")
		assert.Equal(t, game.Box(text.English).Title, p.host.Frame().Title)
		assert.True(t, p.host.Frame().Playing)
	}
}

func TestTheFirstPhonePicksTheBoxAndTheOthersFollow(t *testing.T) {
	p := openTestTable(t)
	p.ana.Tap("Defcon", "Estasia", "America", "On", "Just keep the books", "Start", "America")
	assert.Equal(t, []trackers.Seat{"estasia", "america"}, p.setup().Seats)
	assert.JSONEq(t, "true", string(p.setup().Options["armageddon"]))
	assert.Equal(t, "Which seat is yours?", p.bo.Frame().Pad.Prompt)
}

func TestTheNextGameReachesEveryPhoneAndKeepsThePlayers(t *testing.T) {
	p := seatedNuclearWar(t)
	p.bo.Tap("Ana") // a half-made attack, which must not cross over
	p.ana.Tap(
		"Table", "Another game", "Nuclear War", "Add a player", "No name yet", "Done", "Just keep the books", "Start",
	)
	assert.Equal(t, trackers.Names{"p1": "Ana", "p2": "Bo", "p3": "Cy", "p4": "Player 4"}, p.setup().Names)
	p.bo.Tap("+10", "Done")
	assert.Equal(t, 10, p.population("bo"))

	p.ana.Tap("Table", "Another game", "Deterrence", "Just keep the books", "Start", "USSR")
	p.bo.Tap("USA")
	assert.Contains(t, p.bo.Frame().Subtitle, "USA")
}

func TestASavedGameIsResumedFromTheShelf(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Table", "Another game", "Defcon", "Just keep the books", "Start", "America", "Table", "Another game")
	saved := p.ana.Frame().Blocks[6].(screen.List).Rows
	require.Len(t, saved, 2)
	require.NoError(t, p.ana.Do(saved[1].Tap))
	assert.Equal(t, 35, p.population("ana"))
}

func TestTheWheelSpinsWithNoGame(t *testing.T) {
	p := openTestTable(t)
	needle := func() string { return p.host.Frame().Blocks[0].(screen.Picture).Needle.Key }
	p.host.Tap("Fallout wheel", "Spin")
	first := needle()
	p.host.Tap("Spin")
	assert.NotContains(t, []string{"", first}, needle())
}

func TestAResumedGameDoesNotRaiseItsLastCorrectionAgain(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5", "Undo")
	require.True(t, p.bo.Frame().News.Urgent)
	p.ana.Tap("Table", "Another game", "Defcon", "Just keep the books", "Start", "America", "Table", "Another game")
	require.NoError(t, p.ana.Do(p.ana.Frame().Blocks[6].(screen.List).Rows[1].Tap))
	assert.Contains(t, p.bo.Frame().News.Text, "Ana undid")
	assert.False(t, p.bo.Frame().News.Urgent)
}

func TestTheTabOnWhichAGameEndsOffersWhatComesNext(t *testing.T) {
	p := openTestTable(t)
	p.ana.Tap(
		"Deterrence", "Just keep the books", "Start", "USA", "Skip the rest", "War room", "Détente", "Bag ran out", "1",
		"0", "2", "0", "1", "1", "0", "0", "Record anyway",
	)
	assert.NotZero(t, p.ana.Find("Reveal…"))
	p.ana.Tap("Next game", "Defcon", "Just keep the books", "Start")
}

func TestTheShelfReachesEveryGameAndGivesItsYear(t *testing.T) {
	p := seatedNuclearWar(t)
	for range 2*library.PerPage + 1 {
		require.NoError(t, p.table.Start("defcon", nil))
	}
	p.ana.Tap("America", "Table", "Another game", "Older games", "Older games")
	blocks := p.ana.Frame().Blocks
	oldest := blocks[len(blocks)-1].(screen.List).Rows
	require.Len(t, oldest, 1)
	assert.Regexp(t, `^\d+ \w+ \d{4} `, oldest[0].Trail)
	require.NoError(t, p.ana.Do(oldest[0].Tap))
	assert.Equal(t, 35, p.population("ana"))
}
