package scene_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers/screen"
)

func headerButton(player *scenetest.Player, label string) screen.Button {
	for _, button := range player.Frame().Actions {
		if button.Label == label {
			return button
		}
	}
	return screen.Button{}
}

// undoBygone undoes an action that another player has played on from.
func undoBygone(player *scenetest.Player) { player.Tap("Undo", "Undo it anyway") }

// openEntry opens the page of the player's nth newest line of the log.
func openEntry(t *testing.T, player *scenetest.Player, n int) {
	require.NoError(t, player.Do(logRows(player)[n].Tap))
}

func TestUndoReversesAnActionOfEachKindAndRedoRepeatsIt(t *testing.T) {
	for name, act := range map[string]func(testTable){
		"propaganda": func(p testTable) { p.ana.Tap("Propaganda", "Bo", "10") },
		"void":       func(p testTable) { openEntry(t, p.ana, 1); p.ana.Tap("Void") },
		"restore":    func(p testTable) { openEntry(t, p.ana, 0); p.ana.Tap("Restore") },
		"correction": func(p testTable) { openEntry(t, p.ana, 2); p.ana.Tap("Correct", "10") },
		"rename":     func(p testTable) { p.ana.Tap("Table", "Bo", "Who plays here?", "Save") },
		"option":     func(p testTable) { p.ana.Tap("Table", "A failed missile launch", "Harmless") },
		"seats":      func(p testTable) { p.ana.Tap("Table", "Add a player") },
	} {
		t.Run(name, func(t *testing.T) {
			p := seatedNuclearWar(t)
			p.ana.Tap("Propaganda", "Bo", "5")
			p.bo.Tap("Secret", "Another card", "Gain", "2", "Secret", "Another card", "Gain", "5", "Undo")
			state := func() string {
				data, err := json.Marshal([]any{
					p.population("ana"), p.population("bo"), p.setup().Seats, p.setup().Names.Of("bo"),
					p.setup().Options,
				})
				require.NoError(t, err)
				return string(data)
			}
			before := state()
			act(p)
			after := state()
			require.NotEqual(t, before, after)
			assert.Equal(t, name, headerButton(p.ana, "Undo").Preview)

			p.ana.Tap("Undo")
			assert.Equal(t, before, state())
			assert.Equal(t, name, headerButton(p.ana, "Redo").Preview)
			p.ana.Tap("Redo")
			assert.Equal(t, after, state())
			p.ana.Tap("Undo")
			undoBygone(p.ana)
			assert.Equal(t, 35, p.population("ana"), "the next Undo takes the action before")
		})
	}
}

func TestUndoAndRedoWalkOverOnesOwnActionsAndANewOneEndsRedo(t *testing.T) {
	p := seatedNuclearWar(t)
	p.bo.Tap("Secret", "Another card", "Gain", "2")
	p.ana.Tap("Propaganda", "Bo", "5", "Propaganda", "Bo", "10")
	for _, step := range []struct {
		tap string
		bo  int
	}{{"Undo", 24}, {"Undo", 29}, {"Redo", 24}, {"Redo", 14}, {"Undo", 24}} {
		p.ana.Tap(step.tap)
		assert.Equal(t, step.bo, p.population("bo"))
	}
	p.ana.Tap("Secret", "Another card", "Gain", "2")
	assert.Zero(t, p.ana.Frame().Redo)
}

func TestEachMoveIsNamedBeforeUndoAndConfirmedAfter(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	first := p.ana.Frame()
	sentence := logRows(p.ana)[0].Text
	assert.True(t, first.Recorded.InSight, "the game's own page shows what has changed")
	inLog := p.ana.Frame().Recorded
	assert.Equal(t, scene.Recorded{Key: first.Recorded.Key, Text: "Recorded: " + sentence}, inLog)
	assert.Equal(t, "Undo: "+sentence, first.UndoText)

	p.bo.Tap("Table", "A failed missile launch", "Harmless")
	assert.Equal(t, inLog, p.ana.Frame().Recorded, "another device's move changes nothing")
	for _, step := range [][]string{{"Undone: ", "Undo"}, {"Redone: ", "Redo"}, {"Voided: ", sentence, "Void"}, {"Restored: ", "Undo"}} {
		last := p.ana.Frame().Recorded.Key
		p.ana.Tap(step[1:]...)
		assert.Equal(t, step[0]+sentence, p.ana.Frame().Recorded.Text)
		assert.NotEqual(t, last, p.ana.Frame().Recorded.Key)
	}
}

func TestTheHeaderAndTheConfirmationAreTheSameForEveryPrivateMove(t *testing.T) {
	seen := func(move string) (texts []string) {
		p := openTestTable(t)
		scenetest.StartUnguided(t, p.table, "nuclearwar", "ana", "bo")
		p.ana.Tap("Ana")
		require.NoError(t, p.table.Submit(table.Client{Device: pairing.DeviceOf("ana")}, []byte(move)))
		for _, label := range []string{"Undo", "Redo", "Undo"} {
			frame := p.ana.Frame()
			texts = append(
				texts, frame.Recorded.Text, frame.UndoText, frame.RedoText, headerButton(p.ana, label).Preview,
			)
			p.ana.Tap(label)
		}
		return texts
	}
	want := seen(`{"id":"a","do":"start","population":35}`)
	assert.Equal(
		t, []string{"Recorded: Your private entry.", "Undo: Your private entry.", "", "private entry"}, want[:4],
	)
	assert.Equal(t, want, seen(`{"id":"a","do":"start","population":61}`))
	assert.Equal(t, want, seen(`{"id":"a","do":"keep-cards"}`))
}

func TestUndoStopsAtASlipThatANeighbourHasVoided(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5", "Propaganda", "Bo", "10")
	openEntry(t, p.bo, 0)
	p.bo.Tap("Void")

	p.ana.Tap("Undo")
	assert.Equal(t, 22, p.population("bo"))
	assert.Contains(t, p.ana.Screen(), "Bo has already undone this")
	p.ana.Tap("Undo this earlier action")
	assert.Equal(t, 27, p.population("bo"))
	assert.Equal(t, "private entry", headerButton(p.ana, "Undo").Preview)
}

func TestUndoAsksBeforeItThrowsAwayANeighboursCorrection(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "10")
	openEntry(t, p.bo, 0)
	p.bo.Tap("Correct", "5")

	p.ana.Tap("Undo")
	assert.Equal(t, 22, p.population("bo"))
	assert.Contains(t, p.ana.Screen(), "Bo has changed the entry")
	p.ana.Tap("Undo it anyway")
	assert.Equal(t, 27, p.population("bo"))
}

func TestUndoStopsAtWhatCannotBeUndone(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5", "Table", "Reveal the secrets", "I agree to reveal", "Undo")
	assert.Equal(t, 22, p.population("bo"))
	assert.Contains(t, p.ana.Screen(), "This cannot be undone: Ana agreed to reveal")
	assert.NotContains(t, p.ana.Screen(), "Undo it anyway")
}

func TestACorrectionOfAnEntryVoidedMeanwhileSaysThatItStaysVoid(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	openEntry(t, p.bo, 0)
	p.bo.Tap("Correct")
	p.ana.Tap("Undo")
	assert.Contains(t, p.bo.Screen(), "stays void")

	p.bo.Tap("10")
	assert.Equal(t, 27, p.population("bo"))
	assert.Contains(t, p.bo.Frame().Recorded.Text, "stays void")
	assert.Contains(t, p.ana.Frame().News.Text, "stays void")
}

func TestAMoveThatAnotherPlayerHasMadeSaysThatItWasAlreadyEntered(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	openEntry(t, p.bo, 0)
	void := p.bo.Find("Void")
	p.ana.Tap("Undo")
	require.NoError(t, p.bo.Do(void))
	assert.Equal(t, "That was already entered, so nothing has changed.", p.bo.Frame().Recorded.Text)
}

func TestTheNextSeatOnASharedDeviceSeesNoConfirmationOfTheLast(t *testing.T) {
	p := openTestTable(t)
	p.host.Tap("Nuclear War", "2", "Just keep the books", "Start", "Player 1", "+25", "Done")
	assert.NotZero(t, p.host.Frame().Recorded)
	p.host.Tap("Cover")
	assert.Zero(t, p.host.Frame().Recorded)
	p.host.Tap("Player 2")
	assert.Zero(t, p.host.Frame().Recorded)
}

func TestUndoStopsAtASettingThatANeighbourHasReplaced(t *testing.T) {
	for name, taps := range map[string][2][]string{
		"option": {{"A failed missile launch", "Harmless"}, {"A failed missile launch", "Hurts"}},
		"seats":  {{"Add a player"}, {"Add a player"}},
		"rename": {{"Cy", "Who plays here?", "Save"}, {"Zoë", "Who plays here?", "Nobody"}},
	} {
		p := seatedNuclearWar(t)
		p.ana.Tap(append([]string{"Table"}, taps[0]...)...)
		p.bo.Tap(append([]string{"Table"}, taps[1]...)...)
		p.ana.Tap("Undo")
		assert.Contains(t, p.ana.Screen(), "Bo has made a later change", name)
	}
}

func TestUndoAsksBeforeItRemovesANewPlayerWhoHasTakenPart(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Table", "Add a player")
	late := p.phone("late")
	late.Tap("Player 4", "+25", "Done")
	assert.Equal(
		t, "seats", headerButton(p.ana, "Undo").Preview, "a private move is no obstacle, or Undo would tell of it",
	)

	late.Tap("Propaganda", "Bo", "5")
	p.ana.Tap("Undo")
	assert.Contains(t, p.ana.Screen(), "The new player has taken part")
	assert.Equal(t, 22, p.population("bo"))
}
