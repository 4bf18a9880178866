package systemtest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"hotline/trackers/screen"
)

func TestAPrivateEntryIsCoveredWhereverItShows(t *testing.T) {
	const kept = "USA kept a Missile in turn 2"
	e := startEvening(t, "deterrence", printedPieces, "usa", "ussr")
	e.post("usa", `"do":"build","turn":2,"city":"london"`, `"do":"keep","turn":2,"piece":"missile"`)
	usa := e.phones["usa"]
	assert.NotContains(t, usa.Screen(), kept)
	assert.NotContains(t, e.reads("usa", "Log"), kept)
	assert.Contains(t, e.reads("usa", "Show private entries"), kept)
	assert.NotContains(t, e.reads("usa", "Sheet", "Log"), kept)

	usa.Tap("Your private entry.")
	blocks := usa.Frame().Blocks
	assert.NotContains(t, fmt.Sprint(blocks[:len(blocks)-1]), kept)
	assert.Contains(t, blocks[len(blocks)-1].(screen.Secret).Lines[0], kept)
	assert.NotContains(t, e.reads("usa", "Correct"), kept)
}
