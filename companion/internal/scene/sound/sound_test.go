package sound

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers/screen"
)

func TestSoundsAreAudibleNeverClipAndEndWithTheirCue(t *testing.T) {
	const rate, length = 8000, 3 * time.Second
	sounds := map[screen.Scenery]Sound{"chime": Chime(), "spin": Spin(length)}
	for _, scenery := range []screen.Scenery{screen.Blast, screen.Dawn, screen.Alarm, screen.Reveal, screen.Podium, screen.Doom} {
		sounds[scenery] = Of(screen.Moment{Scenery: scenery, Marks: [][]screen.Mark{{{}, {}}}}, length)
	}
	for name, sound := range sounds {
		samples := sound.Samples(rate)
		require.NotEmpty(t, samples, name)
		assert.LessOrEqual(t, len(samples), int(rate*(length.Seconds()+0.1)), name)
		loudest := max(slices.Max(samples), -slices.Min(samples))
		assert.True(t, loudest > 0.02 && loudest <= 1, "%s peaks at %g", name, loudest)
	}
}
