package browser

import (
	"encoding/json"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/web/page"
)

// doubleTap touches a control, and then whatever is under the same spot 170 ms
// later. The page's clock is held meanwhile, so a slow machine changes nothing.
// It returns whether that second control said that it was not ready.
func (p phone) doubleTap(name string) (notReady bool) {
	p.t.Helper()
	at := p.find(name)
	ask[any](p, "clock.hold()")
	defer ask[any](p, "clock.release()")
	require.NoError(p.t, p.click(at.X, at.Y))
	p.await("window.clicks !== %s && settled()", at.Clicks)
	notReady = ask[bool](
		p, `(clock.skip(170), document.elementFromPoint(%s, %s).closest("button")?.ariaDisabled !== null)`, at.X, at.Y,
	)
	require.NoError(p.t, p.click(at.X, at.Y))
	p.await("window.clicks === %s + 2 && settled()", at.Clicks)
	return notReady
}

func TestTheScriptsGuardJudgesTheSharedVectors(t *testing.T) {
	short(t)
	a := startTestHost(t, "defcon").guest()
	vectors := json.RawMessage(readFile(t, "../../scene/testdata/guard.json"))
	_, err := a.run("window.Guard = (() => {" + page.Shared().Script + "; return Guard})(); Promise.resolve(null)")
	require.NoError(t, err)

	judged := ask[[]struct{ Name, Want, Got string }](a.phone, `Object.entries(%s).flatMap(([name, steps]) => {
		const guard = new Guard(JSON.parse($("#page").dataset.settings));
		return steps.flatMap(({at, event, x = 0, y = 0, key, tap, repeatable = false, want}) => {
			if (event === "recorded") guard.recorded();
			if (event === "changed") guard.questionChanged(at);
			if (event) return [];
			const control = document.createElement("button");
			control.dataset.tap = JSON.stringify(tap);
			control.toggleAttribute("data-repeatable", repeatable);
			return {name: name + ", at " + at + " ms", want, got: guard.touch(control, {x, y, key}, at)};
		});
	})`, vectors)

	require.NotEmpty(t, judged)
	for _, touch := range judged {
		assert.Equal(t, touch.Want, touch.Got, touch.Name)
	}
}

func TestADoubleTapAnswersOnlyTheQuestionThatWasSeen(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	america := n.join("America")
	before := n.fact("powers")

	assert.True(t, america.doubleTap("Eurasia"))
	assert.Equal(t, before, n.fact("powers"))

	america.tap("Conquered")
	america.await(`$("#news").textContent.includes(%s)`, conquest)
	assert.Empty(t, ask[string](america.phone, `$("#recorded").textContent`), "the line would cover what has changed")
	afterOne := n.fact("powers")
	america.tap("Eurasia", "Conquered")
	america.doubleTap("Undo")
	assert.Equal(t, afterOne, n.fact("powers"), "Undo does not repeat")
}

func TestADoubleTapOnASeatAddsNoChipButOneOnAChipAddsTwo(t *testing.T) {
	short(t)
	n := startTestHost(t, "nuclearwar", "ana", "bo")
	ana := n.guest()

	ana.doubleTap("Ana")
	assert.False(t, ana.doubleTap("+10"))
	ana.tap("Done")

	assert.Contains(t, ana.peek(), "20")
}

func TestATapJustAfterSomeoneElseChangedTheQuestionIsDropped(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	america := n.join("America")
	america.find("Eurasia")

	ask[any](america.phone, "clock.hold()")
	n.enter(`{"do":"rename","seat":"eurasia","name":"Bo"}`)
	america.await(`$$("#pad [data-not-ready]").some((button) => nameOf(button) === "Bo")`)
	ask[any](america.phone, `$$("#pad button").find((button) => nameOf(button) === "Bo").click()`)
	ask[any](america.phone, "clock.release()")

	america.sees("The question had just changed")
	assert.NotContains(t, america.words(), "Conquered")
}

func TestAKeyThatIsPressedTwiceCountsOnceWhereverTheFocusHasGone(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	america, before := n.join("America"), n.fact("powers")
	america.find("Eurasia")

	ask[any](america.phone, "(outwaitGuard(), clock.hold())")
	for _, name := range []string{"Eurasia", "Repelled"} {
		ask[any](america.phone, "control(%s).focus()", name)
		america.do(chromedp.KeyEvent("\r"))
		america.await("settled()")
	}

	assert.Equal(t, before, n.fact("powers"))
	assert.Contains(t, america.words(), "Conquered")
}

func TestEnterPressedTwiceOnANameDoesNotStartTheGame(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	a := n.join("America")
	a.tap("Table", "Another game", "Nuclear War", "Player 2")
	a.write("Bo")

	ask[any](a.phone, "(outwaitGuard(), clock.hold())")
	for range 2 {
		a.do(chromedp.KeyEvent("\r"))
		a.await("settled()")
	}

	assert.Contains(t, a.words(), "Pick who starts")
	assert.Contains(t, a.words(), "Bo")
}

func TestTheRefusalOfANameGoesWithTheNextName(t *testing.T) {
	short(t)
	n := startTestHost(t, "defcon", "america", "eurasia")
	a := n.join("America")
	a.tap("Table", "Another game", "Nuclear War", "Player 2", "Save")
	a.sees("cannot be empty")
	a.write("Bo")
	a.tap("Save")
	a.find("Pick who starts")
	assert.NotContains(t, a.words(), "cannot be empty")
}
