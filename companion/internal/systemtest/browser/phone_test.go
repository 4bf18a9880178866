package browser

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is only ever used up by a test that is failing.
const patience = 40 * time.Second

//go:embed testdata/probe.js
var probe string

//go:embed testdata/clock.js
var clock string

//go:embed testdata/views.js
var views string

// browser is what a phone needs of Chromium or WebKit.
type browser interface {
	visit(url string) error
	// run returns the JSON of a JavaScript expression's value.
	run(expression string) ([]byte, error)
	click(x, y float64) error
}

// phone is one player's page, used as a player uses it.
type phone struct {
	t testing.TB
	browser
}

// browserTab is a phone whose test also opens and ends tabs.
type browserTab struct {
	phone
	// another opens a tab that shares this one's cookies and storage.
	another func() browserTab
	close   func()
	// kill ends the tab's process, with no warning to the page.
	kill func()
}

// inBothBrowsers runs a test in Chromium and in WebKit.
func inBothBrowsers(t *testing.T, test func(*testing.T, browserTab)) {
	t.Parallel()
	t.Run("Chromium", func(t *testing.T) { short(t); test(t, newChromiumPhone(t).asTab()) })
	t.Run("WebKit", func(t *testing.T) { long(t); test(t, newWebKit(t)) })
}

func (p phone) open(url string) {
	p.t.Helper()
	require.NoError(p.t, p.visit(url))
}

// script puts the arguments into the format's %s verbs, as JavaScript values.
func script(format string, args ...any) string {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i], _ = json.Marshal(arg)
	}
	return "(async () => {" + probe + "\nreturn (await (" + fmt.Sprintf(format, values...) + ")) ?? null })()"
}

func ask[T any](p phone, format string, args ...any) (value T) {
	p.t.Helper()
	result, err := p.run(script(format, args...))
	require.NoError(p.t, err)
	require.NoError(p.t, json.Unmarshal(result, &value))
	return value
}

// await returns an expression's value once it is neither null nor false.
func (p phone) await(format string, args ...any) []byte {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		// A page that is loading has nothing to run in, so an error is tried again too.
		result, err := p.run(script(format, args...))
		if err == nil && string(result) != "null" && string(result) != "false" {
			return result
		}
		if time.Now().After(deadline) {
			require.Failf(p.t, "gave up waiting", "%s %v\nerror: %v\non the screen: %s", format, args, err, p.words())
		}
	}
}

// seesInTime puts the page's clock forward, a second at a time, until the page says something.
func (p phone) seesInTime(text string) {
	p.t.Helper()
	p.await(
		"words().includes(%s) || (performance.now() < lastClick.timeStamp + %s && clock.skip(1000))", text,
		patience.Milliseconds(),
	)
}

func (p phone) words() string { return ask[string](p, "words()") }

func (p phone) sees(text string) {
	p.t.Helper()
	p.await("settled() && words().includes(%s)", text)
}

type spot struct {
	X, Y   float64
	Clicks int64
}

func (p phone) find(name string) (found spot) {
	p.t.Helper()
	require.NoError(p.t, json.Unmarshal(p.await("spot(%s)", name), &found))
	return found
}

// tap presses each control in turn, once the page has caught up and offers it.
func (p phone) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		at := p.find(name)
		require.NoError(p.t, p.click(at.X, at.Y))
		p.await("window.clicks !== %s", at.Clicks)
	}
}

// peek is what the first secret shows while it is held.
func (p phone) peek() string {
	p.t.Helper()
	p.await("settled() && !!$('.peek')")
	return ask[string](p, `["pointerdown", "pointerup"].map((type) => {
		$(".peek").dispatchEvent(new PointerEvent(type, {bubbles: true}));
		return $(".peek").innerText;
	})[0]`)
}
