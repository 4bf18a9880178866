package defcon_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/screen"
)

func TestEndRoundListsTheMarkersToMoveUntilTheNextEntry(t *testing.T) {
	table := newGame(
		t,
	).Play(line(america, "nuke", `"target":"eurasia"`), line(estasia, "land", `"target":"eurasia","won":true`), endRound)
	markers := []string{
		"America: reputation falls 3 levels to Threat to Peace (lower level).",
		"Estasia: reputation falls 1 level to Watched State (lower level).",
		"DEFCON 4 begins, and aggression returns to 0.",
		"Initiative: Africasia, Estasia, Eurasia, America.",
	}
	assert.Equal(t, markers, notes(table)["Move the markers"].Lines)

	table.Play(line(america, "buy", `"item":"aid"`))
	assert.NotContains(t, notes(table), "Move the markers")
	assert.Equal(t, "Round 2 · DEFCON 4", table.View(america).Section("4").Name)
	assert.Equal(t, strings.Join(markers, " "), table.View(america).Remark("3").Text, "the log keeps them, and no more")
}

func TestIfTheGameEndedNowCountsThePendingPenalty(t *testing.T) {
	table := newGame(t).Play(line(eurasia, "set", `"territories":9`), line(america, "set", `"capitals":2`))
	assert.Equal(t, "America wins", notes(table)["If the game ended now"].Verdict)

	note := notes(table.Play(line(america, "nuke", `"target":"estasia"`)))["If the game ended now"]
	assert.Equal(t, "Eurasia wins", note.Verdict)
	assert.Equal(t, "Eurasia 27, Estasia 27, Africasia 27, America 26; Eurasia has more territories", note.Detail)
	assert.Contains(t, table.View(america).Blocks("invest"), note)
}

func TestTheLogSaysWhyAggressionMovedOrNot(t *testing.T) {
	table := newGame(t).Play(line(estasia, "set", `"reputation":4`))
	for _, c := range []struct{ line, remark string }{
		{line(america, "land", `"target":"estasia","won":true`), "Invading a Threat to Peace is no aggression. America: 9 territories. Estasia: 7 territories."},
		{line(america, "missile", `"target":"estasia","at":"troops"`), "A missile is aggression 2."},
		{line(america, "land", `"target":"eurasia","won":false`), "A land attack is aggression 1. Aggression stays 2, since only the round's highest counts."},
		{line(america, "buy", `"item":"aid"`), "America: reputation rises 1 level to Model State (lower level), 20 GDP left."},
	} {
		table.Play(c.line)
		assert.Equal(t, c.remark, table.View(america).Remark(table.LastID()).Text)
	}
}

func TestALoggedAttackTakesEachCircumstanceInOneTap(t *testing.T) {
	table := newGame(t).Play(line(america, "land", `"target":"eurasia","won":true`))
	tweak := func(label string) power {
		for _, tweak := range table.View(eurasia).Remark("1").Tweaks {
			if tweak.Label == label {
				table.Add(trackers.Amend("1", tweak.With))
			}
		}
		return factsOf(t, table).Powers[america]
	}
	assert.Zero(t, tweak("Homeland").Aggression)
	assert.Equal(t, 1, tweak("Homeland").Aggression)
	assert.Zero(t, tweak("Casus Belli").Aggression)
	assert.Equal(t, 2, tweak("Capital").Capitals)

	table.Play(line(america, "land", `"target":"eurasia","won":false`))
	assert.Len(t, table.View(eurasia).Remark("2").Tweaks, 2, "a repelled attack takes no Capital")
}

func TestAStandingShowsTheRenamedPowerItsHandAndItsBlessing(t *testing.T) {
	table := newGame(t).Play(line(america, "card", `"card":"blessing"`))
	table.Setup.Names[america] = "Ana"
	cards := playtest.Find[screen.Standing](table.View(eurasia).Blocks("consensus"))
	require.Len(t, cards, 4)
	assert.Equal(t, "1 Ana", cards[0].Title)
	assert.Equal(t, []string{"America", "max 3 cards"}, cards[0].Badges)
	assert.Equal(t, "Blessing", cards[0].Marks[0].Label)
}

func TestTheLastRoundNeverSpeaksOfANextOne(t *testing.T) {
	nuke := line(america, "nuke", `"target":"eurasia"`)
	for _, start := range []string{`{"do":"begin-round","round":5}`, line(estasia, "set", `"territories":0`)} {
		for _, shown := range playtest.Find[string](playtest.Screens(newGame(t).Play(start, nuke).View(america))) {
			if shown != "Next" { // That is a button of the form for a card.
				assert.NotContains(t, strings.ToLower(shown), "next")
			}
		}
	}
}

func TestTheChartNamesItsLines(t *testing.T) {
	pictures := playtest.Find[screen.Picture](newGame(t).Play(endRound).View(america).Blocks("consensus"))
	chart := pictures[len(pictures)-1]
	assert.Subset(t, playtest.Find[string](chart.Labels), []string{"America", "Eurasia", "Estasia", "Africasia"})
}
