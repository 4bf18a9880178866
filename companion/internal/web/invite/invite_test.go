package invite

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/companion/internal/table/local"
	"hotline/companion/internal/web/lan"
)

var (
	wifi  = lan.Address{IP: netip.MustParseAddr("192.168.1.20"), Kind: lan.WiFi}
	cable = lan.Address{IP: netip.MustParseAddr("10.0.0.4"), Kind: lan.Cable}
)

func start(t *testing.T, addresses ...lan.Address) *Invite {
	opened, err := local.Open(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, opened.SetInviting(true))
	i, err := Listen(opened, "127.0.0.1:0", func() []lan.Address { return addresses })
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, i.Close())
		assert.NoError(t, opened.Close())
	})
	return i
}

func TestThePictureHoldsTheJoinAddress(t *testing.T) {
	i := start(t, wifi, cable)
	picture, err := i.Card().Image(300)
	require.NoError(t, err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	require.NoError(t, err)
	scanned, err := qrcode.NewQRCodeReader().
		Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	require.NoError(t, err)
	codes := i.table.Pairing().Invitation
	assert.Equal(t, fmt.Sprintf("http://192.168.1.20:%d/t/%s", codes.Port, codes.Code), scanned.GetText())
}

func TestWithNoNetworkOnlyThisMachineCanJoin(t *testing.T) {
	card := start(t).Card()
	assert.Empty(t, card.URL)
	reply, err := http.Get(card.Local)
	require.NoError(t, err)
	defer reply.Body.Close()
	assert.Equal(t, http.StatusOK, reply.StatusCode)
}

func TestALostAddressIsReplacedAndSignalled(t *testing.T) {
	i := start(t, wifi, cable)
	i.stopPoll() // The poll goes on with a clock that takes no time.
	i.discover = func() []lan.Address { return []lan.Address{cable} }
	synctest.Test(t, func(t *testing.T) {
		go i.pollAddresses(t.Context().Done())
		time.Sleep(pollInterval + time.Millisecond)
	})
	assert.Len(t, i.Changes(), 1)
	assert.Equal(t, cable, i.Card().Address)

	i.setAddresses([]lan.Address{wifi, cable})
	assert.Equal(t, cable, i.Card().Address, "phones have joined on the cable's address by now")
}

func TestTheHostCanChooseOrTypeAnAddress(t *testing.T) {
	i := start(t, wifi, cable)
	require.NoError(t, i.Choose("10.0.0.4"))
	assert.Equal(t, cable, i.Card().Address)

	require.NoError(t, i.Choose(" 192.168.43.1 "))
	i.setAddresses(nil)
	assert.True(t, strings.HasPrefix(i.Card().Typed, "192.168.43.1:"), "a typed address outlasts discovery")
	assert.ErrorContains(t, i.Choose("the kitchen"), "not an address")
}
