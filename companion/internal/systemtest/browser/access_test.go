package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var smallPhone, laptop = size{"small", 360, 640}, size{"laptop", 1366, 768}

// variant is one way in which a player may see a screen.
type variant struct {
	size
	theme, textSize string
	// axe is slow, so it looks at each theme only once.
	axe bool
}

var variants = []variant{
	{usualPhone, "dark", "", true},
	{smallPhone, "dark", "", false},
	{size{"landscape", 664, 340}, "dark", "", false},
	{size{"tablet", 820, 1100}, "dark", "", false},
	{laptop, "dark", "", false},
	{laptop, "light", "", true},
	{usualPhone, "light", "", false},
	{usualPhone, "dark", "200%", false},
}

func (a chromiumPhone) adopt(v variant) {
	a.resize(v.size)
	a.await(`!$("#page:not([data-cut-off])") || window.laidOutFor?.width === innerWidth`)
	a.prefer(v.theme, "reduce")
	ask[any](a.phone, `document.documentElement.style.fontSize = %s`, v.textSize)
}

func TestEveryScreenFitsHasTargetsForAThumbAndPassesAxe(t *testing.T) {
	t.Parallel()
	everyScreen(t, func(a chromiumPhone, screen string) {
		for _, v := range matrix(variants) {
			name := screen + "." + v.name + "-" + v.theme + v.textSize
			a.adopt(v)
			assert.Empty(a.t, ask[[]string](a.phone, "flaws()"), name)
			if v.axe {
				assert.Empty(a.t, a.violations(), name)
			}
			if folder := os.Getenv("GALLERY"); folder != "" {
				require.NoError(a.t, os.WriteFile(filepath.Join(folder, name+".png"), a.screenshot(), 0o644))
			}
		}
		a.adopt(variants[0])
	})
}

// violations is what axe-core finds on the page.
func (a chromiumPhone) violations() []string {
	if ask[bool](a.phone, "!window.axe") {
		axe, err := os.ReadFile("../../web/page/node_modules/axe-core/axe.min.js")
		if err != nil {
			skipUnlessCI(a.t, "axe-core is missing: `make test` fetches it")
		}
		_, err = a.run(string(axe) + ";Promise.resolve(null)")
		require.NoError(a.t, err)
	}
	return ask[[]string](a.phone, `axe.run({resultTypes: ["violations"]}).then(({violations}) =>
		violations.flatMap(({id, nodes}) => nodes.map((node) => id + ": " + node.html + node.failureSummary)))`)
}
