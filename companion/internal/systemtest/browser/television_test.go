package browser

import (
	"bytes"
	"cmp"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene/scenetest"
	"hotline/trackers/text"
)

// fill sizes the window as a screen with one pixel to the point, and waits for the picture of that shape.
func (a chromiumPhone) fill(to size, canvas string) {
	a.t.Helper()
	a.do(chromedp.EmulateViewport(to.width, to.height))
	a.await(`$("#television svg").getAttribute("viewBox") === %s`, "0 0 "+canvas)
}

var fullHD = size{"television", 1920, 1080}

func TestEachDisplayFillsItsScreenWithNothingCutOffOrTooSmall(t *testing.T) {
	t.Parallel()
	n := startTestHost(t, "")
	tv := n.television()
	longNames := []string{
		"Maximiliana-Featherstone", "Wolfeschlegelsteinhausen", "José María de la Cruz", "WWWWWWWWWWWW",
		"Bartholomew the Elder", "Bartholomew the Younger", "Di", "Ed",
	}
	for _, game := range boxes.All() {
		box := game.Box(text.English)
		var seats []string
		if len(box.Sides) == 0 {
			seats = longNames
		}
		require.NoError(t, n.table.Start(box.ID, seats))
		tv.await(`document.title === %s`, box.Title)
		for _, screen := range matrix([]size{{"hd", 1280, 720}, {"4k", 3840, 2160}, {"tablet", 1024, 768}, {"upright", 768, 1024}}) {
			tv.fill(
				screen,
				cmp.Or(map[string]string{"tablet": "1440 1080", "upright": "1080 1440"}[screen.name], "1920 1080"),
			)
			assert.Empty(t, ask[[]string](tv.phone, "flaws()"), "%s on %s", box.ID, screen.name)
		}
		tv.fill(fullHD, "1920 1080")
		assert.Empty(t, ask[[]string](tv.phone, `$$("#television text")
			.filter((label) => Number(label.getAttribute("font-size")) * label.getScreenCTM().d < 23.9).map((label) => label.textContent)`), box.ID)
	}
}

func TestTheDisplaysCodeCanBeScannedAndGoesWithTheInvitation(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon")
	tv := n.television()
	tv.fill(fullHD, "1920 1080")
	picture, err := png.Decode(bytes.NewReader(tv.screenshot()))
	require.NoError(t, err)
	assert.Equal(t, n.scan(), scenetest.Scan(t, picture))

	require.NoError(t, n.table.SetInviting(false))
	tv.await(`!$("#television").textContent.includes("Scan to join")`)
	scenetest.StartUnguided(t, n.table, "deterrence")
	tv.await(`document.title === "Deterrence"`)
}

func TestAKeyBringsUpTheDisplaysPadAndItsMarkersSlide(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	tv := n.television()
	tv.fill(fullHD, "1920 1080")
	tv.prefer("dark", "no-preference")
	before := n.fact("powers")
	assert.False(t, ask[bool](tv.phone, `!!$("#pad button")`))
	ask[any](tv.phone, `(window.slides = 0, window.animate = Element.prototype.animate,
		Element.prototype.animate = function (...how) { slides += this.matches(".inset"); return animate.apply(this, how); }, null)`)

	tv.do(chromedp.KeyEvent(" "))
	tv.tap("America", "Eurasia", "Conquered")

	tv.await("slides > 0")
	assert.NotEqual(t, before, n.fact("powers"))
}

// BenchmarkSpin compares the frames that a spin gets on a slow phone with 60 a second.
func BenchmarkSpin(b *testing.B) {
	n := startTestHost(b, "nuclearwar", "ana", "bo")
	ana := n.join("Ana")
	ana.tap("+25", "Done")
	ana.find("Propaganda")
	reportDroppedFrames(b, ana, "spin", func() {
		n.enter(`{"by":"ana","do":"attack","target":"bo","carrier":"polaris","megatons":10,"roll":40}`)
	})
}

// BenchmarkMoment does the same for an elimination, on a phone and on a television.
func BenchmarkMoment(b *testing.B) {
	for _, screen := range []size{usualPhone, fullHD} {
		b.Run(screen.name, func(b *testing.B) {
			n := startTestHost(b, "")
			tv := n.television()
			tv.do(chromedp.EmulateViewport(screen.width, screen.height))
			reportDroppedFrames(b, tv, "moment", func() {
				scenetest.StartUnguided(b, n.table, "nuclearwar", "ana", "bo", "cy") // A game plays each moment once.
				tv.await(`settled() && !words().includes("retaliating") && words().includes("Cy")`)
				n.enter(`{"by":"bo","do":"out"}`)
			})
		})
	}
}

// reportDroppedFrames slows a page down four times, and counts its frames during a kind of cue.
func reportDroppedFrames(b *testing.B, a chromiumPhone, kind string, cause func()) {
	a.prefer("dark", "no-preference")
	a.throttle(4, 0)
	var due, dropped float64
	for b.Loop() {
		ask[any](a.phone, `void (window.counted = new Promise((resolve) => {
			const times = [];
			const frame = (time) => {
				if ($("#page").dataset.playing === %s) times.push(time);
				else if (times.length > 0) return resolve(times);
				requestAnimationFrame(frame);
			};
			requestAnimationFrame(frame);
		}))`, kind)
		cause()
		times := ask[[]float64](a.phone, "counted")
		expected := (times[len(times)-1]-times[0])*60/1000 + 1
		due, dropped = due+expected, dropped+max(0, expected-float64(len(times)))
		a.await(`!$("[data-playing]")`)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*dropped/due, "dropped-%")
}
