package defcon_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/defcon"
	"hotline/trackers/internal/playtest"
)

func load(t testing.TB, name string) *playtest.Table {
	return playtest.Load(t, defcon.New(), name)
}

func TestRecordedGamesGiveTheirKnownViews(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.want.json")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".want.json")
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			var wants map[trackers.Seat]any
			require.NoError(t, json.Unmarshal(data, &wants))
			for seat, want := range wants {
				var got any
				require.NoError(t, json.Unmarshal([]byte(load(t, name).Facts(seat)), &got))
				assertHolds(t, want, got, string(seat))
			}
		})
	}
}

// assertHolds compares JSON values, and lets objects have more fields than wanted.
func assertHolds(t *testing.T, want, got any, path string) {
	t.Helper()
	fields, isObject := want.(map[string]any)
	if !isObject {
		assert.Equal(t, want, got, path)
		return
	}
	require.IsType(t, fields, got, path)
	for key, value := range fields {
		assertHolds(t, value, got.(map[string]any)[key], path+"."+key)
	}
}
