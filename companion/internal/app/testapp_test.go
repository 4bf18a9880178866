package app

import (
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/app/flow"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/scene/sound"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/local"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/web/lan"
	"hotline/trackers/text"
)

// testApp is the app on a small phone's screen, with a real table in a folder of its own.
type testApp struct {
	*apptest.Screen
	*launcher
	dir, listen string
	mobile      bool
	awake       bool
	sounds      []sound.Sound
	printer     *text.Printer
	// queue stands in for Fyne's own, which its test driver lacks.
	queue chan func()
	// offload does a job at once, unless a test replaces it.
	offload func(work, then func())

	mu      sync.Mutex
	network []lan.Address
}

func address(ip, label string) lan.Address {
	return lan.Address{IP: netip.MustParseAddr(ip), Label: label}
}

func openTestApp(t *testing.T, options ...func(*testApp)) *testApp {
	e := &testApp{
		Screen: apptest.New(t), dir: t.TempDir(), listen: "127.0.0.1:0",
		network: []lan.Address{address("192.168.1.20", "Wi-Fi")},
	}
	for _, option := range options {
		option(e)
	}
	e.open()
	t.Cleanup(func() { _ = e.close() }) // it fails where a test has kept the table from opening
	return e
}

func onAPhone(e *testApp) { e.mobile = true }

func (e *testApp) open() {
	queue := make(chan func(), 1000)
	e.queue, e.offload = queue, func(work, then func()) { work(); then() }
	e.launcher = launch(e.Window, platform{
		do:        func(f func()) { queue <- f },
		await:     func(work, then func()) { e.offload(work, then) },
		keepAwake: func(on bool) { e.awake = on },
		clock:     e.Clock,
		memory:    fyne.CurrentApp().Preferences(),
		speaker:   func(s sound.Sound) func() { e.sounds = append(e.sounds, s); return nil },
		mobile:    e.mobile,
		printer:   e.printer,
		listen:    e.listen,
		discover:  e.addresses,
	}, func() (*table.Table, error) { return local.Open(e.dir) })
	e.Fit("small")
}

func (e *testApp) reopen() {
	require.NoError(e.T, e.close())
	e.open()
}

func (e *testApp) addresses() []lan.Address {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.network
}

func (e *testApp) joinNetworks(addresses ...lan.Address) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.network = addresses
}

// await runs what other goroutines have queued until the screen says something.
func (e *testApp) await(words string) {
	e.T.Helper()
	for giveUp := time.After(30 * time.Second); !strings.Contains(e.Text(), words); {
		select {
		case f := <-e.queue:
			f()
		case <-giveUp:
			require.Contains(e.T, e.Text(), words)
		}
	}
}

// settle redraws as the app will once it hears of a guest's move.
func (e *testApp) settle() { e.window.redraw() }

// awaitForecast redraws once the slow answers of the seat on show are in.
func (e *testApp) awaitForecast() {
	_, err := e.window.table.Facts(e.T.Context(), table.Client{Device: pairing.Host, Seat: e.window.draft.Seat})
	require.NoError(e.T, err)
	e.settle()
}

// peek is what the screen says while its secret is held.
func (e *testApp) peek() string {
	holds := apptest.All[*flow.Hold](e.Screen)
	require.NotEmpty(e.T, holds, "nothing to hold on a screen that says: %s", e.Text())
	holds[0].MouseDown(nil)
	defer holds[0].MouseUp(nil)
	return e.Text()
}

// count is the number of taps that something takes.
func (e *testApp) count(labels ...string) int {
	e.T.Helper()
	before := e.Taps
	e.Tap(labels...)
	return e.Taps - before
}

// guest is a phone at the same table, worked without a browser.
func (e *testApp) guest() *scenetest.Player {
	device := pairing.DeviceOf(e.window.table.NewToken())
	_, leave := e.window.table.Watch(device)
	e.T.Cleanup(leave)
	return scenetest.NewPlayer(e.T, e.window.table, device)
}
