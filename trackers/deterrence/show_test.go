package deterrence_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/deterrence"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const (
	war = `{"by":"usa","do":"attack","city":"london","ranges":3,"missiles":2,"defenders":0,"reply":{"city":"omsk","ranges":2,"missiles":1,"defenders":1}}`
	// peace leaves the USA richer, by London's bonus.
	peace = `{"do":"detente","money":{"san-diego":0,"omaha":0,"washington":1,"london":3,"warsaw":1,"moscow":1,"omsk":1,"vladivostok":1}}`
)

func endingOf(t *testing.T, table *playtest.Table) trackers.Ending {
	t.Helper()
	ending, over := table.View(trackers.Nobody).Ending()
	require.True(t, over)
	return ending
}

func recapOf(table *playtest.Table) trackers.Recap {
	return table.View(trackers.Nobody).Recap()
}

func TestTheDisplayFitsEveryCanvasWithLongNames(t *testing.T) {
	for _, turns := range []int{0, 17, 30, 40} {
		for _, guided := range []bool{false, true} {
			table := simulate(t, 2, plan{assist: "sheet", turns: turns, guided: guided}).Table
			if turns == 17 {
				table.Play(war)
			}
			for _, people := range []trackers.Names{nil, {"usa": strings.Repeat("W", 40), "ussr": strings.Repeat("W", 39) + "M"}} {
				table.Setup.People = people
				for _, canvas := range screen.Canvases() {
					picture := table.View(trackers.Nobody).Display(canvas)
					assert.Empty(t, playtest.DisplayFlaws(picture, canvas), "turn %d on %v", turns, canvas)
				}
			}
		}
	}
}

func TestTheDisplaySaysInWordsWhatItShows(t *testing.T) {
	table := guidedGame(t).Play(firstBuild, `{"by":"usa","do":"treaty","city":"omaha","space":2,"piece":"missile"}`)
	table.Setup.People = trackers.Names{"usa": "Ana"}
	alt := table.View(trackers.Nobody).Display(screen.Canvases()[0]).Alt
	for _, words := range []string{"Turn 2 of 40: Ana builds. The USA must build.", "Omaha has 1 piece.", "USA. Treaties: 1. Counter-spies: 2. Attack: 9 to build.", "69 in the bag."} {
		assert.Contains(t, alt, words)
	}
}

func TestTheAttackAndTheRetaliationFlyInTurnAndEachHasItsBeat(t *testing.T) {
	table := position(t, board.USA, largeCities()).Play(war)
	for _, shown := range []any{table.View(trackers.Nobody).Display(screen.Canvases()[0]), table.View("usa").Blocks("sheet")} {
		flights := playtest.Find[screen.Flight](shown)
		require.Len(t, flights, 2)
		assert.Equal(t, flights[0].To, flights[1].From, "Omsk answers")
		assert.NotEqual(t, flights[0].Key, flights[1].Key)
	}
	for seat, want := range map[trackers.Seat]string{"usa": "You have destroyed Omsk", "ussr": "You have lost Omsk", trackers.Nobody: "Omsk is destroyed"} {
		moments := table.View(seat).Moments()
		var titles []string
		for _, moment := range moments {
			titles = append(titles, moment.Title)
		}
		assert.Equal(t, []string{"London attacks", want, "Omsk retaliates", "San Diego holds"}, titles)
		assert.Equal(
			t, []screen.Scenery{screen.Reveal, screen.Blast, screen.Reveal, screen.Shield},
			playtest.Find[screen.Scenery](moments),
		)
	}
}

func chartOf(table *playtest.Table) screen.Picture {
	return table.View(trackers.Nobody).Chart()
}

func TestTheChartOfChancesUsesASidesPiecesOnlyOnceItHasRevealedThem(t *testing.T) {
	for line, way := range map[string]string{war: "attack", peace: "detente"} {
		table := simulate(t, 4, plan{assist: "sheet", turns: 20}).Play(line)
		ending, public := endingOf(t, table), chartOf(table)
		assert.Equal(t, way, ending.Way)
		assert.Equal(t, []trackers.Seat{"usa"}, ending.Winners)
		assert.Equal(t, public, chartOf(without(table, hiddenFrom(trackers.Nobody))))
		assert.Empty(t, playtest.PictureFlaws(public))
		assert.Regexp(
			t, `^Chance of winning in %, some pieces guessed\. USA: ([1-9]\d? ){11}100\. USSR: ([1-9]\d? ){11}0\.$`,
			public.Alt,
		)

		table.Setup.Shown = []trackers.Seat{"usa"}
		assert.NotEqual(t, public, chartOf(table))
		assert.Equal(t, chartOf(table), chartOf(without(table, hiddenFrom("usa"))))
		assert.Equal(t, recapOf(table), recapOf(without(table, hiddenFrom("usa"))))
		table.Setup.Revealed = true
		assert.True(t, strings.HasPrefix(chartOf(table).Alt, "Chance of winning in %, turn by turn"))
	}
}

func TestTheChartFavoursTheSideThatHasAllTheMoney(t *testing.T) {
	table := newGame(t)
	for turn := 1; turn <= 34; turn++ {
		side, piece := board.Builder(turn), []board.Piece{board.Money, board.Antimissile}[turn%2]
		table.Add(moves.Write(moves.Build{
			Actor: moves.Actor{By: side}, Turn: turn, City: side.Cities()[turn/2%4],
			Drawn: []board.Piece{piece, piece, piece},
		}))
	}
	assert.Regexp(t, `USA: [3-6]\d (\d+ )+9\d 100\.`, chartOf(table.Play(peace)).Alt)
}

func TestTheRecapsAwardsComeFromTheRecord(t *testing.T) {
	table := newGame(t).Play(`{"by":"ussr","do":"treaty","city":"moscow","space":2,"piece":"missile"}`,
		`{"by":"ussr","do":"build","turn":1,"city":"omsk"}`, `{"by":"usa","do":"build","turn":2,"city":"london"}`, `{"by":"usa","do":"counter","turn":2}`,
		`{"by":"ussr","do":"build","turn":3,"city":"warsaw"}`, `{"by":"usa","do":"build","turn":4,"city":"omaha"}`, `{"by":"usa","do":"counter","turn":4}`, war)
	assert.Equal(t, trackers.Recap{
		TurningPoint: "In turn 2 the USA finished arming London, from which it attacked Omsk.",
		Awards: []trackers.Award{
			{Seat: "usa", Title: "Spymaster", Reason: "Spent 2 counter-espionage tokens.", Symbol: "eye"},
		},
	}, recapOf(table), "one treaty or two Missiles win no award")
}

func TestAfterARevealTheRecapSetsEachWinningAttackBesideWhatTheWarRoomSaid(t *testing.T) {
	openings := 0
	for seed := range uint64(4) {
		game, want := simulate(t, seed, plan{assist: "deductions", random: true}), []string{}
		for turn := 1; turn <= 20; turn++ {
			game.play(turn)
			if turn%2 == 0 {
				want = append(want, game.openings(t, turn)...)
			}
		}
		game.Setup.Revealed = true
		var got []string
		for _, table := range playtest.Find[screen.Table](recapOf(game.Table).Blocks) {
			for _, row := range table.Rows[1:] {
				span := strings.Split(row[0], "–")
				first, _ := strconv.Atoi(span[0])
				last, _ := strconv.Atoi(span[len(span)-1])
				for turn := first; turn <= last; turn += 2 {
					got = append(got, fmt.Sprint(table.Caption, turn, !strings.Contains(row[1], "not allowed"), row[2]))
				}
			}
		}
		assert.ElementsMatch(t, want, got, "seed %d", seed)
		openings += len(want)
	}
	assert.Greater(t, openings, 5)
}

// openings asks the war room now about each attack that would really win.
func (s *simulation) openings(t *testing.T, turn int) (lines []string) {
	t.Helper()
	var position board.Position
	for _, city := range board.Cities {
		position[city] = board.TallyOf(s.cities[city][:]...)
	}
	for _, side := range board.Sides {
		f, best := factsOf(t, s.Table, side), 0.0
		for _, city := range position.WinningAttackers(side) {
			require.Positive(t, f.Strike[city], "the war room never rules out the truth")
			best = max(best, f.Strike[city])
		}
		said := fmt.Sprintf("May win, %.0f%%", 100*best)
		if best == 1 {
			said = "Wins for certain"
		}
		if best > 0 {
			lines = append(lines, fmt.Sprint("The "+side.String()+"'s winning attacks", turn, f.MayAttack[side], said))
		}
	}
	return lines
}

func TestTheRecapDoesNotJudgeTurnsWithAPieceThatWasNeverEntered(t *testing.T) {
	table := simulate(t, 1, plan{assist: "deductions", turns: 4, noKeep: 1}).Table
	table.Setup.Revealed = true
	assert.Contains(t, allText(recapOf(table).Blocks), "Hotline cannot judge turns 2 and 4.")
	assert.NotContains(t, allText(recapOf(table).Blocks), "winning attack")
}

func TestTheRecapNeverDeniesTheAttackThatWon(t *testing.T) {
	table := without(simulate(t, 3, plan{assist: "deductions", turns: 6}).Table, func(action trackers.Action) bool {
		keep, _ := action.(moves.Keep)
		return keep.Turn == 6
	}).Play(war)
	table.Setup.Revealed = true
	said := allText(recapOf(table).Blocks)
	assert.Contains(t, said, "Hotline cannot judge turn 6.")
	assert.Contains(t, said, "The USA's winning attacks\n")
	assert.Contains(t, said, "6\nFrom London")
	assert.NotContains(t, said, "The USA had no winning attack")
	assert.Contains(t, said, "The USSR had no winning attack in the other turns")
}

// paperGame is one that only the USA has kept notes of.
func paperGame(t *testing.T) (*simulation, *playtest.Table) {
	t.Helper()
	game := simulate(t, 2, plan{assist: "deductions", turns: 20})
	return game, without(game.Table, hiddenFrom("usa")).Play(peace)
}

func TestThePiecesOfAPlayerOnPaperCanBeEnteredAfterTheEnding(t *testing.T) {
	game, table := paperGame(t)
	for step := table.Tap("usa", "sheet", "Enter the USSR's pieces"); step.Move == nil; {
		key := step.Pad.Rows[0][0].Tap.Answer
		var city board.City
		require.NoError(t, city.UnmarshalText([]byte(strings.Split(key, ":")[1])))
		space, _ := strconv.Atoi(strings.Split(key, ":")[2])
		answers := append(slices.Clone(step.Answers), step.Pad.Rows[0][game.cities[city][space-1]-1].Tap.Answer)
		if step = table.View("usa").Ask(trackers.Draft{Page: "sheet", Answers: answers}); step.Move != nil {
			table.Add(*step.Move)
		}
	}
	assert.Contains(t, allText(recapOf(table).Blocks), "Hotline cannot judge")
	assert.Contains(t, allText(table.View("usa").Blocks("sheet")), "Reveal your own pieces too")
	table.Setup.Revealed, game.Play(peace).Setup.Revealed = true, true
	assert.Equal(t, chartOf(game.Table), chartOf(table))
	assert.NotContains(t, allText(recapOf(table).Blocks), "cannot judge")
	assert.NotContains(t, allText(table.View("usa").Blocks("sheet")), "Enter the USSR's pieces")
	assert.Equal(
		t, playtest.Find[screen.Grid](game.View("usa").Blocks("sheet")),
		playtest.Find[screen.Grid](table.View("usa").Blocks("sheet")),
	)
}

func TestPiecesFromTheTableThatDoNotFitTheRecordHaveNoEffect(t *testing.T) {
	for want, lines := range map[string][]string{
		"the pieces stay hidden until the game is over": {`{"do":"uncover","pieces":{"omsk":["money","missile"]}}`},
		"Omsk has 2 pieces recorded, not 1":             {peace, `{"do":"uncover","pieces":{"moscow":["money","missile"],"omsk":["money"]}}`},
	} {
		table := newGame(t).Play(lines...)
		require.EqualError(t, table.State().Stranded(table.LastID()), want)
		assert.NotContains(t, table.Facts(trackers.Nobody), "truth")
	}
}

func TestAPieceFromTheTableOverrulesAWrongDraw(t *testing.T) {
	table := newGame(t).Play(firstBuild, peace, `{"do":"uncover","pieces":{"omsk":["money","missile","command"]}}`)
	cell := playtest.Find[screen.Column](table.View("usa").Blocks("sheet"))[2].Cells[2]
	assert.Equal(t, "Command", cell.Truth.Label)
	assert.Equal(t, screen.Bad, cell.Outline)
}

func TestAPlayerWhoSkipsTheirOwnBuildsStillGetsAChart(t *testing.T) {
	table := without(simulate(t, 4, plan{assist: "deductions", turns: 21}).Table, func(action trackers.Action) bool {
		return action.(moves.Action).Side() == board.USA
	}).Play(peace)
	assert.Regexp(t, `some pieces guessed\. USA: [3-6]\d (\d+ ){10}100\.`, chartOf(table).Alt)
}

func TestTheLogIsDividedIntoRounds(t *testing.T) {
	table := newGame(
		t,
	).Play(`{"by":"usa","do":"deal","skipped":true}`, firstBuild, `{"by":"usa","do":"build","turn":2,"city":"london"}`,
		`{"by":"ussr","do":"treaty","city":"moscow","space":2,"piece":"missile","turn":3}`, `{"by":"usa","do":"spy","turn":1,"unseen":true}`)
	var sections []string
	for _, entry := range table.Entries {
		sections = append(sections, table.View("usa").Section(entry.ID).Name)
	}
	assert.Equal(t, []string{"Set-up", "Round 1", "Round 1", "Round 2", "Round 2"}, sections)
}

func TestTheDisplayTheEndingAndTheRecapAreMessages(t *testing.T) {
	game := deterrence.New()
	for _, line := range []string{war, peace} {
		table := simulate(t, 1, plan{assist: "deductions", turns: 20, guided: true}).Play(line)
		table.Setup.Revealed = true
		state, err := game.Replay(table.Setup, table.Entries)
		require.NoError(t, err)
		view := state.View(trackers.Nobody, text.Pseudo)
		ending, _ := view.Ending()
		assert.Empty(
			t,
			playtest.Unmarked(
				[]string{"USA USSR A B attack detente"}, ending, view.Chart(), game.Box(text.Pseudo).Art(),
				view.Moments(), view.Recap(), view.Display(screen.Canvases()[0]),
			),
		)
	}
}

// BenchmarkRecap looks back on a whole revealed game, at the slowest level of help.
func BenchmarkRecap(b *testing.B) {
	table := simulate(b, 1, plan{assist: "counting", turns: board.LastTurn}).Play(peace)
	table.Setup.Revealed = true
	for b.Loop() {
		require.NotEmpty(b, recapOf(table).Blocks)
	}
}
