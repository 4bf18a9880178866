package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers/text"
)

// inspect is called at each stop of a tour, on a phone that has caught up.
type inspect func(a chromiumPhone, screen string)

// tours between them reach every kind of screen, block and message.
var tours = map[string]func(*testing.T, inspect){
	"lobby": tourLobby, "nuclearwar": tourNuclearWar, "defcon": tourDefcon, "deterrence": tourDeterrence,
	"guided": tourGuided,
}

func everyScreen(t *testing.T, look inspect) {
	for name, tour := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tour(t, func(a chromiumPhone, screen string) {
				a.await(`(settled() || !!$("dialog[open]")) && ready()`)
				look(a, name+"-"+screen)
			})
		})
	}
}

func tourLobby(t *testing.T, look inspect) {
	n := startTestHost(t, "")
	a := newChromiumPhone(t)
	a.open("http://" + named(n.invite.Card().Typed))
	look(a, "join-page")
	a.open(named(n.scan()) + "/../wrong")
	look(a, "turned-away")
	a.open(named(n.scan()))
	look(a, "shelf")
	a.tap("Fallout*", "Spin")
	look(a, "wheel")
	a.tap("Rules")
	look(a, "rules")
	a.write("fallout wheel odds")
	a.await(`!!$("article")`)
	look(a, "search")
	a.tap("Games", "Defcon")
	look(a, "setup")
	a.tap("I am playing")
	a.write("Alexandria Montgomery")
	a.tap("Save", "Alexandria Mo.")
	look(a, "chair")
	a.tap("Go back")
	tv := n.television()
	tv.sees("Alexandria Mo.")
	look(tv, "television")
	a.tap("Just keep the books", "Start")
	a.sees("Alexandria Mo. (America)")
	a = n.guest()
	look(a, "seats")
}

func tourNuclearWar(t *testing.T, look inspect) {
	seats := []string{
		"Ana", "Bo", "Maximiliana-Featherstone", "Wolfeschlegelsteinhausen", "José María de la Cruz", "Di",
		"Bartholomew the Younger", "Ed",
	}
	n := startTestHost(t, "nuclearwar", seats...)
	a := n.guest()
	look(a, "seats")
	a.sit("Maximiliana-Fe.")
	a.tap("+25")
	look(a, "chips")
	a.tap("+25", "Done", "Secret", "Another card", "Gain", "5")
	look(a, "ledger")
	ask[any](a.phone, `$(".secret").dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}))`)
	look(a, "peek")
	a.tap("Wolfe*", "Atlas", "20 Mt", "Real dice", "4")
	look(a, "keypad")
	a.tap("0", "Enter")
	look(a, "wheel")
	a.tap("Log")
	look(a, "log")
	a.tap(seats[2][:5] + "*")
	look(a, "entry")
	a.tap("Correct")
	look(a, "correcting")
	a.tap("Cancel", "Table", "Reveal*")
	look(a, "reveal")
	a.tap("Table")
	look(a, "table")
	n.guest().tap("Maximiliana-Fe.")
	a.find("Hand over")
	a.tap(seats[1], "Who plays here?")
	look(a, "rename")
	a.tap("Save")
	a.await(`!!$("#notice p")`)
	look(a, "refusal")
	a.tap("Hand over")
	a.sees("Your seat has moved")
	look(a, "moved")
}

func tourDefcon(t *testing.T, look inspect) {
	n := startTestHost(t, "defcon")
	a, address := n.join("America"), n.invite.Card().Typed
	n.enter(`{"by":"estasia","do":"nuke","target":"africasia"}`)
	a.sees("DEFCON")
	look(a, "consensus")
	a.tap("Eurasia")
	look(a, "attack")
	n.enter(`{"by":"america","do":"land","target":"eurasia","won":true}`)
	a.tap("Conquered")
	a.find("Yes")
	look(a, "confirmation")
	a.tap("Yes", "End round", "Invest", "Add Troop")
	look(a, "invest")
	a.tap("Log")
	look(a, "log")
	a.tap("Consensus")
	a.find("End round")
	n.stop()
	a.await(`words().includes("Cut off")`)
	look(a, "cut-off")
	n.start(address)
	for range 4 {
		n.enter(`{"do":"end-round"}`)
	}
	a.find("Next game")
	look(a, "end")
}

func tourDeterrence(t *testing.T, look inspect) {
	n := resumeTestHost(t, "deterrence.jsonl")
	a := n.join("USA")
	look(a, "sheet")
	a.tap("Missile", "Money", "Command")
	look(a, "build")
	a.tap("Open Moscow")
	look(a, "city")
	a.tap("War room")
	a.awaitForecast()
	look(a, "war-room")
	a.tap("Try a build", "Range", "Washington")
	look(a, "trial")
	a.tap("War room", "Read the rule")
	look(a, "rule")
	display := n.guest()
	display.tap("Just watch")
	look(display, "display")
}

// tourGuided sets each box up, and stops at its first question and its display.
func tourGuided(t *testing.T, look inspect) {
	n := startTestHost(t, "")
	a, tv := n.guest(), n.television()
	look(tv, "television-waiting")
	for _, game := range boxes.All() {
		box := game.Box(text.English)
		require.NoError(t, n.table.Start(box.ID, nil))
		a.sit(n.table.View(text.English, table.Client{Device: pairing.Host}).Seats[0].Name)
		for step := 1; ask[bool](a.phone, `!!$$("#pad button").find((button) => nameOf(button) === "Next")`); step++ {
			look(a, fmt.Sprint(box.ID, "-set-up-", step))
			a.tap("Next")
			a.sees(fmt.Sprint("step ", step+1))
		}
		a.tap("Start playing")
		look(a, box.ID+"-first-question")
		tv.await(`document.title === %s`, box.Title)
		look(tv, box.ID+"-television")
	}
	tv.tap("Controls")
	look(tv, "television-controls")
}

// awaitForecast waits for the war room's chances, which come after the rest of it.
func (p phone) awaitForecast() {
	p.t.Helper()
	p.await(`settled() && !!$(".picture") && /(May|Cannot|Certain)/.test(words())`)
}
