package scene_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/scenetest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func TestATouchCountsOnlyForTheQuestionThatWasOnTheScreen(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Secret", "Another card", "Gain")
	late := p.ana.Frame().On(p.ana.Find("5"))
	p.ana.Tap("Back", "Lose")

	require.ErrorIs(t, p.ana.Touch(late), scene.ErrOvertaken)
	assert.Equal(t, 35, p.population("ana"))
}

func TestALateTouchOnATabStillCounts(t *testing.T) {
	p := seatedNuclearWar(t)
	late := p.ana.Frame().On(p.ana.Find("Rules"))
	p.ana.Tap("Secret")

	require.NoError(t, p.ana.Touch(late))
	assert.NotNil(t, p.ana.Frame().Search)
}

func TestATouchSentAgainAfterALostReplyIsConfirmedAndCountsOnce(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Secret", "Another card", "Gain")
	draft, touch := p.ana.Draft, p.ana.Frame().On(p.ana.Find("5"))
	touch.ID = "once"
	first := p.ana.Stage.Do(draft, touch)

	touch.Retried = true
	again := p.ana.Stage.Do(draft, touch)

	require.NoError(t, again.Err)
	assert.True(t, again.Recorded)
	assert.Equal(t, p.ana.Stage.Frame(first.Draft), p.ana.Stage.Frame(again.Draft))
	assert.Equal(t, 40, p.population("ana"))
}

func TestADeclinedDuplicateIsCleared(t *testing.T) {
	p := seatedNuclearWar(t)
	home := p.bo.Frame().Pad.Prompt
	hit := []byte(`{"by":"bo","do":"secret","to":"bo","millions":5}`)
	p.bo.Tap("Secret", "Another card", "Gain")
	require.NoError(t, p.host.Do(screen.Tap{Send: string(hit)}))

	require.Error(t, p.bo.Do(p.bo.Find("5")))
	require.NoError(t, p.bo.Answer(false))

	assert.Equal(t, home, p.bo.Frame().Pad.Prompt)
	assert.Equal(t, 32, p.population("bo"))
}

func TestADoubleTapNeverEntersMoreThanARepeatableKey(t *testing.T) {
	for i, game := range boxes.All() {
		t.Run(game.Box(text.English).ID, func(t *testing.T) {
			p, random := openTestTable(t), rand.New(rand.NewPCG(3, uint64(i)))
			p.host.Tap(game.Box(text.English).Title, "Start")
			for range 150 {
				p.ana.Draft.Television = false
				before := p.ana.Frame()
				control := oneOf(random, scenetest.Controls(before))
				if before.Pad != nil && len(before.Pad.Rows) > 0 && random.IntN(5) > 0 {
					control = oneOf(random, oneOf(random, before.Pad.Rows))
				}
				if control.Disabled {
					continue
				}
				moves := p.ana.Moves
				repeated, _ := p.ana.DoubleTapOn(before, control) // A refusal is as good as a move here.
				require.LessOrEqual(t, p.ana.Moves-moves, 1, control.Label)
				require.True(t, !repeated || control.Repeatable, control.Label)
			}
		})
	}
}

func TestTheRulesLeadBackToWhereTheDeviceWas(t *testing.T) {
	p := seatedNuclearWar(t)
	logRows(p.ana)
	assert.Equal(t, p.ana.Frame().Tabs[0].Tap, p.ana.Frame().Previous, "from a tab, Back goes to the game")
	p.ana.Tap("Table", "Another game", "Nuclear War", "Add a player")
	setUp := p.ana.Frame()

	p.ana.Tap("Rules", "Table")
	assert.Equal(t, setUp, p.ana.Frame(), "by the tab")

	p.ana.Tap("Rules")
	require.NoError(t, p.ana.Do(p.ana.Frame().Previous))
	assert.Equal(t, setUp, p.ana.Frame(), "by Back")
}

func TestACorrectionOutlastsALookAtTheRulesButNotACancel(t *testing.T) {
	p := seatedNuclearWar(t)
	home := p.ana.Frame().Tabs[0].Label
	p.ana.Tap("Secret", "Another card", "Gain", "5")
	require.NoError(t, p.ana.Do(logRows(p.ana)[0].Tap))
	p.ana.Tap("Correct")
	correcting := p.ana.Frame()

	p.ana.Tap("Rules", "Set-up checklist", "Up", home)
	assert.Equal(t, correcting, p.ana.Frame())

	p.ana.Tap("Rules", "Cancel", home, "Secret", "Another card", "Gain", "2")
	assert.Equal(t, 42, p.population("ana"))
}

func TestDuringASpinOnlyThePictureIsNew(t *testing.T) {
	wheel := func(key string) screen.Picture { return screen.Picture{Needle: &screen.Needle{Key: key}} }
	before := scene.Frame{Subtitle: "3 in", Blocks: []screen.Block{screen.Note{Title: "Bo is in"}, wheel("1")}}
	after := scene.Frame{
		Subtitle: "2 in", Pad: &screen.Pad{},
		Blocks: []screen.Block{screen.Note{Title: "Bo is out"}, wheel("2"), screen.Note{}},
	}

	assert.Equal(
		t, scene.Frame{Subtitle: "3 in", Blocks: []screen.Block{screen.Note{Title: "Bo is in"}, wheel("2")}},
		after.DuringSpin(before),
	)
	assert.Equal(
		t, []screen.Block{wheel("2"), screen.Note{}},
		after.DuringSpin(scene.Frame{Blocks: []screen.Block{screen.Note{}}}).Blocks,
	)
}
