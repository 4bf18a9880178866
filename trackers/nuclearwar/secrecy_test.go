package nuclearwar_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// everything is all that a seat's view gives, with its pad three taps deep.
func everything(table *playtest.Table, seat trackers.Seat) string {
	state := table.State()
	view := state.View(seat, text.English)
	all := []any{view.Facts(), view.Status(), view.Blocks(page), pads(view, nil, 3), view.Turn()}
	ending, _ := view.Ending()
	all = append(all, ending, view.Chart(), view.Moments(), view.Recap())
	if seat == trackers.Nobody {
		all = append(all, display(table, screen.Canvases()[0]))
	}
	for _, entry := range table.Entries {
		if entry.Action.Secrecy() == trackers.Public {
			all = append(all, view.Remark(entry.ID), fmt.Sprint(state.Stranded(entry.ID)))
		}
	}
	return asJSON(all)
}

func pads(view trackers.View, answers []string, depth int) []any {
	step := view.Ask(trackers.Draft{Page: page, Answers: answers})
	all := []any{step}
	if step.Pad != nil && depth > 1 {
		for _, button := range step.Pad.Buttons() {
			all = append(all, pads(view, append(answers[:len(answers):len(answers)], button.Tap.Answer), depth-1))
		}
	}
	return all
}

func TestNoViewDependsOnOtherSeatsPrivateEntries(t *testing.T) {
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 2))
		worlds := []*playtest.Table{deal(t, 700, 800, 900), deal(t, 700, 950, cards), deal(t, 700, cards, cards)}
		for _, world := range worlds {
			world.Setup.Options[trackers.Guided] = json.RawMessage(asJSON(seed%2 == 0))
		}
		for i := range 12 {
			pair := random.Perm(3)
			by, target := string(seats[pair[0]]), string(seats[pair[1]])
			public := []string{
				propaganda(by, target, 10),
				fmt.Sprintf(`{"by":%q,"do":"secret","from":%q,"to":%[1]q,"millions":25}`, by, target),
				attack(by, target, "bomber", 20, random.IntN(100)),
				launch(by, target), answer(by), done(by),
			}[random.IntN(6)]
			worlds[1].Play(
				fmt.Sprintf(`{"by":"bo","do":"correct","population":%d}`, 500+i), `{"by":"cy","do":"keep-cards"}`,
			)
			for _, world := range worlds {
				world.Play(public)
				for _, seat := range []trackers.Seat{"ana", trackers.Nobody} {
					require.Equal(t, everything(worlds[0], seat), everything(world, seat))
				}
			}
		}
	}
}

func TestAnEliminationLooksTheSameWhateverTheOverkill(t *testing.T) {
	for _, blow := range []string{hit("ana", "bo"), propaganda("ana", "bo", 25), `{"by":"ana","do":"secret","from":"bo","to":"ana","millions":25}`} {
		barely, wholly := deal(t, 30, 25, 30).Play(blow), deal(t, 30, 1, 30).Play(blow)
		for _, seat := range []trackers.Seat{"cy", trackers.Nobody} {
			assert.Equal(t, everything(barely, seat), everything(wholly, seat))
		}
	}
}

func TestOnesOwnTotalShowsOnlyInsideTheSecretBlock(t *testing.T) {
	table := deal(t, 4321, 30).Play(`{"by":"ana","do":"correct","population":4346}`, hit("bo", "ana"))
	view := table.View("ana")
	blocks := view.Blocks(page)
	assert.Equal(t, screen.Secret{
		Label: "Your people", Value: "4321", Unit: "million",
		Lines: []string{"−25 · bo's attack", "+25 · your correction"},
	}, blocks[1])

	open := []any{blocks[0], blocks[2:], view.Status(), pads(view, nil, 4)}
	for _, entry := range table.Entries {
		open = append(open, entry.Action.Describe(nil).String(), view.Remark(entry.ID))
	}
	assert.NotRegexp(t, "4321|4346", asJSON(open))
}

func TestStartsAndCorrectionsAreSealedAndKeepingTheCardsIsPrivate(t *testing.T) {
	table := deal(t, 30, cards).Play(`{"by":"ana","do":"correct","population":31}`, `{"by":"bo","do":"keep-cards"}`)
	for i, want := range []trackers.Secrecy{trackers.Sealed, trackers.Sealed, trackers.Private} {
		assert.Equal(t, want, table.Entries[i].Action.Secrecy())
	}
}

func TestOpenPopulationsShowEveryKnownTotalToEveryone(t *testing.T) {
	table := deal(t, 30, 40, cards)
	table.Setup.Options["populations"] = json.RawMessage(`"open"`)
	assert.Equal(t, map[string]int{"ana": 30, "bo": 40}, factsOf(t, table, trackers.Nobody).Populations)
	assert.Contains(t, shown[screen.Picture](table, "ana")[0].Alt, "bo: 40 million")
	assert.Empty(t, shown[screen.Secret](table, "ana"))
}

func TestTheChartOfPopulationsWaitsUntilThePlayersRevealIt(t *testing.T) {
	table := deal(
		t, 30, 12, cards,
	).Play(propaganda("ana", "bo", 5), `{"by":"cy","do":"out","peacefully":true}`, propaganda("ana", "bo", 10))
	require.True(t, table.View("bo").Status().Over)
	assert.NotContains(t, fmt.Sprint(shown[screen.Picture](table, "bo")), "Populations in millions")
	assert.Nil(t, factsOf(t, table, "bo").Populations)

	table.Setup.Revealed = true
	assert.Contains(
		t, fmt.Sprint(shown[screen.Picture](table, "bo")), "Populations in millions. ana: 30 35 35 42. bo: 12 7 7 0.",
	)
}
