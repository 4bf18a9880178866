package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/screen"
)

func TestTheCoverKeepsNothingOfTheLastSeat(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War", "2", "Just keep the books", "Start", "Player 1", "+25", "+10", "+2", "Cover")
	assert.Equal(t, scene.DeviceDraft{Game: p.host.Draft.Game, Covered: true, Page: room.CoverPage}, p.host.Draft)
	p.host.Tap("Player 2", "+25", "+2", "Done")

	p.host.Draft = scene.DeviceDraft{}
	assert.Equal(t, "Which seat is yours?", p.host.Frame().Pad.Prompt, "a shared device reopens covered")
}

func TestAHostWithOneSeatReopensOnIt(t *testing.T) {
	p := seatedNuclearWar(t)
	p.host.Tap("Cy")
	p.host.Draft = scene.DeviceDraft{}
	assert.Contains(t, p.host.Frame().Subtitle, "Cy")
}

func TestNoDraftOrTapOpensAGuestsSeatOnTheHost(t *testing.T) {
	p := seatedNuclearWar(t)
	require.NoError(t, p.host.Do(screen.Open("do/seat/ana")))
	assert.Equal(t, "Which seat is yours?", p.host.Frame().Pad.Prompt)
	p.host.Draft.Seat, p.host.Draft.Covered = "ana", false
	assert.NotContains(t, p.host.Screen(), `"35"`)
	assert.Contains(t, p.ana.Screen(), `"35"`)
}

func TestANewPhoneAsksForASeatAndTheOldOneIsTold(t *testing.T) {
	p := seatedNuclearWar(t)
	spare := p.phone("spare")
	spare.Tap("Bo")
	number := spare.Frame().Blocks[0].(screen.Note).Verdict
	assert.Equal(t, number, p.ana.Frame().Blocks[0].(screen.Note).Verdict)

	p.ana.Tap("Hand over")
	assert.Contains(t, spare.Screen(), "Ana has agreed. It takes one more player, or the host.")
	p.host.Tap("Hand over")
	assert.Contains(t, spare.Screen(), `"27"`)
	assert.NotContains(t, p.bo.Screen(), `"27"`)
	assert.Contains(t, p.bo.Screen(), "Your seat has moved")
}

func TestAWatcherHasNoPad(t *testing.T) {
	watcher := seatedNuclearWar(t).phone("watcher")
	watcher.Tap("Just watch")
	assert.Nil(t, watcher.Frame().Pad)
	watcher.Tap("Table", "Take a seat", "Cy")
	assert.NotNil(t, watcher.Frame().Pad)
}

func TestPlayersAreRenamedAddedAndRemovedAtTheTable(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Table", "Add a player", "Cy", "Remove from the game", "Player 4", "Who plays here?", "Save")
	assert.Equal(t, []trackers.Seat{"ana", "bo", "p4"}, p.setup().Seats)
	assert.Equal(t, "Zoë", p.setup().Names.Of("p4"))
}

func TestAnExportIsWholeOnlyOnceEveryoneHasAgreedToReveal(t *testing.T) {
	p := seatedNuclearWar(t)
	p.host.Tap("Table")
	p.ana.Tap("Table", "Reveal the secrets", "I agree to reveal")
	assert.Contains(t, p.host.Screen(), "less what is secret from you")
	p.bo.Tap("Table", "Reveal the secrets", "I agree to reveal")
	assert.Contains(t, p.host.Screen(), "The whole game, as a file.")
	assert.Equal(t, "revealed", p.ana.Frame().Flag)
}

func TestTheCoverStaysOnWhenAHandoverLeavesOneSeatUnderIt(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap(
		"Nuclear War", "2", "Just keep the books", "Start", "Player 1", "+25", "Done", "Cover", "Player 2", "+10",
		"Done",
	)
	p.host.Draft = scene.DeviceDraft{}
	p.bo.Tap("Player 2")
	p.host.Tap("Hand over")
	assert.Equal(t, "Which seat is yours?", p.host.Frame().Pad.Prompt)
}

func TestTheDisplayOfADeviceWithASeatLeadsBackToTheCover(t *testing.T) {
	p := seatedNuclearWar(t)
	p.host.Tap("Cy", "Cover", "Table display", "Cover")
	assert.Equal(t, "Which seat is yours?", p.host.Frame().Pad.Prompt)
}

func TestTheHostIsOfferedASeatUntilNoneIsLeft(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	assert.NotZero(t, p.host.Find("Cy"))
	assert.Equal(t, "Which seat is yours?", p.host.Frame().Pad.Prompt)
	p.phone("cy").Tap("Cy")
	assert.Equal(t, "Ledger", p.host.Frame().Tabs[0].Label)
}

func TestALongNameLeavesRoomForTheStatus(t *testing.T) {
	p := openTestTable(t)
	scenetest.StartUnguided(t, p.table, "nuclearwar", "Bartholomew the Younger", "bo")
	p.ana.Tap("Bartholomew Yo.")
	assert.Equal(t, "Bartholomew Yo. · 2 of 2 left", p.ana.Frame().Subtitle)
}

func TestACoveredSeatStaysCoveredWhenTheDeviceStartsAfresh(t *testing.T) {
	p := seatedNuclearWar(t)
	p.host.Tap("Cy", "Cover")
	p.host.Draft = scene.DeviceDraft{}
	assert.False(t, p.host.Frame().Private)

	p.host.Tap("Cy")
	p.host.Draft = scene.DeviceDraft{}
	assert.True(t, p.host.Frame().Private, "a lone player is not asked again")
}

func TestANewGuestsBigScreenHasAPad(t *testing.T) {
	guest := seatedNuclearWar(t).phone("guest")
	guest.Tap("Big screen")
	require.NoError(t, guest.Do(guest.Frame().Television.Toggle))
	assert.NotNil(t, guest.Frame().Pad)
}

func TestLockingTheScreenKeepsAHalfMadeEntryAndCoversOnlyASharedDevice(t *testing.T) {
	p := seatedNuclearWar(t)
	p.host.Tap("Cy", "+10")
	entering := p.host.Screen()
	require.NoError(t, p.host.Do(room.Do(room.Lock)))
	assert.Equal(t, entering, p.host.Screen())

	p.bo.Tap("Table", "Add a player")
	require.NoError(t, p.table.Claim(pairing.Host, "p4"))
	for seat, answers := range map[string]int{"Cy": 1, "Player 4": 0} {
		shared := *p.host
		require.NoError(t, shared.Do(room.Do(room.Lock)))
		assert.False(t, shared.Frame().Private)
		shared.Tap(seat)
		assert.Len(t, shared.Draft.Answers, answers)
	}
}

func TestTheSystemsBackTakesBackAnAnswer(t *testing.T) {
	p := seatedNuclearWar(t)
	start := p.ana.Screen()
	p.ana.Tap("Bo")
	require.NoError(t, p.ana.Do(p.ana.Frame().Previous))
	assert.Equal(t, start, p.ana.Screen())
}
