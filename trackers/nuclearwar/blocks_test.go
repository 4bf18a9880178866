package nuclearwar_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/nuclearwar"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func TestASpinShowsTheWheelAndThenItsSum(t *testing.T) {
	blocks := deal(t, 40, 40).Play(attack("ana", "bo", "atlas", 20, 70)).View("ana").Blocks(page)
	require.Len(t, blocks, 4)
	wheel, note := blocks[0].(screen.Picture), blocks[2].(screen.Note)
	assert.Contains(t, wheel.Labels, screen.Label{
		Text: "10", X: 170, Y: 170, Size: 38, Bold: true, Room: 104, Result: true, CountsUp: true,
	})
	assert.Equal(t, "The fallout wheel shows 70: Beta rays.", wheel.Alt)
	assert.Equal(t, "bo is hit for 10 million", note.Title)
	assert.Equal(t, "20 megatons kill 5, beta rays 5 more.", note.Detail)
}

func TestTheWheelSaysWhoFiresAtWhom(t *testing.T) {
	table := deal(t, 40, 40).Play(attack("ana", "bo", "atlas", 20, 70))
	table.Setup.Names["bo"] = "Alexandria Montgomery"
	var texts []string
	for _, label := range shown[screen.Label](table, "bo") {
		texts = append(texts, label.Text)
	}
	assert.Subset(t, texts, []string{"ana", "fires 20 Mt", "Alexandria Mo.", "target"})
}

func TestEveryScreenGetsTheSameSpinAndEachAttackANewOne(t *testing.T) {
	table := deal(t, 90, 90).Play(attack("ana", "bo", "atlas", 20, 70))
	first := shown[screen.Needle](table, "ana")[0]
	assert.Equal(t, first, shown[screen.Needle](table, "bo")[0])
	assert.Equal(t, first, shown[screen.Needle](table, trackers.Nobody)[0])

	table.Play(attack("ana", "bo", "atlas", 20, 70))
	assert.NotEqual(t, first.Key, shown[screen.Needle](table, "ana")[0].Key)
}

func TestARealSpinnersResultIsShownWithoutSpinningAgain(t *testing.T) {
	table := deal(
		t, 90, 90,
	).Play(`{"by":"ana","do":"attack","target":"bo","carrier":"atlas","megatons":20,"outcome":"dirty-bomb"}`)
	assert.Empty(t, shown[screen.Needle](table, "ana")[0].Key)
	assert.Equal(t, 80, population(t, table, "bo"))
}

func TestTheWheelSpinsWithNoGameAndGivesEachWarheadsLoss(t *testing.T) {
	gadget := nuclearwar.New().Box(text.English).Gadget
	assert.Empty(t, playtest.Find[screen.Needle](gadget.Blocks("", 0)))

	blocks := gadget.Blocks("first", 97)
	assert.Equal(t, "first", playtest.Find[screen.Needle](blocks)[0].Key)
	assert.Equal(t, []string{"Target loses", "6", "15", "30", "all"}, playtest.Find[screen.Table](blocks)[0].Rows[2])
}

func TestEachMoveReadsAsASentenceWithThePlayersNames(t *testing.T) {
	for record, want := range map[string]string{
		`{"by":"ana","do":"start","population":4}`:                       "Ana enters their population.",
		`{"by":"ana","do":"keep-cards"}`:                                 "Ana keeps their population cards.",
		attack("ana", "bo", "atlas", 20, 70):                             "Ana attacks Bo with 20 megatons on an Atlas.",
		`{"by":"ana","do":"attack","target":"bo","millions":3}`:          "Ana attacks Bo.",
		propaganda("ana", "bo", 5):                                       "Ana plays propaganda for 5 million on Bo.",
		`{"by":"ana","do":"secret","from":"bo","to":"ana","millions":2}`: "Ana plays a Secret: Ana takes up to 2 million from Bo.",
		`{"by":"bo","do":"out"}`:                                         "Bo is marked out.",
		`{"by":"bo","do":"announce","targets":["ana","ana"]}`:            "Bo aims a final retaliation at Ana, then Ana.",
		retire("bo"): "Bo ends their final retaliation.",
	} {
		action, err := nuclearwar.New().Moves().Read(playtest.Parse(t, record))
		require.NoError(t, err)
		assert.Equal(t, want, action.Describe(trackers.Names{"ana": "Ana", "bo": "Bo"}).String())
	}
}

func TestAnUnknownPageHasNoBlocksAndNoPad(t *testing.T) {
	view := deal(t, 40, 40).View("ana")
	assert.Empty(t, view.Blocks("ledger/nowhere"))
	assert.Zero(t, view.Ask(trackers.Draft{Page: "nowhere"}))
}
