package scenetest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"hotline/trackers/screen"
)

// EveryBlock returns a block of each kind, by its name, with the word in it. It
// fails the test if package screen has a kind that is missing here.
func EveryBlock(t *testing.T, word string) map[string]screen.Block {
	t.Helper()
	blocks := map[string]screen.Block{}
	for _, block := range []screen.Block{
		screen.Heading{Text: word},
		screen.Note{Title: word},
		screen.Feature{Title: word},
		screen.Secret{Label: word},
		screen.Tiles{Tiles: []screen.Button{{Label: word}}},
		screen.List{Rows: []screen.Row{{Text: word}}},
		screen.Table{Rows: [][]string{{word}}},
		screen.Grid{Columns: []screen.Column{{Title: word}}},
		screen.Ring{Chairs: []screen.Button{{Label: word}}},
		screen.Standing{Title: word},
		screen.Picture{Width: 340, Height: 100, Alt: word, Labels: []screen.Label{{Text: word, X: 170, Y: 50, Size: 14}}},
		screen.Article{Title: screen.Text{{Text: word}}},
	} {
		blocks[reflect.TypeOf(block).Name()] = block
	}
	for _, kind := range blockKinds(t) {
		require.Contains(t, blocks, kind, "a new kind of block needs a sample here")
	}
	return blocks
}

// blockKinds reads the source of package screen for the types that have the
// method readOnly, since reflection cannot list an interface's implementations.
func blockKinds(t *testing.T) (kinds []string) {
	const files = `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`
	paths, err := exec.CommandContext(t.Context(), "go", "list", "-f", files, "hotline/trackers/screen").Output()
	require.NoError(t, err)
	for path := range strings.Lines(strings.TrimSpace(string(paths))) {
		file, err := parser.ParseFile(token.NewFileSet(), strings.TrimSpace(path), nil, 0)
		require.NoError(t, err)
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "readOnly" {
				kinds = append(kinds, method.Recv.List[0].Type.(*ast.Ident).Name)
			}
		}
	}
	require.NotEmpty(t, kinds)
	return kinds
}
