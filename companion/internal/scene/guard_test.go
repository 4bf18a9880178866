package scene_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// A browser test gives the same vectors to guard.js.
func TestTheGuardJudgesTheSharedVectors(t *testing.T) {
	file, err := os.ReadFile("testdata/guard.json")
	require.NoError(t, err)
	var vectors map[string][]struct {
		scene.Spot
		Tap         screen.Tap
		Repeatable  bool
		At          int64
		Event, Want string
	}
	require.NoError(t, json.Unmarshal(file, &vectors))
	require.NotEmpty(t, vectors)
	verdicts := map[scene.Verdict]string{scene.Counts: "counts", scene.Doubled: "doubled", scene.Overtaken: "overtaken"}

	for name, steps := range vectors {
		var guard scene.Guard
		for _, step := range steps {
			switch now := time.UnixMilli(step.At); step.Event {
			case "recorded":
				guard.Recorded()
			case "changed":
				guard.QuestionChanged(now)
			default:
				assert.Equal(
					t, step.Want,
					verdicts[guard.Touch(now, step.Spot, screen.Button{Tap: step.Tap, Repeatable: step.Repeatable})],
					"%s, at %d ms", name, step.At,
				)
			}
		}
	}
}
