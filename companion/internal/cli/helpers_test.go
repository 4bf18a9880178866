package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

type result struct {
	status         int
	stdout, stderr string
}

func run(t *testing.T, args ...string) result {
	var stdout, stderr strings.Builder
	status := Program{Version: "1.2.3", In: strings.NewReader(""), Out: &stdout, Err: &stderr}.Run(t.Context(), args)
	return result{status, stdout.String(), stderr.String()}
}

func write(t *testing.T, lines ...string) string {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	return path
}

const (
	header = `{"format":1,"game":"nuclearwar","seats":["ana","bo"],"options":{}}`
	start  = `{"by":"bo","do":"start","population":41}`
	hit    = `{"by":"ana","do":"attack","target":"bo","carrier":"atlas","megatons":20,"roll":40}`
)
