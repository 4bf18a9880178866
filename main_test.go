package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// asProgram makes the test binary run as the program.
const asProgram = "HOTLINE_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// run runs the program with no display and no locale.
func run(t *testing.T, args ...string) (stdout, stderr string, err error) {
	program := exec.Command(os.Args[0], args...)
	program.Env = []string{asProgram + "=1", "HOTLINE_DATA=" + t.TempDir()}
	var out, complaints strings.Builder
	program.Stdout, program.Stderr = &out, &complaints
	err = program.Run()
	return out.String(), complaints.String(), err
}

func TestTheVersionIsThatOfThePackages(t *testing.T) {
	metadata, err := os.ReadFile("FyneApp.toml")
	require.NoError(t, err)
	stdout, stderr, err := run(t, "--version")
	require.NoError(t, err)
	assert.Equal(t, "hotline "+string(regexp.MustCompile(`Version = "(.+)"`).FindSubmatch(metadata)[1])+"\n", stdout)
	assert.Empty(t, stderr)
}

// imports maps each package to what its source imports.
func imports(t *testing.T) map[string][]string {
	listing, err := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	require.NoError(t, err)
	packages := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		words := strings.Fields(line)
		packages[words[0]] = words[1:]
	}
	require.Contains(t, packages, "hotline/trackers/defcon")
	return packages
}

func under(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

func TestOnlyTheAppImportsFyne(t *testing.T) {
	const app = "hotline/companion/internal/app"
	for path, imported := range imports(t) {
		for _, other := range imported {
			if !under(path, app) {
				assert.False(t, under(other, "fyne.io"), "%s imports %s", path, other)
				assert.False(t, under(other, app) && path != "hotline/companion", "%s imports %s", path, other)
			}
		}
	}
}

func TestTheEngineIsGivenItsGamesAndItsStore(t *testing.T) {
	const internal = "hotline/companion/internal/"
	given := []string{
		internal + "game/boxes", internal + "library/disk", internal + "table/local", "github.com/gofrs/flock",
		"hotline/trackers/defcon", "hotline/trackers/deterrence", "hotline/trackers/nuclearwar",
	}
	packages := imports(t)
	for _, engine := range []string{"game/record", "game/match", "library", "table", "scene"} {
		require.Contains(t, packages, internal+engine)
		for _, other := range packages[internal+engine] {
			assert.NotContains(t, given, other, engine)
		}
	}
}

func TestTrackersImportNoIOClockOrDice(t *testing.T) {
	pure := []string{
		"bytes", "cmp", "context", "encoding/json", "errors", "fmt", "iter", "maps", "math", "math/big", "math/bits",
		"reflect", "slices", "sort", "strconv", "strings", "sync", "text/tabwriter", "unicode", "unicode/utf8",
		"golang.org/x/text/unicode/norm",
	}
	// The catalogues are embedded files, and these commands write source files or reports.
	forText := []string{"embed", "io/fs", "path", "regexp"}
	const deterrence = "hotline/trackers/deterrence/internal/"
	commands := []string{
		"hotline/trackers/text/internal/extract", "hotline/trackers/draw/internal/trace", deterrence + "arena",
		deterrence + "arena/lab",
	}
	// Deterrence's planner imagines games with dice that it seeds itself, and its dealer's seed is in the record.
	seeded := []string{
		deterrence + "odds", deterrence + "deduce", deterrence + "playout", deterrence + "planner",
		deterrence + "opponent", deterrence + "dealer",
	}
	for path, imported := range imports(t) {
		if !under(path, "hotline/trackers") || strings.HasSuffix(path, "test") || slices.Contains(commands, path) {
			continue
		}
		if path == "hotline/trackers/text" {
			imported = slices.DeleteFunc(imported, func(other string) bool {
				return slices.Contains(forText, other) || under(other, "golang.org/x/text")
			})
		}
		for _, other := range imported {
			if other == "math/rand/v2" && slices.Contains(seeded, path) {
				continue
			}
			assert.True(
				t, slices.Contains(pure, other) || under(other, "hotline/trackers"), "%s imports %s", path, other,
			)
		}
	}
}

func TestWithNoDisplayTheAppSuggestsServe(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems always have a display")
	}
	_, stderr, err := run(t)
	require.Error(t, err)
	assert.Contains(t, stderr, "hotline serve")
}

// folderOfSaves makes a data folder with that many more games, each with its seating.
func folderOfSaves(b *testing.B, count int) string {
	dir := b.TempDir()
	require.NoError(b, os.CopyFS(dir, os.DirFS("companion/internal/table/testdata/format-1")))
	pairingPath := filepath.Join(dir, "table.json")
	data, err := os.ReadFile(pairingPath)
	require.NoError(b, err)
	var pairing map[string]any
	require.NoError(b, json.Unmarshal(data, &pairing))
	seatings, boxes := pairing["seatings"].(map[string]any), []string{"deterrence", "defcon", "nuclearwar"}
	for i := range count {
		box := boxes[i%len(boxes)]
		record, err := os.ReadFile(filepath.Join(dir, "games", box+".jsonl"))
		require.NoError(b, err)
		id := fmt.Sprint(i, "-", box)
		require.NoError(b, os.WriteFile(filepath.Join(dir, "games", id+".jsonl"), record, 0o600))
		seatings[id] = seatings[pairing["current"].(string)]
	}
	data, err = json.Marshal(pairing)
	require.NoError(b, err)
	require.NoError(b, os.WriteFile(pairingPath, data, 0o600))
	return dir
}

// BenchmarkStartUp runs the program until serve has shown its code, and then quits.
func BenchmarkStartUp(b *testing.B) {
	for _, count := range []int{20, 2000} {
		b.Run(fmt.Sprint(count, " saves"), func(b *testing.B) {
			args := []string{"serve", "--listen", "127.0.0.1:0", "--data", folderOfSaves(b, count)}
			for b.Loop() {
				program := exec.Command(os.Args[0], args...)
				program.Env, program.Stdin = []string{asProgram + "=1"}, strings.NewReader("quit\n")
				require.NoError(b, program.Run())
			}
		})
	}
}
