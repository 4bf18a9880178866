package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers/screen"
)

func television(t *testing.T, at *table.Table, token string) *scenetest.Player {
	require.NoError(t, at.AddDisplay(pairing.DeviceOf(token)))
	tv := scenetest.NewPlayer(t, at, pairing.DeviceOf(token))
	tv.Draft = scene.TelevisionDraft()
	return tv
}

func TestATelevisionHasNoControlsUntilItIsTouched(t *testing.T) {
	p := seatedNuclearWar(t)
	tv := television(t, p.table, "tv")
	assert.Empty(t, scenetest.Controls(tv.Frame()))

	require.NoError(t, tv.Do(tv.Frame().Television.Toggle))
	assert.NotNil(t, tv.Frame().Pad)
	require.NoError(t, tv.Do(screen.Tap{Send: `{"by":"ana","do":"secret","to":"ana","millions":5}`}))
	assert.Equal(t, 40, p.population("ana"))
}

func TestATelevisionShowsTheSameOnASeatedDeviceAndEntersNothingPrivate(t *testing.T) {
	p := seatedNuclearWar(t)
	tv, anas := television(t, p.table, "tv"), television(t, p.table, "ana")
	tv.Draft.Controls, anas.Draft.Controls, anas.Draft.Seat = true, true, "ana"

	assert.Equal(t, tv.Frame().Television, anas.Frame().Television)
	assert.Equal(t, tv.Frame().Blocks, anas.Frame().Blocks)
	require.Error(t, anas.Do(screen.Tap{Send: `{"by":"ana","do":"start","population":9}`}))
	require.Error(t, tv.Do(screen.Tap{Send: `{"do":"reveal"}`}))
}

func TestOnlyADeviceThatWasLetInAsADisplayEntersMovesAndOnlyUntilTheCodeChanges(t *testing.T) {
	p := seatedNuclearWar(t)
	gain := screen.Tap{Send: `{"by":"ana","do":"secret","to":"ana","millions":5}`}
	stranger, tv := p.phone("stranger"), television(t, p.table, "tv")
	stranger.Draft = scene.TelevisionDraft()

	require.ErrorContains(t, stranger.Do(gain), "Take a seat")
	require.NoError(t, p.table.ChangeCode())
	require.ErrorContains(t, tv.Do(gain), "Take a seat")
}

func TestLeavingTheTelevisionOnTheHostDoesNotOpenItsSeat(t *testing.T) {
	p := seatedNuclearWar(t)
	require.NoError(t, p.table.Claim(pairing.Host, "cy"))
	p.host.Draft = scene.TelevisionDraft()
	require.NoError(t, p.host.Do(p.host.Frame().Television.Toggle))
	require.NoError(t, p.host.Do(p.host.Frame().Back))

	assert.Nil(t, p.host.Frame().Television)
	assert.False(t, p.host.Frame().Private)
}

func TestATelevisionShowsTheCodeOnlyWhileTheHostIsInviting(t *testing.T) {
	p := seatedNuclearWar(t)
	tv, short := television(t, p.table, "tv"), p.table.Pairing().Invitation.Short
	digits := room.Spaced(short)
	p.table.SetAddress("192.168.1.20:8019")
	assert.NotContains(t, tv.Screen(), digits)

	require.NoError(t, p.table.SetInviting(true))
	assert.Contains(t, tv.Screen(), digits)
}

func TestATelevisionTakesTheShapeOfItsScreenAndOutlastsAGame(t *testing.T) {
	p := seatedNuclearWar(t)
	tv := television(t, p.table, "tv")
	require.NoError(t, tv.Do(screen.Tap{}))
	scenetest.StartUnguided(t, p.table, "defcon")

	for size, want := range map[[2]float64][2]float64{{3840, 2160}: {1920, 1080}, {1180, 820}: {1440, 1080}, {768, 1024}: {1080, 1440}, {}: {1920, 1080}} {
		picture := tv.Stage.On(size[0], size[1]).Frame(tv.Draft).Television.Picture
		assert.Equal(t, want, [2]float64{picture.Width, picture.Height}, size)
	}
}

func TestAPhonesPageIsSparedTheAsideAndAsksTheSameQuestion(t *testing.T) {
	p := seatedNuclearWar(t)
	phone, laptop := p.ana.Stage.On(390, 664).Frame(p.ana.Draft), p.ana.Stage.On(1366, 768).Frame(p.ana.Draft)

	assert.Empty(t, phone.Aside)
	assert.NotEmpty(t, laptop.Aside)
	assert.Equal(t, laptop.Question, phone.Question)
}

func TestCuesRunFromTheSpinToTheMomentsOnTheFrameThatLeads(t *testing.T) {
	lead := scene.Frame{
		Place: "game",
		Blocks: []screen.Block{screen.Picture{
			Needle: &screen.Needle{Key: "7"}, Flights: []screen.Flight{{Key: "a"}, {}},
		}},
	}
	ending := scene.Frame{Place: "ending", Lead: &lead, Moments: []screen.Moment{{Key: "out"}}}

	var kinds []scene.CueKind
	for _, cue := range ending.Cues() {
		kinds = append(kinds, cue.Kind)
	}
	assert.Equal(t, []scene.CueKind{scene.SpinCue, scene.FlightCue, scene.PauseCue, scene.MomentCue}, kinds)
	assert.Equal(t, lead.Cues()[0], ending.Cues()[0], "putting the ending away plays nothing again")
}
