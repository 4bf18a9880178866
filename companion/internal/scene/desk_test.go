package scene_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func onALaptop(player *scenetest.Player) { player.Stage = player.Stage.On(1280, 720) }

func TestARuleOpensBesideAGameThatGoesOn(t *testing.T) {
	p := seatedNuclearWar(t)
	onALaptop(p.ana)
	p.ana.Tap("Propaganda")
	game := p.ana.Frame()
	require.True(t, game.PadBeside)

	require.NoError(t, p.ana.Do(screen.Explain("nuclearwar/turn")))
	beside := p.ana.Frame()
	assert.Equal(t, game.Blocks, beside.Blocks)
	assert.IsType(t, screen.Article{}, beside.Aside[len(beside.Aside)-1])
	p.ana.Tap("Bo", "5")
	assert.Equal(t, 40, p.population("ana"))

	p.ana.Tap("Up", "Rules")
	assert.NotNil(t, p.ana.Frame().Search)
	assert.Contains(t, fmt.Sprint(p.ana.Frame().Blocks), "Your people")
	assert.Contains(t, fmt.Sprint(p.ana.Frame().Aside), "Contents")
}

func TestEveryButtonOfEveryPadHasAKeyOfItsOwn(t *testing.T) {
	for _, game := range boxes.All() {
		p, random := openTestTable(t), rand.New(rand.NewPCG(1, 2))
		onALaptop(p.host)
		p.host.Tap(game.Box(text.English).Title, "Start")
		for range 300 {
			if pad := p.host.Frame().Pad; pad != nil && pad.Field == nil {
				keys := map[string]bool{"": true}
				for _, button := range pad.Buttons() {
					require.True(t, button.Tap.Back || !keys[button.Key], "%q on %q", button.Label, pad.Prompt)
					keys[button.Key] = true
				}
			}
			_ = p.host.Do(p.host.RandomTap(random)) // A refused tap leaves a pad too.
		}
	}
}

func TestAKeyIsItsLabelsNumberOrFirstFreeLetter(t *testing.T) {
	p := openTestTable(t)
	scenetest.StartUnguided(t, p.table, "nuclearwar", "Ana", "Émile", "Ed")
	keys := func() map[string]string {
		found := map[string]string{}
		for _, button := range p.ana.Frame().Pad.Buttons() {
			found[button.Label] = button.Key
		}
		return found
	}
	assert.Subset(t, keys(), map[string]string{"Ana": "a", "Émile": "e", "Ed": "d"})
	p.ana.Tap("Ana")
	assert.NotContains(t, slices.Collect(maps.Values(keys())), "5", `typing "25" must not add 2 and 5`)
	p.ana.Tap("Keypad")
	assert.Subset(t, keys(), map[string]string{"1": "1", "5": "5"})
	p.ana.Tap("4", "0", "Enter", "Ed", "Saturn")
	assert.Subset(t, keys(), map[string]string{"10 Mt": "10", "100 Mt": "100"})
}

func TestTheLogSaysThatTheHostEnteredAMoveOnlyWhereOtherDevicesPlay(t *testing.T) {
	p := openTestTable(t)
	scenetest.StartUnguided(t, p.table, "defcon")
	p.host.Tap("America", "Eurasia", "Conquered")
	assert.NotContains(t, logRows(p.host)[0].Detail, "Entered by")
	p.ana.Tap("Estasia")
	assert.Contains(t, logRows(p.host)[0].Detail, "Entered by the host")
}

func TestARecapAndItsReplayUseBothColumns(t *testing.T) {
	p := seatedNuclearWar(t)
	onALaptop(p.ana)
	p.ana.Tap("Propaganda", "Bo", "5")
	require.NoError(t, p.ana.Do(room.Open(room.RecapPage, p.ana.Draft.Game)))
	assert.Contains(t, fmt.Sprint(p.ana.Frame().Aside), "Export the record")
	p.ana.Tap("Move by move", "Next")
	assert.Contains(t, fmt.Sprint(p.ana.Frame().Aside), "5M hit")
}
