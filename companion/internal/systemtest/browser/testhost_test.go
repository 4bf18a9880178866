package browser

import (
	"encoding/json"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene/scenetest"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/local"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/web/invite"
	"hotline/companion/internal/web/lan"
	"hotline/trackers"
)

// testHost is a host that is inviting, on loopback.
type testHost struct {
	t      testing.TB
	dir    string
	table  *table.Table
	invite *invite.Invite
}

// startTestHost starts a game of the box, or none for "".
func startTestHost(t testing.TB, box string, seats ...string) *testHost {
	t.Helper()
	n := &testHost{t: t, dir: t.TempDir()}
	n.start("127.0.0.1:0")
	t.Cleanup(n.stop)
	if box != "" {
		scenetest.StartUnguided(t, n.table, box, seats...)
	}
	return n
}

func (n *testHost) start(address string) {
	var err error
	n.table, err = local.Open(n.dir)
	require.NoError(n.t, err)
	require.NoError(n.t, n.table.SetInviting(true))
	n.invite, err = invite.Listen(n.table, address, func() []lan.Address {
		return []lan.Address{{IP: netip.MustParseAddr("127.0.0.1"), Label: "Wi-Fi"}}
	})
	require.NoError(n.t, err)
}

func (n *testHost) stop() {
	require.NoError(n.t, n.invite.Close())
	require.NoError(n.t, n.table.Close())
}

// scan reads the join URL from the QR picture, as a camera would.
func (n *testHost) scan() string {
	n.t.Helper()
	picture, err := n.invite.Card().Image(400)
	require.NoError(n.t, err)
	return scenetest.Scan(n.t, picture)
}

func named(url string) string { return strings.Replace(url, "127.0.0.1", hostName, 1) }

// guest is a phone that has scanned the code.
func (n *testHost) guest() chromiumPhone {
	n.t.Helper()
	a := newChromiumPhone(n.t)
	a.open(named(n.scan()))
	return a
}

// join is a phone that has scanned the code and tapped a seat.
func (n *testHost) join(seat string) chromiumPhone {
	n.t.Helper()
	a := n.guest()
	a.sit(seat)
	return a
}

// television is a screen that has opened the display.
func (n *testHost) television() chromiumPhone {
	n.t.Helper()
	tv := newChromiumPhone(n.t)
	tv.open(named(n.scan()) + "/display")
	return tv
}

func (p phone) sit(seat string) {
	p.t.Helper()
	p.tap(seat)
	p.await(`settled() && !!control("Log")`)
}

// enter records a move from the host's own screen, with no seat.
func (n *testHost) enter(move string) {
	n.t.Helper()
	require.NoError(n.t, n.table.Submit(table.Client{Device: pairing.Host, Seat: trackers.Nobody}, []byte(move)))
}

// fact is a field of the public view.
func (n *testHost) fact(name string) any {
	n.t.Helper()
	facts, err := n.table.Facts(n.t.Context(), table.Client{Device: pairing.Host})
	require.NoError(n.t, err)
	var fields map[string]any
	require.NoError(n.t, json.Unmarshal(facts, &fields))
	return fields[name]
}

// resumeTestHost opens a record from testdata, with its seats free.
func resumeTestHost(t testing.TB, name string) *testHost {
	t.Helper()
	record, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	n := startTestHost(t, "")
	require.NoError(t, n.table.Offer(record))
	return n
}
