package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers/screen"
)

func TestUndoAndRedoAreOneTapEach(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5", "Undo")
	assert.Equal(t, 27, p.population("bo"))
	p.ana.Tap("Redo")
	assert.Equal(t, 22, p.population("bo"))
}

func TestAnOldEntryIsCorrectedOnThePadThatMadeIt(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	p.bo.Tap("Secret", "Another card", "Gain", "2")
	require.NoError(t, p.bo.Do(logRows(p.bo)[1].Tap))
	p.bo.Tap("Correct")

	var selected []string
	for _, button := range p.bo.Frame().Pad.Buttons() {
		if button.Selected {
			selected = append(selected, button.Label)
		}
	}
	assert.Equal(t, []string{"5"}, selected)

	p.bo.Tap("10")
	assert.Equal(t, []int{45, 19}, []int{p.population("ana"), p.population("bo")})
	assert.Contains(t, p.ana.Frame().News.Text, "Bo corrected an entry")
	assert.True(t, p.ana.Frame().News.Urgent)
}

func TestACorrectionThatChangesNothingIsNotRecorded(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	before := logRows(p.ana)
	require.NoError(t, p.ana.Do(before[0].Tap))
	p.ana.Tap("Correct", "5")
	assert.Equal(t, before, logRows(p.ana))
}

func TestAForgottenEntryIsPutInItsPlace(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "25", "Propaganda", "Bo", "5")
	require.Zero(t, p.population("bo"))
	require.NoError(t, p.bo.Do(logRows(p.bo)[0].Tap))
	p.bo.Tap("Add a forgotten entry before it", "Secret", "Another card", "Gain", "10")
	assert.Equal(t, 7, p.population("bo"))
}

func TestAnEntryIsVoidedAndRestoredFromTheLog(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Propaganda", "Bo", "5")
	entry := logRows(p.bo)[0].Text
	p.bo.Tap(entry, "Void")
	assert.Equal(t, 27, p.population("bo"))
	assert.True(t, logRows(p.ana)[0].Struck)
	p.ana.Tap(entry, "Restore")
	assert.Equal(t, 22, p.population("bo"))
}

func TestALongLogIsPaged(t *testing.T) {
	p := seatedNuclearWar(t)
	for range 45 {
		p.bo.Tap("Secret", "Another card", "Gain", "2")
	}
	assert.Len(t, logRows(p.ana), 41)
	p.ana.Tap("Earlier entries")
	assert.Contains(t, p.ana.Screen(), `"private"`, "Ana's start is the oldest entry")
}

func TestAPhonesLogHasShorterPagesThatLeaveNothingOut(t *testing.T) {
	p := seatedNuclearWar(t)
	for range 25 {
		p.bo.Tap("Secret", "Another card", "Gain", "2")
	}
	whole := logRows(p.ana)
	p.ana.Stage = p.ana.Stage.On(390, 664)

	first := logRows(p.ana)
	p.ana.Tap("Earlier entries")

	assert.Len(t, first, 21)
	assert.Equal(t, whole[:20], first[:20])
	assert.Equal(t, whole[20:], p.ana.Frame().Blocks[2].(screen.List).Rows)
}
