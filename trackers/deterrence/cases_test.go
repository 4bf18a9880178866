package deterrence_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/deterrence"
	"hotline/trackers/internal/playtest"
)

func load(t testing.TB, name string) *playtest.Table {
	t.Helper()
	return playtest.Load(t, deterrence.New(), name)
}

func caseNames(t testing.TB) []string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join("testdata", "*.jsonl"))
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for i, name := range names {
		names[i] = strings.TrimSuffix(filepath.Base(name), ".jsonl")
	}
	return names
}

func TestRecordedGamesGiveTheirKnownViews(t *testing.T) {
	for _, name := range caseNames(t) {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("testdata", name+".want.json"))
			require.NoError(t, err)
			var views map[trackers.Seat]any
			require.NoError(t, json.Unmarshal(data, &views))
			table := load(t, name)
			for seat, want := range views {
				var got any
				require.NoError(t, json.Unmarshal([]byte(table.Facts(seat)), &got))
				assertHolds(t, want, got, string(seat))
			}
		})
	}
}

// assertHolds lets a view have more fields than wanted, but no space more pieces.
func assertHolds(t *testing.T, want, got any, path string) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		require.IsType(t, want, got, path)
		for key := range want {
			assertHolds(t, want[key], got.(map[string]any)[key], path+"."+key)
		}
	case []any:
		require.Len(t, got, len(want), path)
		for i, space := range got.([]any) {
			assert.Len(t, space, len(want[i].(map[string]any)), "%s[%d]", path, i)
			assertHolds(t, want[i], space, fmt.Sprintf("%s[%d]", path, i))
		}
	case float64:
		assert.InDelta(t, want, got, 1e-6, path)
	default:
		assert.Equal(t, want, got, path)
	}
}
