package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tapQuickly taps controls faster than any host can answer, whether or not they are
// disabled.
func (p phone) tapQuickly(names ...string) {
	p.t.Helper()
	p.find(names[0])
	ask[any](p, `%s.forEach((name) => $$("#page button").find((button) => nameOf(button) === name).click())`, names)
}

func TestFastTapsAreNeitherLostNorDoubled(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "ana", "bo")
	ana := n.join("Ana")

	ana.tapQuickly("+25", "+1", "+1", "+1", "+10", "Done", "Done")
	assert.Contains(t, ana.peek(), "38")

	ana.tap("Secret", "Another card", "Gain", "2")
	ana.tapQuickly("Undo", "Undo")
	assert.Contains(t, ana.peek(), "38")
	assert.Empty(t, ask[string](ana.phone, `$("#notice").textContent`))
}

func TestAnUpdateLeavesTypingFocusAndScrollAlone(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "ana", "bo")
	gain := func(millions int) {
		n.enter(fmt.Sprintf(`{"by":"bo","do":"secret","to":"bo","millions":%d}`, millions))
	}
	for millions := range 30 {
		gain(millions + 1)
	}
	ana := n.join("Ana")

	ana.tap("Log")
	ana.sees("Newest first")
	top := ask[float64](
		ana.phone,
		`(window.row = $$(".row button")[20], row.focus(), row.scrollIntoView({block: "center"}), row.getBoundingClientRect().top)`,
	)
	gain(77)
	ana.sees("77 million")
	assert.True(t, ask[bool](ana.phone, "document.activeElement === row"))
	assert.InDelta(t, top, ask[float64](ana.phone, "row.getBoundingClientRect().top"), 1)

	scrolled := ask[float64](ana.phone, `(row.click(), $("#blocks").scrollTop)`)
	ana.tap("Go back")
	ana.sees("Newest first")
	assert.InDelta(t, scrolled, ask[float64](ana.phone, `$("#blocks").scrollTop`), 1, "coming back keeps the place")

	ana.tap("Table", "Ana", "Who plays here?")
	ana.write("Anas")
	n.enter(`{"do":"rename","seat":"ana","name":"Annie"}`)
	ana.sees("Who plays as Annie?")
	assert.Equal(t, "Anas", ask[string](ana.phone, "document.activeElement.value"))
}

func TestASecretShowsAndSpeaksOnlyWhileItIsHeld(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "ana", "bo")
	ana := n.join("Ana")
	ana.tap("+25", "+25", "+25", "+2", "Done")
	ana.find("Propaganda")
	at := ana.find("Hold to peek")
	shows := func(want bool) { t.Helper(); ana.await(`$(".secret").innerText.includes("77") === %s`, want) }
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(ana, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...),
		})
	}
	space := func(kind input.DispatchKeyEventType) {
		call(ana, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: kind, Key: " ", Code: "Space", WindowsVirtualKeyCode: 32,
		})
	}

	tree, err := chromedp.Call(ana.tab.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	require.NoError(t, err)
	for _, node := range tree.Nodes {
		if node.Name != nil {
			assert.NotContains(t, string(node.Name.Value), "77")
		}
	}

	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y})
	shows(true)
	n.enter(`{"by":"bo","do":"secret","to":"bo","millions":9}`)
	ana.sees("9 million")
	shows(true)
	touch(input.DispatchTouchEventTypeTouchEnd)
	shows(false)

	ask[any](ana.phone, `$(".secret").focus()`)
	space(input.DispatchKeyEventTypeKeyDown)
	shows(true)
	space(input.DispatchKeyEventTypeKeyUp)
	shows(false)

	space(input.DispatchKeyEventTypeKeyDown)
	shows(true)
	ask[any](ana.phone, `dispatchEvent(new Event("blur"))`)
	shows(false)

	spoken := ask[string](ana.phone, `($("#news").textContent = "", $(".secret").click(), $("#news").textContent)`)
	assert.Contains(t, spoken, "77", "a screen reader's press reads it")
}

func TestTheWheelSpinsOnceForWhoeverIsWatching(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "ana", "bo")
	const result = `settled() && $$(".picture ~ .banner").some(shown)`
	const status = `/at war/i.test($("#header").textContent)`
	watching, still := n.join("Ana"), n.join("Bo")
	watching.prefer("dark", "no-preference")
	for _, a := range []chromiumPhone{watching, still} {
		a.tap("+25", "Done")
		a.find("Propaganda")
		// Spins are held at their start, so that the test does not race them.
		a.beforeEachPage(`window.spins = 0; const animate = Element.prototype.animate;
			Element.prototype.animate = function (...how) { const spin = animate.apply(this, how); spin.pause(); spins++; return spin; };`)
		a.reload()
	}

	n.enter(`{"by":"ana","do":"attack","target":"bo","carrier":"bomber","megatons":20}`)

	still.await(result)
	assert.Zero(t, ask[int](still.phone, "spins"), "reduced motion")
	watching.await("spins === 1")
	assert.False(t, ask[bool](watching.phone, result))
	assert.False(t, ask[bool](watching.phone, status))
	assert.False(
		t,
		ask[bool](
			watching.phone,
			`$$("#pad button").some((button) => getComputedStyle(button.closest("#pad > *")).opacity !== "0")`,
		),
	)
	watching.await("ready()")
	pad := ask[spot](
		watching.phone, `(({x, y}) => ({x: x + 20, y: y + 20}))($("#pad .button").getBoundingClientRect())`,
	)
	require.NoError(t, watching.click(pad.X, pad.Y))
	watching.await(result)
	watching.await(status)
	assert.NotContains(
		t, ask[string](watching.phone, `$("#pad").textContent`), "Back", "the tap that skips presses nothing",
	)

	watching.reload()
	watching.await(result)
	assert.Zero(t, ask[int](watching.phone, "spins"))
}

func TestTheBrowsersBackClosesARuleAndThenASubPage(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	america := n.join("America")
	back := func() { america.await("settled()"); ask[any](america.phone, "history.back()") }

	america.tap("Eurasia", "Table", "Another game", "Nuclear War", "Set-up checklist")
	america.await(`!!$("article")`)
	back()
	america.sees("How many players?")
	back()
	america.sees("Pick a box")
	america.tap("Go back")
	america.await(`settled() && history.state.length === 1`) // That one is for the half-made attack.
	america.tap("Rules")
	america.sees("Contents")
	back()

	america.tap("Conquered")
	assert.Equal(t, 1, america.conquests())
}

func TestAnEntryThatTheBrowserHasLostIsNotGoneBackOver(t *testing.T) {
	short(t)
	a, h := newChromiumPhone(t), startStaticHost(t)
	a.open(h.address())
	a.beginDefcon()
	a.tap("Table")
	a.await("settled() && !!history.state")
	ask[any](a.phone, `history.replaceState(["lost", ...history.state], "")`)
	a.restart()

	a.tap("Consensus")

	a.await(`settled() && history.state === null && words().includes("Who acts?")`)
}

func TestTheRulesAreSearchedAsYouType(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "ana", "bo")
	ana := n.join("Ana")
	ana.tap("Rules")
	ana.write("")

	ana.do(chromedp.KeyEvent("final retal"))

	ana.await(`settled() && $$("article mark").some((mark) => /retaliation/i.test(mark.textContent))`)
	assert.Equal(t, "final retal", ask[string](ana.phone, "document.activeElement.value"))
}

func TestAnEntryIsMadeAndUndoneByKeyboardAlone(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	america := n.join("America")
	before := n.fact("powers")

	for _, name := range []string{"Eurasia", "Conquered"} {
		america.find(name)
		for tabs := 0; !ask[bool](america.phone, "document.activeElement === control(%s)", name); tabs++ {
			require.Less(t, tabs, 40, "Tab never reaches %s", name)
			america.do(chromedp.KeyEvent("\t"))
		}
		ask[any](america.phone, "outwaitGuard()")
		america.do(chromedp.KeyEvent("\r"))
	}
	america.find("Undo")
	assert.True(t, ask[bool](america.phone, `$("#pad").contains(document.activeElement)`))
	america.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))

	america.find("Redo")
	assert.Equal(t, before, n.fact("powers"))
}

func TestUndoKeepsTheFocusForAnotherUndo(t *testing.T) {
	short(t)
	america := startTestHost(t, "defcon", "america", "eurasia").join("America")
	america.tap("Eurasia", "Conquered", "Eurasia", "Repelled")
	america.find("Undo")

	ask[any](america.phone, `control("Undo").focus()`)
	america.do(chromedp.KeyEvent("\r"))

	america.find("Redo")
	assert.Equal(t, "Undo", ask[string](america.phone, "nameOf(document.activeElement)"))
}

func TestKeysWorkThePad(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	america := n.join("America")
	press := func(key string) {
		america.await("settled() && ready()")
		ask[any](america.phone, "outwaitGuard()")
		america.do(chromedp.KeyEvent(key))
	}
	press("e")
	america.find("Conquered")
	press(kb.Backspace)
	america.find("Eurasia")
	press("e")
	america.find("Conquered")
	press(kb.Enter)
	america.await(`$("#news").textContent.includes(%s)`, conquest)
}

func TestATypedNumberPressesItsButtonAndNoShorterOne(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "Ana", "Bo")
	ana := n.join("Ana")
	ana.tap("+25", "Done", "Bo", "Saturn")
	for typed, want := range map[string]string{"100\r": "100 megatons", "10": "10 megatons"} {
		ana.find("100 Mt")
		ask[any](ana.phone, "outwaitGuard()")
		ana.do(chromedp.KeyEvent(typed))
		ana.find("Intercepted")
		ana.sees(want)
		ana.tap("Back")
	}
}

func TestAtTheNarrowestWidthBuyIsInSight(t *testing.T) {
	short(t)
	america := startTestHost(t, "defcon").join("America")
	america.resize(size{"narrowest", 320, 480})
	america.tap("Invest", "Add Troop")
	america.await(
		`settled() && control("Buy")?.getBoundingClientRect().bottom <= $("#pad").getBoundingClientRect().bottom`,
	)
}
