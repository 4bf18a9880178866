package app

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/game/record"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/local"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// walk taps at random through one game, on the host and on three phones.
type walk struct {
	t       *testing.T
	printer *text.Printer
	size    fyne.Size
	table   *table.Table
	game    string
	players []*scenetest.Player
	random  *rand.Rand
	tapped  map[string]int // by label
	// endings holds the moves that end each box's game before the walk begins, if any.
	endings map[string][]string
	// show is given each frame, and tell each refusal or question.
	show func(scene.Frame)
	tell func(string)
}

func (w *walk) run(box string, seed uint64, steps int) {
	var err error
	w.table, err = local.OpenWith(w.t.TempDir(), table.Config{
		Rand: rand.NewChaCha8([32]byte{}), Now: func() time.Time { return time.Unix(0, 0) },
	})
	require.NoError(w.t, err)
	defer w.table.Close()
	w.players, w.tapped, w.random = nil, map[string]int{}, rand.New(rand.NewPCG(1, seed))
	for _, device := range []pairing.Device{pairing.Host, "first", "second", "third"} {
		player := scenetest.NewPlayer(w.t, w.table, device)
		player.Stage = player.Stage.In(w.printer).On(float64(w.size.Width), float64(w.size.Height))
		w.players = append(w.players, player)
	}
	w.showAll()
	require.NoError(w.t, w.table.Start(box, nil))
	started := w.table.View(text.English, table.Client{Device: pairing.Host})
	w.game = started.Game
	require.NoError(w.t, w.table.Claim("first", string(started.Seats[0].Seat)))
	require.NoError(w.t, w.table.Claim("second", string(started.Seats[1].Seat)))
	for _, move := range w.endings[box] {
		require.NoError(w.t, w.table.Submit(table.Client{Device: pairing.Host}, []byte(move)))
	}
	for range steps {
		w.takeTurn(w.players[w.random.IntN(len(w.players))])
		w.returnToGame()
	}
}

func (w *walk) showAll() {
	for _, player := range w.players {
		w.show(player.Frame())
	}
}

// takeTurn has a player either play, or try the controls that have been tried least.
func (w *walk) takeTurn(player *scenetest.Player) {
	exploring := w.random.IntN(2) == 0
	for range 6 {
		frame := player.Frame()
		w.show(frame)
		tap := player.RandomTap(w.random)
		if exploring && frame.Television == nil {
			tap = w.leastTried(scenetest.Controls(frame))
		}
		move := player.Stage.Preview(player.Draft, tap).Move
		w.do(player, tap)
		if move != nil && w.random.IntN(4) == 0 {
			// Someone else enters the same move, and so is refused or asked to confirm it.
			w.do(w.players[w.random.IntN(len(w.players))], screen.Tap{Send: string(move.Stamped())})
		}
	}
}

func (w *walk) leastTried(controls []screen.Button) screen.Tap {
	w.random.Shuffle(len(controls), func(i, j int) { controls[i], controls[j] = controls[j], controls[i] })
	control := slices.MinFunc(controls, func(a, b screen.Button) int {
		return cmp.Compare(w.tapped[kindOf(a)], w.tapped[kindOf(b)])
	})
	w.tapped[kindOf(control)]++
	return control.Tap
}

// kindOf is the same for controls that lead to much the same screen, such as the rows of the log.
func kindOf(control screen.Button) string {
	switch tap := control.Tap; {
	case tap.Rule != "":
		return "a rule"
	case tap.Answer != "":
		return "an answer"
	case strings.HasPrefix(tap.Page, room.RulesPage+"/"):
		return fmt.Sprint("rules ", strings.Count(tap.Page, "/"))
	case strings.Count(tap.Page, "/") > 1:
		return tap.Page[:strings.LastIndex(tap.Page, "/")]
	}
	return control.Label
}

func (w *walk) do(player *scenetest.Player, tap screen.Tap) {
	err := player.Do(tap)
	if player.Unconfirmed != nil {
		w.tell(player.Unconfirmed.Question)
		err = player.Answer(w.random.IntN(2) == 0)
	}
	if err != nil {
		w.tell(w.printer.Sentence(err))
	}
}

func (w *walk) returnToGame() {
	host := table.Client{Device: pairing.Host}
	if w.table.View(text.English, host).Game != w.game {
		w.showAll()
		resume := trackers.NewMove(trackers.Nobody, table.Resume, table.Command{Saved: w.game})
		require.NoError(w.t, w.table.Submit(host, record.Line{Move: resume}.Bytes()))
	}
}
