package app

import (
	"net"
	"net/url"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/scene/scenetest"
)

// scan reads the QR code off the window's own pixels.
func (e *testApp) scan() *url.URL {
	e.T.Helper()
	join, err := url.Parse(scenetest.Scan(e.T, e.Picture(1)))
	require.NoError(e.T, err)
	return join
}

// listening reports whether the table's last port accepts a connection on loopback.
func (e *testApp) listening() bool {
	connection, err := net.Dial("tcp", loopback(e.window.table.Pairing().Invitation.Port))
	return err == nil && connection.Close() == nil
}

func loopback(port int) string { return "127.0.0.1:" + strconv.Itoa(port) }

func TestNothingListensUntilTheHostInvites(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start")
	e.reopen()
	assert.Nil(t, e.window.invitation.host)
	assert.Zero(t, e.window.table.Pairing().Invitation.Port)

	e.Tap("Invite")
	assert.True(t, e.listening())
}

func TestTheCodeScansAtEverySizeAndHasItsAddressUnderIt(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite")
	codes := e.window.table.Pairing().Invitation
	for size := range apptest.Sizes {
		e.Fit(size)
		join := e.scan()
		assert.Equal(t, "http://192.168.1.20:"+strconv.Itoa(codes.Port)+"/t/"+codes.Code, join.String(), size)
		assert.Contains(t, e.Text(), join.Host+" code "+codes.Short, size)
	}
}

func TestTheHostSeesWhoHasJoined(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Table", "Change seat", "America", "Invite")
	assert.Contains(t, e.Text(), "Eurasia free")
	e.guest().Tap("Eurasia")
	e.await("Eurasia joined")

	e.guest().Tap("America")
	e.await("A device asks for a seat")
}

func TestTheAddressCanBeChosenOrTyped(t *testing.T) {
	e := openTestApp(t)
	e.joinNetworks(address("192.168.1.20", "Wi-Fi"), address("10.42.0.1", "Hotspot"))
	e.Tap("Defcon", "Start", "Invite")
	e.Fit("laptop")
	e.Tap("10.42.0.1")
	assert.Equal(t, "10.42.0.1", e.scan().Hostname())

	e.Tap("Type an address")
	e.Type("kitchen")
	e.Tap("Use")
	assert.Contains(t, e.Text(), "is not an address")
	e.Type("192.168.43.1")
	e.Tap("Use")
	assert.Equal(t, "192.168.43.1", e.scan().Hostname())
}

func TestWithNoNetworkThereIsAdviceAndNoCode(t *testing.T) {
	e := openTestApp(t)
	e.joinNetworks()
	e.Tap("Defcon", "Start", "Invite")
	assert.Contains(t, e.Text(), "switch on a hotspot")
	assert.NotContains(t, e.Text(), "No camera?")
}

func TestTheHelpIsOutOfTheWayUntilItIsWanted(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite")
	code := e.scan()
	assert.NotContains(t, e.Text(), "firewall")

	e.Tap("Help")
	for _, advice := range []string{"firewall", "mobile data", "Camera app", "plain http", "screen timeout", "Safari 16"} {
		assert.Contains(t, e.Text(), advice)
	}
	for size := range apptest.Sizes {
		e.Fit(size)
		assert.Empty(t, e.Flaws(), size)
	}

	e.Press(fyne.KeyEscape)
	assert.Equal(t, code, e.scan())
}

func TestChangingTheCodeShowsANewOne(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite")
	old := e.scan()
	e.Tap("Change code")
	assert.NotEqual(t, old.Path, e.scan().Path)
}

func TestStoppingClosesThePortUnlessPhonesAreSeated(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite", "Stop inviting")
	assert.Contains(t, e.Text(), "Not inviting")
	assert.False(t, e.listening())

	e.Tap("Invite again")
	e.guest().Tap("Eurasia")
	e.Tap("Stop inviting")
	assert.True(t, e.listening())

	e.reopen()
	assert.True(t, e.listening())
	assert.False(t, e.window.table.Pairing().Invitation.Open)
}

func TestReopeningListensAgainAtTheSameJoinAddress(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite")
	before := e.scan()
	e.listen = loopback(e.window.table.Pairing().Invitation.Port)

	e.reopen()
	assert.True(t, e.listening())
	e.Tap("Invite")
	assert.Equal(t, before, e.scan())
}

func TestAChangeOfAddressBringsUpTheNewCode(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite", "Done")
	e.joinNetworks(address("10.42.0.7", "Wi-Fi"))
	e.window.invitation.host.Refresh()
	e.await("address has changed")
	assert.Equal(t, "10.42.0.7", e.scan().Hostname())
}

func TestAChangeOfAddressSaysThatItReopensAClosedTable(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Start", "Invite", "Done")
	require.NoError(t, e.window.table.SetInviting(false))
	e.joinNetworks(address("10.42.0.7", "Wi-Fi"))
	e.window.invitation.host.Refresh()
	e.await("Inviting is back on")
	assert.True(t, e.window.table.Pairing().Invitation.Open)
}

func TestAPhoneBackFromTheBackgroundListensAndMindsOnlyARealChangeOfAddress(t *testing.T) {
	e := openTestApp(t, onAPhone)
	e.Tap("Defcon", "Start", "Invite", "Done")
	e.window.invitation.listen = loopback(e.window.table.Pairing().Invitation.Port)
	e.joinNetworks(address("10.42.0.1", "Hotspot"), address("192.168.1.20", "Wi-Fi"))
	e.enteredForeground()
	assert.True(t, e.listening())
	assert.NotContains(t, e.Text(), "address has changed")

	e.joinNetworks(address("10.42.0.1", "Hotspot"))
	e.enteredForeground()
	assert.Equal(t, "10.42.0.1", e.scan().Hostname())
}

func TestTheLobbyShowsTheCodeWithoutLeavingItsPage(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Defcon", "Invite phones")
	assert.Regexp(t, `Who is playing\?.*Scan to join.*192\.168\.1\.20`, e.Text())
}

func TestNamesAreTypedOneAfterAnother(t *testing.T) {
	e := openTestApp(t)
	e.Tap("Nuclear War", "Add a player")
	for _, name := range []string{"Ana", "Otto"} {
		test.Type(e.Canvas().Focused(), name)
		e.Press(fyne.KeyReturn)
	}
	e.Tap("Done", "Start")
	assert.Subset(t, e.Labels(), []string{"Ana", "Otto"})
}
