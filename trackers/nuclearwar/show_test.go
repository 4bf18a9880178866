package nuclearwar_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
	"hotline/trackers/internal/playtest"
	"hotline/trackers/nuclearwar"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func display(table *playtest.Table, canvas screen.Canvas) screen.Picture {
	return table.View(trackers.Nobody).Display(canvas)
}

func TestNoTextOfADisplayOrAPictureIsClippedOrOverlaps(t *testing.T) {
	game := []string{
		done("ana"), propaganda("bo", "ana", 5), `{"by":"ana","do":"lose-turn","target":"bo"}`, launch("ana", "bo"),
		intercept("bo"), attack("ana", "bo", "atlas", 20, 2), attack("ana", "bo", "saturn", 100, 92),
		`{"by":"bo","do":"announce","targets":["ana"]}`, launch("bo", "ana"), intercept("ana"), retire("bo"),
		attack("ana", "cy", "saturn", 100, 99),
	}
	for players := 2; players <= len(seats); players++ {
		table := deal(t, slices.Repeat([]int{40}, players)...)
		for i, seat := range table.Setup.Seats {
			table.Setup.Names[seat] = fmt.Sprint(strings.Repeat("Wolfgang Mo", 4)[:39], i)
		}
		if players%3 > 0 {
			guided(table)
		}
		for _, line := range game {
			table.Play(line)
			for _, canvas := range screen.Canvases() {
				require.Empty(
					t, playtest.DisplayFlaws(display(table, canvas), canvas), "%d players on %v after %s", players,
					canvas, line,
				)
			}
			for _, block := range table.View("bo").Blocks(page) {
				if picture, ok := block.(screen.Picture); ok {
					require.Empty(t, playtest.PictureFlaws(picture), line)
				}
			}
		}
	}
	for _, picture := range playtest.Find[screen.Picture](deal(t, 9, 9).View("ana").SetUp(), nuclearwar.New().Box(text.English).Gadget.Blocks("a", 2)) {
		assert.Empty(t, playtest.PictureFlaws(picture))
	}
}

// whileSpinning is what a picture shows before its needle rests.
func whileSpinning(picture screen.Picture) screen.Picture {
	picture.Alt, picture.Needle = "", nil
	picture.Shapes = slices.DeleteFunc(picture.Shapes, func(part screen.Shape) bool { return part.Result })
	picture.Labels = slices.DeleteFunc(picture.Labels, func(part screen.Label) bool { return part.Result })
	picture.Icons = slices.DeleteFunc(picture.Icons, func(part screen.Icon) bool { return part.Result })
	picture.Insets = slices.DeleteFunc(
		picture.Insets, func(part screen.Inset) bool { return part.When == screen.AfterSpin },
	)
	return picture
}

func TestASpinningWheelLooksTheSameWhateverItsResult(t *testing.T) {
	spinning := func(roll int) []screen.Picture {
		table := guided(deal(t, 20, 30, 40)).Play(attack("ana", "bo", "saturn", 100, roll))
		return []screen.Picture{
			whileSpinning(display(table, screen.Canvases()[0])),
			whileSpinning(table.View("bo").Blocks(page)[0].(screen.Picture)),
		}
	}
	for _, roll := range []int{0, 10, 40, 80, 90, 99} {
		assert.Equal(t, spinning(5), spinning(roll), roll)
	}
}

func TestTheDisplayHasTheColourOfWarOrPeaceAndFliesEachLaunchOnce(t *testing.T) {
	table, canvas := guided(deal(t, 40, 40)), screen.Canvases()[0]
	assert.Equal(t, screen.Good, display(table, canvas).Tint)

	inAir := display(table.Play(launch("ana", "bo")), canvas)
	assert.Equal(t, screen.Bad, inAir.Tint)
	assert.Contains(t, inAir.Alt, "Does bo intercept?")
	assert.NotEmpty(t, inAir.Flights[0].Key)
	assert.Empty(t, display(table.Play(answer("bo")), canvas).Flights[0].Key)
}

func TestEachBeatIsAnnouncedAndTheVictimsDiffersFromTheKillers(t *testing.T) {
	table := deal(t, 90, 5, 90)
	titles := func(line string) (titles []string) {
		table.Play(line)
		for _, seat := range table.Setup.Seats {
			for _, moment := range table.View(seat).Moments() {
				titles = append(titles, moment.Title)
			}
		}
		return slices.Compact(titles)
	}
	assert.Empty(t, titles(launch("ana", "bo")))
	assert.Equal(t, []string{"You put bo out", "You are out", "bo is out"}, titles(answer("bo")))
	assert.Equal(t, []string{"bo's final retaliation"}, titles(`{"by":"bo","do":"announce","targets":["cy"]}`))
	assert.Equal(t, []string{"Peace returns"}, titles(retire("bo")))
	assert.Equal(t, []string{"The world ends"}, titles(attack("cy", "ana", "saturn", 100, 99)))
}

func TestTheEndingChartsPublicHitsUntilThePopulationsAreRevealed(t *testing.T) {
	table := deal(t, 30, 12).Play(propaganda("bo", "ana", 5), hit("ana", "bo"))
	ending := func() (trackers.Ending, bool) { return table.View(trackers.Nobody).Ending() }
	_, over := ending()
	require.False(t, over)

	table.Play(retire("bo"))
	secret, _ := ending()
	assert.Equal(t, []trackers.Seat{"ana"}, secret.Winners)
	assert.Equal(t, "Hits taken, in millions. ana: 0 5 5. bo: 0 0 25.", table.View(trackers.Nobody).Chart().Alt)

	table.Setup.Revealed = true
	assert.Equal(t, "Populations in millions. ana: 30 25 25. bo: 12 17 0.", table.View(trackers.Nobody).Chart().Alt)
}

func TestTheRecapComesFromTheRecord(t *testing.T) {
	table := deal(
		t, 90, 20,
	).Play(attack("bo", "ana", "atlas", 20, 80), launch("bo", "ana"), intercept("ana"), hit("ana", "bo"), retire("bo"))
	assert.Equal(t, trackers.Recap{
		TurningPoint: "ana's warhead made bo the first to go out.",
		Awards: []trackers.Award{
			{Seat: "ana", Title: "Biggest hit", Reason: "25 million with one warhead.", Symbol: "nuke"},
			{Seat: "bo", Title: "Luckiest spinner", Reason: "The wheel added 10 million in all.", Symbol: "wheel"},
		},
	}, table.View(trackers.Nobody).Recap(), "one interception is worth no award")
}

func TestTheLogIsDividedByTurnsAndRetaliations(t *testing.T) {
	table := guided(deal(t, 90, 5, 90))
	var sections []string
	for _, line := range []string{done("ana"), launch("ana", "bo"), answer("bo"), retire("bo")} {
		sections = append(sections, table.Play(line).View("").Section(table.LastID()).Name)
	}
	assert.Equal(t, []string{"The opening round", "ana's turn", "ana's turn", "bo's final retaliation"}, sections)
}

func TestTheDisplayShowsAMissedTurnAfterASpin(t *testing.T) {
	table := pastOpening(
		guided(deal(t, 40, 40, 40)),
	).Play(`{"by":"ana","do":"lose-turn","target":"bo"}`, attack("ana", "cy", "atlas", 20, 40))
	for _, canvas := range screen.Canvases() {
		labels := playtest.Find[screen.Label](table.View(trackers.Nobody).Display(canvas))
		assert.True(
			t,
			slices.ContainsFunc(labels, func(label screen.Label) bool { return label.Text == "bo misses this turn" }),
		)
	}
}

func TestTheRealSpinnersPadPricesAFailedLaunch(t *testing.T) {
	for carrier, want := range map[string]string{"Atlas": "5 at home", "Bomber": "no loss"} {
		spinner := deal(t, 40, 40).Tap("ana", page, "bo", carrier, "20 Mt", "Real spinner").Pad
		assert.Equal(t, []string{"Launch fails", want}, []string{spinner.Rows[0][0].Label, spinner.Rows[0][0].Preview})
	}
}

func TestALongNameIsSpeltOneWayInPlayAndWholeInTheLog(t *testing.T) {
	table := guided(deal(t, 40, 5, 40))
	table.Setup.Names["bo"] = "Alexandria Montgomery"
	for _, line := range []string{
		propaganda("bo", "ana", 5), hit("ana", "bo"), `{"by":"bo","do":"announce","targets":["ana","cy"]}`,
		hit("bo", "cy"), retire("bo"),
	} {
		table.Play(line)
		for _, seat := range everyone(table) {
			view := table.View(seat)
			left, right := view.Spread("ledger")
			seen := asJSON([]any{
				view.Status(), view.Blocks("ledger"), left, right, view.Moments(), view.Display(screen.Canvases()[0]),
				view.Ask(trackers.Draft{Page: "ledger"}).Pad,
			})
			assert.Contains(t, seen, "Alexandria Mo.")
			assert.NotContains(t, seen, "Montgomery", "%s after %s", seat, line)
		}
	}
	table = deal(t, 40, 40)
	table.Setup.Names["bo"] = "Alexandria Montgomery"
	table.Play(hit("ana", "bo"))
	assert.Contains(t, lastRemark(table).Text, "Alexandria Montgomery")
}

func TestARetaliatingPlayerIsAddressedAndNoLongerTaughtThePlacemat(t *testing.T) {
	table := guided(deal(t, 40, 5, 40))
	table.Play(hit("ana", "bo"))
	table.Play(`{"by":"bo","do":"announce","targets":["ana"]}`)
	assert.Equal(t, "you retaliate", table.View("bo").Status().Text)
	assert.NotContains(t, asJSON(table.View("bo").Blocks("ledger")), "Deterrents")
	assert.Contains(t, asJSON(table.View("cy").Blocks("ledger")), "Deterrents")
}
