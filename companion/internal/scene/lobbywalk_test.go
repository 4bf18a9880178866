package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

func TestRandomTapsInTheLobbyDoubleNobody(t *testing.T) {
	devices := []pairing.Device{pairing.Host, pairing.DeviceOf("ana"), pairing.DeviceOf("bo"), pairing.DeviceOf("cy")}
	for seed := range uint64(4) {
		p, random := openTestTable(t), rand.New(rand.NewPCG(seed, 0))
		p.connect("ana")
		p.connect("bo") // Cy's phone is asleep between its taps.
		players := []*scenetest.Player{p.host, p.ana, p.bo, p.phone("cy")}
		lobbies := func() (views []*table.LobbyView) {
			for _, device := range devices {
				views = append(views, p.table.View(text.English, table.Client{Device: device}).Lobby)
			}
			return views
		}
		for step := range 250 {
			before := lobbies()
			player := players[random.IntN(len(players))*random.IntN(2)] // The host does the most.
			tap := lobbyTap(t, player, before[0] != nil, random)
			where := fmt.Sprintf("seed %d, step %d: %+v", seed, step, tap)
			if err := player.Do(tap); err != nil {
				require.Equal(t, before, lobbies(), "a refusal changes nothing: %s", where)
			}
			for i, view := range lobbies() {
				if view != nil {
					checkLobby(t, view, devices[i], where)
				}
			}
		}
	}
}

// lobbyTap picks a box now and then, and otherwise anything on the lobby's pages.
func lobbyTap(t *testing.T, player *scenetest.Player, open bool, random *rand.Rand) screen.Tap {
	if !open || random.IntN(10) == 0 {
		require.NoError(t, player.Do(screen.Open(room.ShelfPage)))
		return pick(random, player, func(b screen.Button) bool { return room.Sends(b.Tap, table.Gather) })
	}
	if room.Top(player.Draft.Page) != room.LobbyPage {
		return screen.Open(room.LobbyPage)
	}
	if pad := player.Frame().Pad; pad != nil && pad.Field != nil && random.IntN(2) == 0 {
		people := []string{"Ana", " ANA", "Bo", "Cy", "Di", "Ed", "Flo", "Player 2", ""}
		return screen.Answer(pad.Field.Prefix + people[random.IntN(len(people))])
	}
	return pick(random, player, func(b screen.Button) bool {
		return b.Tap.Leave || room.Sends(b.Tap, table.Gather) || room.Top(b.Tap.Page) == room.LobbyPage
	})
}

func pick(random *rand.Rand, player *scenetest.Player, wanted func(screen.Button) bool) screen.Tap {
	controls := slices.DeleteFunc(scenetest.Controls(player.Frame()), func(b screen.Button) bool { return !wanted(b) })
	if len(controls) == 0 {
		return screen.Open(room.LobbyPage)
	}
	return controls[random.IntN(len(controls))].Tap
}

func checkLobby(t *testing.T, view *table.LobbyView, device pairing.Device, where string) {
	count := map[string]int{}
	for _, person := range view.Waiting {
		count["the person "+names.Key(person)]++
	}
	for _, chair := range view.Chairs {
		count["the seat "+string(chair.Seat)]++
		count[fmt.Sprint("the turn ", chair.Turn)]++
		if chair.Person != "" {
			count["the person "+names.Key(chair.Person)]++
		}
		if chair.Status == seating.Mine && device.IsPhone() {
			count["this phone"]++
		}
		require.False(t, chair.NoPhone && chair.Status != seating.Free, "a chair with no phone has one: %s", where)
	}
	for what, chairs := range count {
		require.Equal(t, 1, chairs, "%s has several chairs: %s", what, where)
	}
}
