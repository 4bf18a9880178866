package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hostName stands in for a Wi-Fi address: unlike 127.0.0.1, it is not a secure context.
const hostName = "hotline.test"

var stopChromium = func() {}

// sharedChromium is one browser for all the tests. Each phone has its own cookies.
var sharedChromium = sync.OnceValues(func() (context.Context, error) {
	options := append(
		chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromiumPath()),
		chromedp.DisableGPU,
		// The address bar of each phone's window would start two renderers of its own. The rest is chromedp's usual list.
		chromedp.Flag(
			"disable-features",
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,site-per-process,Translate,BlinkGenPropertyTrees",
		),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag(
			"host-resolver-rules", fmt.Sprintf("MAP %s 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", hostName),
		),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopChromium = func() { stop(); release() }
	return ctx, chromedp.Do(ctx)
})

func chromiumPath() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

type tab struct{ ctx context.Context }

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

func (b tab) visit(url string) error   { return b.do(chromedp.Navigate(url)) }
func (b tab) click(x, y float64) error { return b.do(chromedp.MouseClickXY(x, y)) }

func (b tab) run(expression string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(
		ctx, chromedp.Evaluate[string](expression+".then(JSON.stringify)", chromedp.EvalAwaitPromise),
	)
	return []byte(result), err
}

// chromiumPhone is a phone in Chromium, which tests can also resize, type on and reload.
type chromiumPhone struct {
	phone
	tab    tab
	close  func()
	killed *bool
}

type size struct {
	name          string
	width, height int64
}

var usualPhone = size{"phone", 390, 664}

// newChromiumPhone fails its test if the page throws, or breaks its own security policy.
func newChromiumPhone(t testing.TB) chromiumPhone {
	t.Helper()
	if chromiumPath() == "" {
		skipUnlessCI(t, "Chromium is not on PATH")
	}
	shared, err := sharedChromium()
	require.NoError(t, err)
	return newTab(shared, t, chromedp.WithNewBrowserContext())
}

// anotherTab shares the phone's cookies and storage, for as long as the first tab is open.
func (a chromiumPhone) anotherTab() chromiumPhone { return newTab(a.tab.ctx, a.t) }

func (a chromiumPhone) asTab() browserTab {
	return browserTab{a.phone, func() browserTab { return a.anotherTab().asTab() }, a.close, a.kill}
}

func (a chromiumPhone) kill() {
	ctx, cancel := context.WithTimeout(a.tab.ctx, time.Second)
	defer cancel()
	_, err := chromedp.Call(ctx, page.Crash, cdp.Empty{})
	require.Error(a.t, err, "a tab that has crashed cannot answer")
	*a.killed = true
}

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) chromiumPhone {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	require.NoError(t, chromedp.Do(ctx))
	a := chromiumPhone{phone: phone{t, tab{ctx}}, tab: tab{ctx}, killed: new(false)}
	a.beforeEachPage(`window.faults = [];
		addEventListener("error", (event) => faults.push(event.message));
		addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
		addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));`)
	if _, timed := t.(*testing.B); !timed {
		a.beforeEachPage(clock + views)
	}
	a.close = sync.OnceFunc(func() {
		defer closeTab()
		if !*a.killed {
			assert.Empty(t, ask[[]string](a.phone, "window.faults"))
		}
	})
	t.Cleanup(a.close)
	a.resize(usualPhone)
	a.prefer("dark", "reduce")
	return a
}

func (a chromiumPhone) do(steps ...chromedp.Action[chromedp.Void]) {
	a.t.Helper()
	require.NoError(a.t, a.tab.do(steps...))
}

func call[P, R any](a chromiumPhone, command cdp.Command[P, R], params P) {
	a.t.Helper()
	_, err := chromedp.Call(a.tab.ctx, command, params)
	require.NoError(a.t, err)
}

func (a chromiumPhone) beforeEachPage(source string) {
	a.t.Helper()
	call(a, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

func (a chromiumPhone) resize(to size) {
	a.t.Helper()
	a.do(
		chromedp.EmulateViewport(
			to.width, to.height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch,
		),
	)
}

func (a chromiumPhone) prefer(theme, motion string) {
	a.t.Helper()
	call(a, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
}

// write types into the page's one field, after what is there.
func (a chromiumPhone) write(text string) {
	a.t.Helper()
	a.await(`settled() && !!$("input") && ($("input").focus(), $("input").setSelectionRange(999, 999), true)`)
	call(a, input.InsertText, input.InsertTextParams{Text: text})
}

func (a chromiumPhone) screenshot() []byte {
	a.t.Helper()
	picture, err := chromedp.Run(a.tab.ctx, chromedp.CaptureScreenshot())
	require.NoError(a.t, err)
	return picture
}

func (a chromiumPhone) reload() {
	a.t.Helper()
	a.await("window.replaced = true") // Reload may return while the old page is still there.
	a.do(chromedp.Reload())
	a.await("!window.replaced && settled()")
}
