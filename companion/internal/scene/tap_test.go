package scene_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/rules"
	"hotline/trackers"
	"hotline/trackers/efforttest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func TestAHalfMadeEntryOutlastsARuleATabAndAnotherPlayersMove(t *testing.T) {
	p := seatedNuclearWar(t)
	p.ana.Tap("Bo", "Atlas")
	asked := p.ana.Frame().Pad

	require.NoError(t, p.ana.Do(screen.Explain("nuclearwar/war")))
	assert.IsType(t, screen.Article{}, p.ana.Frame().Blocks[0])
	p.ana.Tap("Up", "Log", "Rules", "Ledger")
	p.bo.Tap("Secret", "Another card", "Gain", "2")
	assert.Equal(t, asked, p.ana.Frame().Pad)

	p.ana.Tap("Back")
	assert.NotZero(t, p.ana.Find("Saturn"))
}

func TestEndRoundFromTwoScreensCountsOnce(t *testing.T) {
	p := openTestTable(t)
	p.ana.Tap("Defcon", "Just keep the books", "Start", "America", "Eurasia", "Conquered")
	p.bo.Tap("Eurasia")
	stale := p.bo.Find("End round")
	inFlight := p.bo.Frame().On(stale)
	p.ana.Tap("End round")

	_ = p.bo.Touch(inFlight) // It is either dropped or taken as a repeat.
	require.NoError(t, p.bo.Do(stale))
	assert.Contains(t, p.bo.Frame().Subtitle, "round 2")
	assert.NotZero(t, p.bo.Find("America"), "the pad is back at its first question")
}

func TestASearchShowsTheBestAnswerMarked(t *testing.T) {
	p := seatedNuclearWar(t)
	search := func(query string) []screen.Block {
		require.NoError(t, p.ana.Do(screen.Tap{Query: &query}))
		return p.ana.Frame().Blocks
	}
	assert.Equal(t, "Nuclear War", search("propaganda")[0].(screen.Article).Kicker)
	assert.Contains(t, p.ana.Screen(), `"Match":true`)
	assert.Equal(t, "Not covered", search("xqzzy")[0].(screen.Note).Title)
	search(strings.Repeat("é", 1000))
	assert.Equal(t, strings.Repeat("é", scene.MaxQuery), p.ana.Frame().Search.Query)
}

func TestADraftThatLeadsNowhereGoesHome(t *testing.T) {
	p := seatedNuclearWar(t)
	home := p.ana.Frame()
	for _, page := range []string{"nowhere", "log/entry/gone", "table/seat/%zz", "rules/chess", "rules/defcon/99", "gadget/defcon", "table/abandon"} {
		p.ana.Draft.Page = page
		assert.Equal(t, home, p.ana.Frame(), page)
	}
}

func TestRandomTapsNeverStickAndLinkOnlyToRealRules(t *testing.T) {
	for i, game := range boxes.All() {
		t.Run(game.Box(text.English).ID, func(t *testing.T) {
			p, random := openTestTable(t), rand.New(rand.NewPCG(7, uint64(i)))
			p.host.Tap(game.Box(text.English).Title, "Start")
			players := []*scenetest.Player{p.host, p.ana, p.bo}
			for range efforttest.Pick(300, 1500) {
				player := oneOf(random, players)
				tap := player.RandomTap(random)
				if _, found := rules.In(language.English).Lookup(tap.Rule); tap.Rule != "" {
					require.True(t, found, tap.Rule)
				}
				if err := player.Do(tap); err != nil {
					refusal, is := errors.AsType[*table.Refusal](err)
					require.True(t, is && refusal.Kind != table.Storage, err)
				}
				frame := player.Frame()
				require.True(t, len(frame.Blocks) > 0 || frame.Television != nil, "%+v", player.Draft)
			}
		})
	}
}

func TestACorrectionLeftInADraftIsDroppedOutsideTheGame(t *testing.T) {
	p := openTestTable(t)
	require.NoError(t, json.Unmarshal([]byte(`{"game":"none","page":"shelf","fix":{"id":"x"}}`), &p.ana.Draft))
	p.ana.Tap("Defcon", "Just keep the books", "Start")
	assert.Equal(t, "Defcon", p.ana.Frame().Title)
}

func TestANewcomerGetsAnIDThatNoSeatHasInAnyCase(t *testing.T) {
	p := openTestTable(t)
	scenetest.StartUnguided(t, p.table, "nuclearwar", "P3", "AC/DC")
	p.ana.Tap("AC/DC", "Table", "Add a player", "AC/DC", "Who plays here?", "Save")
	assert.Equal(
		t, trackers.Names{"P3": "P3", "AC/DC": "Zoë", "p4": "Player 4"},
		p.table.View(text.English, table.Client{}).Setup().Names,
	)
}
