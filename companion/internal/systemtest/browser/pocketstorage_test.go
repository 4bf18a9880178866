package browser

import (
	"net/http"
	"testing"
	"time"

	"hotline/companion/internal/pocket/site"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"

	"github.com/chromedp/cdproto/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const firstConquest = "America conquers a territory from Eurasia."

func (p phone) beginDefcon() {
	p.t.Helper()
	p.tap("Defcon", "Just keep the books", "Start", "America", "Eurasia", "Conquered")
	p.find("Undo")
}

func (p phone) seesInTheLog(text string) {
	p.t.Helper()
	p.tap("Log")
	p.sees(text)
}

func (p phone) seesOnTheLoader(text string) {
	p.t.Helper()
	p.await(`!!$("body.loading") && words().includes(%s)`, text)
}

func TestInThePocketAKilledTabLosesNoMove(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, home browserTab) {
		h := startStaticHost(t)
		home.open(h.address() + "blank.html")
		killed := home.another()
		h.install(killed.phone)
		h.Close()
		// WebDriver's WebKit keeps a cache only in memory, while some page has it open.
		ask[any](
			home.phone,
			"caches.keys().then(async ([name]) => void (await (window.held = await caches.open(name)).keys()))",
		)
		killed.beginDefcon()

		killed.kill()

		next := home.another()
		next.open(h.address() + "index.html?from=bookmark")
		next.seesInTheLog(firstConquest)
	})
}

func TestInThePocketASecondTabWaitsItsTurn(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, first browserTab) {
		h := startStaticHost(t)
		h.install(first.phone)
		h.Close()
		first.beginDefcon()

		second := first.another()
		second.open(h.address())
		second.seesOnTheLoader("open in another tab")
		second.tap("Use it here", "Africasia", "Estasia", "Conquered")
		second.await(`$("#news").textContent.includes("Africasia conquers")`)
		first.seesOnTheLoader("open in another tab")
		second.close()

		first.seesInTheLog("Africasia conquers a territory from Estasia.")
	})
}

func TestInThePocketWithoutLocksATabThatIsBehindCannotWrite(t *testing.T) {
	short(t)
	first, h := newChromiumPhone(t), startStaticHost(t)
	first.open(named(h.address())) // This is not a secure context.
	first.sees("could not keep Hotline for use without a network")
	first.beginDefcon()
	second := first.anotherTab()
	second.open(named(h.address()))
	second.tap("Africasia", "Estasia", "Conquered")
	second.await("settled()")
	second.close()

	first.tap("Estasia", "Africasia", "Conquered")

	first.sees("Hotline has been used in another tab")
	first.restart()
	first.seesInTheLog("from Estasia")
	assert.NotContains(t, first.words(), "from Africasia")
}

func TestInThePocketAFullStoreSaysSoAndKeepsWhatItHas(t *testing.T) {
	short(t)
	a, h := newChromiumPhone(t), startStaticHost(t)
	a.open(h.address() + "blank.html")
	// Chromium notices a new quota only after half a minute, so it is small from the start.
	call(a, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: h.URL, QuotaSize: new(200e3)})
	a.open(h.address())
	a.sees("could not keep Hotline") // This would otherwise come up under a thumb.
	a.beginDefcon()
	a.tap("Table", "Another game")

	a.importFile("large.zip", backupWith(t, map[string][]byte{"games/large.jsonl": make([]byte, 8<<20)}))

	a.sees("no room left")
	a.tap("Consensus", "Africasia", "Estasia", "Conquered")
	a.await("settled()")
	a.restart()
	a.seesInTheLog("from Estasia")
	assert.Contains(t, a.words(), firstConquest)
}

func TestInThePocketAStoreThatDoesNotOpenSaysSo(t *testing.T) {
	short(t)
	a, h := newChromiumPhone(t), startStaticHost(t)
	a.open(h.address() + "blank.html")
	ask[any](
		a.phone,
		`new Promise((resolve) => (indexedDB.open("hotline", 2).onsuccess = ({target}) => resolve(target.result.close())))`,
	)

	a.open(h.address())

	a.seesOnTheLoader("does not let Hotline open its storage")
	a.find("Try again")
}

func TestInThePocketTheFirstVisitShowsItsProgressAndCanBeTriedAgain(t *testing.T) {
	short(t)
	a, h := newChromiumPhone(t), startStaticHost(t)
	cut := make(chan struct{})
	h.serveEngine.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(h.engine.Gzipped[:len(h.engine.Gzipped)/2])
		select {
		case <-cut:
		case <-r.Context().Done():
		}
	})))
	a.open(h.address())
	a.await(`words().includes("Downloading") && $("progress").value > 0.2 && $("progress").value < 1`)
	close(cut)
	a.seesOnTheLoader("could not be downloaded")

	h.serveEngine.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip") // as some hosts do for such a name
		_, _ = w.Write(h.engine.Gzipped)
	})))
	a.tap("Try again")

	a.sees("Pick a box")
}

func TestInThePocketAnUpdateWaitsForARestartAndKeepsTheGames(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, a browserTab) {
		h := startStaticHost(t)
		h.install(a.phone)
		a.beginDefcon()
		old, next := h.workerScript(), h.engine
		next.Runtime += "// the next release\n"
		h.publish(site.New(next))
		running := func() string { return ask[string](a.phone, `$("#loader").dataset.worker`) }

		ask[any](a.phone, "void navigator.serviceWorker.ready.then((registration) => registration.update())")
		a.sees("An update is ready")
		h.Close()
		a.restart()
		assert.Equal(t, old, running())

		// The browser changes over at a moment of its own once the page has gone.
		for deadline := time.Now().Add(patience); running() != h.workerScript(); a.await("settled()") {
			require.True(t, time.Now().Before(deadline), "the update never started")
			a.open("about:blank")
			time.Sleep(300 * time.Millisecond)
			a.open(h.address())
		}
		a.seesInTheLog(firstConquest)
		assert.Len(t, ask[[]string](a.phone, "caches.keys()"), 1)
	})
}

func TestInThePocketAGameKeepsTheScreenOnAsksForLastingStorageAndIsCoveredWhenHiddenIfShared(t *testing.T) {
	short(t)
	a := newChromiumPhone(t)
	a.beforeEachPage(`window.asked = [];
		WakeLock.prototype.request = async () => (asked.push("wake"), {release: () => asked.push("sleep")});
		StorageManager.prototype.persist = async () => asked.push("persist");`)
	startStaticHost(t).install(a.phone)
	assert.Empty(t, ask[[]string](a.phone, "asked"))

	a.tap("Deterrence", "Just keep the books", "Start", "USA", "Cover", "USSR")
	a.find("Cover")
	ask[any](a.phone, `[true, false].forEach((value) => {
		Object.defineProperty(document, "hidden", {value, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"));
	})`)
	a.sees("Covered")
	a.tap("Table", "Another game")

	a.sees("Pick a box")
	assert.Equal(t, []string{"persist", "wake", "sleep"}, ask[[]string](a.phone, "asked"))
}

func TestInThePocketFilesGoOutOfOneBrowserAndIntoAnother(t *testing.T) {
	long(t)
	h, chromium, webkit := startStaticHost(t), newChromiumPhone(t).phone, newWebKit(t).phone
	h.install(chromium)
	chromium.beginDefcon()
	chromium.tap("Table")
	record := chromium.saveFile("Export the record")
	chromium.tap("Another game")
	backup := chromium.saveFile("Back up all games")
	assert.NotContains(t, chromium.words(), "Safari")

	app := startTestHost(t, "")
	require.NoError(t, app.table.Import(record.Content))
	app.enter(`{"by":"estasia","do":"nuke","target":"africasia"}`)
	exported, err := app.table.Export(table.Client{Device: pairing.Host}, "")
	require.NoError(t, err)
	name, longer := exported.Name, exported.Content

	h.install(webkit)
	webkit.sees("Safari erases your games")
	webkit.importFile(backup.Name, backup.Content)
	webkit.seesInTheLog(firstConquest)
	webkit.tap("Table", "Another game")
	webkit.importFile(name, longer)
	webkit.tap("Table")
	assert.Equal(t, string(longer), string(webkit.saveFile("Export the record").Content))
}
