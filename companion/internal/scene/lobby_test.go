package scene_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// name types a name into the pad's field.
func name(t *testing.T, player *scenetest.Player, typed string) error {
	t.Helper()
	pad := player.Frame().Pad
	require.NotNil(t, pad.Field)
	return player.Do(screen.Answer(pad.Field.Prefix + typed))
}

func (p testTable) add(people ...string) {
	p.host.Tap("Add a player")
	for _, person := range people {
		require.NoError(p.t, name(p.t, p.host, person))
	}
	p.host.Tap("Done")
}

// connect keeps a phone at the table until the test ends.
func (p testTable) connect(token string) {
	_, leave := p.table.Watch(pairing.DeviceOf(token))
	p.t.Cleanup(leave)
}

func (p testTable) people() (people []string) {
	for _, place := range p.table.View(text.English, table.Client{Device: pairing.Host}).Seats {
		people = append(people, place.Person)
	}
	return people
}

func chairs(player *scenetest.Player) (chairs []string) {
	for _, block := range player.Frame().Blocks {
		if ring, is := block.(screen.Ring); is {
			for _, chair := range ring.Chairs {
				chairs = append(chairs, text.Join(": ", chair.Label, chair.Preview))
			}
		}
	}
	return chairs
}

func TestARegularGroupStartsEveryBoxInThreeTapsWithEveryoneNamed(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War")
	p.add("Ana", "Bo")
	p.host.Tap("Start")
	for _, game := range boxes.All() {
		require.NoError(t, p.table.Start("defcon", nil)) // Nobody is named in the game before.
		require.NoError(t, p.host.Do(screen.Open(room.ShelfPage)))
		p.host.Tap(game.Box(text.English).Title, "Ana and Bo", "Start")
		assert.Equal(t, game.Box(text.English).Title, p.host.Frame().Title)
		assert.Equal(t, []string{"Ana", "Bo"}, p.people())
	}
}

func TestPhonesJoinTheLobbyAndHaveTheirSeatsWhenTheGameStarts(t *testing.T) {
	p := openTestTable(t)
	scenetest.StartUnguided(t, p.table, "deterrence")
	p.host.Tap("USA", "Cover", "USSR", "Table", "Another game", "Nuclear War", "Just keep the books")
	p.connect("ana")
	p.connect("bo")
	require.NoError(t, name(t, p.ana, "Ana"))
	p.add("Bo", "Cy")
	p.bo.Tap("I am Bo")
	p.host.Tap("Cy", "No phone", "Bo", "Goes first")
	assert.Equal(t, []string{"Ana: joined", "Bo: this device · goes first", "Cy: no phone"}, chairs(p.bo))

	stranger := p.phone("stranger")
	require.ErrorContains(t, name(t, stranger, "ANA"), "joined on another device")
	require.ErrorContains(t, stranger.Do(p.host.Find("Start")), "Only the host or a seated player")

	p.host.Tap("Start")
	assert.Equal(t, []string{"Bo", "Cy", "Ana"}, p.people(), "the order round the table is kept")
	assert.True(t, p.setup().HasNoPhone("p2"))
	p.ana.Tap("+25", "Done")
	assert.Equal(t, 25, p.population("ana"))

	p.ana.Tap("Table", "Another game", "Defcon", "Bo, Cy and Ana", "Start")
	assert.Contains(t, p.bo.Frame().Subtitle, "Bo (America)", "a regular's phone is known")
}

func TestAnyoneMayBePickedToStartAndNobodyChangesPlaces(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War")
	p.add("Ana", "Bo", "Cy")
	picked := map[int]bool{}
	for range 80 {
		p.host.Tap("Pick who starts")
		now := chairs(p.host)
		picked[slices.IndexFunc(now, func(chair string) bool { return strings.HasSuffix(chair, "goes first") })] = true
		assert.Regexp(t, "^Ana.*Bo.*Cy", strings.Join(now, " "))
	}
	assert.Equal(t, map[int]bool{0: true, 1: true, 2: true}, picked)
}

func TestPlayersKeepTheirSidesWhileTheOrderIsTapped(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Defcon")
	p.add("Ana", "Bo")
	p.host.Tap("Bo")
	require.NoError(t, p.host.Do(p.host.Find("Africasia")))
	p.host.Tap("Africasia", "America", "Start")
	assert.Equal(t, []trackers.Seat{"africasia", "america"}, p.setup().Seats)
	assert.Equal(t, []string{"Bo", "Ana"}, p.people())
}

func TestTheLobbyRefusesABadNameAndOneTooManyAndLosesNobody(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Deterrence")
	require.ErrorContains(t, name(t, p.ana, " "), "name cannot be empty")
	require.NoError(t, name(t, p.ana, "Ana"))
	require.NoError(t, name(t, p.bo, "Bo"))
	cy := p.phone("cy")
	require.ErrorContains(t, name(t, cy, "Cy"), "at most 2 players")
	p.host.Tap("Swap sides", "Start")
	assert.Equal(t, []string{"Bo", "Ana"}, p.people())
}

func TestALookAtABoxLeavesNothingBehindButALobbyThatOthersHaveJoinedStays(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Table", "Another game", "Defcon")
	assert.Contains(t, p.bo.Screen(), "A game of Defcon is being set up")
	p.ana.Tap("Up")
	assert.NotContains(t, p.bo.Screen(), "being set up")

	p.ana.Tap("Defcon")
	p.bo.Tap("See who is playing", "I am Bo")
	p.ana.Tap("Up")
	assert.Contains(t, p.ana.Screen(), "being set up")

	p.ana.Tap("Ledger", "Propaganda", "Bo", "5")
	assert.Equal(t, "Nuclear War", p.bo.Frame().Title, "the table has gone back to its game")
}

func TestAChoiceThatCannotBeChangedLaterIsOnThePad(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War")
	pad := p.host.Frame().Pad
	assert.Equal(t, "Populations: this cannot be changed later", pad.Prompt)
	require.NoError(t, p.host.Do(pad.Rows[0][1].Tap))
	p.host.Tap("Start")
	assert.JSONEq(t, `"open"`, string(p.setup().Options["populations"]))
}

func TestWhoeverHadTheHostToThemselvesKeepsItUntilTheySayOtherwise(t *testing.T) {
	p := openTestTable(t)
	scenetest.StartUnguided(t, p.table, "nuclearwar", "Ana", "Bo")
	p.host.Tap("Ana", "Table", "Another game", "Deterrence", "Ana and Bo")
	assert.Equal(t, []string{"Ana: USA · this device", "Bo: USSR"}, chairs(p.host))
	p.host.Tap("Ana", "Plays on this device")
	assert.Equal(t, []string{"Ana: USA", "Bo: USSR"}, chairs(p.host))
}

func TestAGuestCannotUndoWhatTheHostHasPutInTheLobby(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War")
	p.add("Ana", "Bo", "Cy")
	p.bo.Tap("I am Ana", "Leave the seat")
	require.NoError(t, name(t, p.bo, "Di"))
	p.bo.Tap("Leave the seat")
	assert.Equal(t, []string{"Ana: goes first", "Bo", "Cy"}, chairs(p.bo))

	assert.Zero(t, p.bo.Frame().Back)
	require.ErrorContains(t, p.bo.Do(p.host.Find("Start")), "Another player is setting this game up")
}

func TestNamesOutlastABackAndAChangeOfBox(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War", "Player 3")
	require.NoError(t, name(t, p.host, "Cy"))
	p.add("Ana")
	assert.Equal(t, []string{"Ana: goes first", "Player 2", "Cy", "Player 4", "Add a player"}, chairs(p.host))
	p.host.Tap("Up", "Defcon", "Start")
	assert.Equal(t, []string{"Ana", "Cy"}, p.people())
}

func TestNobodyIsDroppedWhenOtherSidesAreTapped(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Defcon")
	p.add("Ana", "Bo", "Cy")
	p.host.Tap("Africasia", "Eurasia")
	require.ErrorContains(t, p.host.Do(p.host.Find("Start")), "Cy has no side yet")
	p.host.Tap("Estasia", "Start")
	assert.Equal(t, []string{"Ana", "Bo", "Cy"}, p.people())
	assert.Equal(t, []trackers.Seat{"africasia", "eurasia", "estasia"}, p.setup().Seats)
}

func TestANameWithAControlCharacterIsOnePersonHoweverItComes(t *testing.T) {
	const pasted = "A\x01na"
	p := openTestTable(t)
	p.host.Tap("Nuclear War", "Player 1")
	require.NoError(t, name(t, p.host, pasted))
	p.add(pasted)
	require.NoError(t, name(t, p.ana, pasted))
	p.ana.Tap("Leave the seat")
	assert.Equal(t, []string{"A\uFFFDna: goes first", "Player 2", "Player 3", "Player 4"}, chairs(p.ana))
}

func TestALookAtASmallerBoxLosesNobody(t *testing.T) {
	p := seatedNuclearWar(t)
	p.host.Tap("Table", "Another game", "Defcon")
	p.add("Ana", "Bo", "Cy")
	di := p.phone("di")
	require.NoError(t, name(t, di, "Di"))
	gathered := chairs(di)

	p.ana.Tap("Table", "Another game", "Deterrence")
	assert.Len(t, chairs(di), 2)
	p.ana.Tap("Up")
	assert.Equal(t, gathered, chairs(di), "Back puts the first lobby back")

	p.ana.Tap("Deterrence", "Bo", "Remove from the game", "Up", "Nuclear War")
	assert.Equal(t, []string{"Ana: phone asleep · goes first", "Cy", "Di: this device"}, chairs(di))
	assert.NotContains(t, p.ana.Screen(), "Seat them", "no group replaces people who have gathered")
}

func TestALobbyThatWasClosedOpensAsItWasLeft(t *testing.T) {
	for _, closing := range [][]string{{"Call it off"}, {"Propaganda", "Bo", "5"}} {
		p := seatedNuclearWar(t)
		p.host.Tap("Table", "Another game", "Defcon")
		p.add("Di", "Ed", "Flo")
		p.host.Tap("Ed", "Goes first")
		gathered := chairs(p.host)

		p.ana.Tap(closing...)
		require.Empty(t, chairs(p.host))
		p.host.Tap("Table", "Another game", "Defcon")
		assert.Equal(t, gathered, chairs(p.host))

		p.bo.Tap("Table", "Another game", "Deterrence", "Up")
		assert.Equal(t, gathered, chairs(p.host), "it outlasts another player's look at a box")
	}
}

func TestAGuestWhoScansLandsInTheLobbyAndNotInAnUnfinishedGame(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Defcon", "Start")
	require.NoError(t, p.host.Do(screen.Open(room.ShelfPage)))
	p.host.Tap("Nuclear War")
	assert.Equal(t, "Who is playing?", p.ana.Frame().Title)
	p.ana.Tap("Seats")
	assert.Contains(t, p.ana.Screen(), "Which seat is yours?", "a latecomer can still join the old game")
}

func TestASmallerGroupReplacesTheLastGamesPlayersInOneTap(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War")
	p.add("Ana", "Bo")
	p.host.Tap("Start", "Ana", "Skip set-up", "+25", "Done", "Table", "Another game", "Nuclear War")
	p.add("Cy")
	p.host.Tap("Start")
	require.Equal(t, []string{"Ana", "Bo", "Cy"}, p.people())
	p.host.Tap("Table", "Another game", "Nuclear War")
	require.NoError(t, p.host.Do(p.host.Find("Ana and Bo")))
	p.host.Tap("Start")
	assert.Equal(t, []string{"Ana", "Bo"}, p.people())
}

func TestWhoeverStartsStillDoesOnAnotherSide(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Defcon")
	p.add("Ana", "Bo", "Cy")
	p.host.Tap("Cy", "Goes first", "Cy", "Africasia", "Start")
	assert.Equal(t, []string{"Cy", "Ana", "Bo"}, p.people())
}

func TestAPlayerWhoWaitsForASideIsNamedAndKeepsTheirPlace(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Defcon")
	p.add("Ana", "Bo")
	p.connect("cy")
	require.NoError(t, name(t, p.phone("cy"), "Cy"))
	p.host.Tap("America", "Eurasia")
	assert.Equal(t, "With no side yet: Cy.", p.host.Frame().Pad.Hint)
	require.ErrorContains(t, name(t, p.phone("stranger"), "Cy"), "joined on another device")

	p.phone("cy").Tap("Leave the seat")
	p.host.Tap("Start")
	assert.Equal(t, []string{"Ana", "Bo"}, p.people())
}

func TestAPhoneThatPlayedWithNoNameIsAskedForOneAndKeepsItsChair(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War", "3", "Start")
	p.bo.Tap("Player 2")
	p.host.Tap("Table", "Another game", "Nuclear War")
	require.NoError(t, p.bo.Do(screen.Open(room.LobbyPage)))
	require.NoError(t, name(t, p.bo, "Bo"))
	assert.Equal(t, []string{"Player 1: goes first", "Bo: this device", "Player 3"}, chairs(p.bo))
}
