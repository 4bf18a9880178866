package nuclearwar_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/nuclearwar"
)

func TestRecordedGamesGiveTheirExpectedViews(t *testing.T) {
	records, err := filepath.Glob("testdata/*.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, records)
	for _, path := range records {
		name := strings.TrimSuffix(filepath.Base(path), ".jsonl")
		t.Run(name, func(t *testing.T) {
			table := playtest.Load(t, nuclearwar.New(), name)
			data, err := os.ReadFile(filepath.Join("testdata", name+".want.json"))
			require.NoError(t, err)
			var views map[trackers.Seat]map[string]any
			require.NoError(t, json.Unmarshal(data, &views))
			for seat, want := range views {
				var got map[string]any
				require.NoError(t, json.Unmarshal([]byte(table.Facts(seat)), &got))
				assert.Subset(t, got, want, seat)
			}
			for _, entry := range table.Entries {
				assert.NoError(t, table.State().Stranded(entry.ID))
			}
		})
	}
}

func BenchmarkReplayAndDrawAGameOf300Moves(b *testing.B) {
	table := deal(b, 900, 900, 900, 900, 900, 900, 900, 900)
	for i := range 292 {
		table.Play(attack(string(seats[i%8]), string(seats[(i+1)%8]), "atlas", 20, i%100))
	}
	for b.Loop() {
		view := table.State().View("ana")
		view.Blocks(page)
		view.Ask(trackers.Draft{Page: page})
	}
}
