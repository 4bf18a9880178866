package lan

import (
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

const up = net.FlagUp | net.FlagRunning

func on(name, ip string, flags net.Flags) link { return link{name, flags, netip.MustParseAddr(ip)} }

func offered(links ...link) (labels []string) {
	for _, address := range rank(links) {
		labels = append(labels, address.Label)
	}
	return labels
}

func TestWiFiComesFirstThenAHotspotThenACable(t *testing.T) {
	assert.Equal(t, []string{"Wi-Fi (wlp3s0)", "Hotspot (ap0)", "Cable (enp0s31f6)", "Network (odd0)"}, offered(
		on("odd0", "10.9.0.2", up), on("enp0s31f6", "10.0.0.4", up), on("ap0", "192.168.43.1", up), on("wlp3s0", "192.168.1.20", up),
	))
}

func TestEachSystemsNamesAreKnown(t *testing.T) {
	assert.Equal(t, []string{"Wi-Fi (Wi-Fi 2)", "Hotspot (bridge100)", "Wi-Fi or cable (en0)", "Cable (Ethernet)"}, offered(
		on("Ethernet", "10.0.0.4", up), on("en0", "10.0.0.5", up), on("bridge100", "172.20.10.1", up), on("Wi-Fi 2", "10.0.0.6", up),
	))
}

func TestNoAddressIsOfferedThatAPhoneInTheRoomCannotReach(t *testing.T) {
	assert.Empty(t, offered(
		on("lo", "127.0.0.1", up|net.FlagLoopback),
		on("docker0", "172.17.0.1", up), on("br-5f2a", "172.18.0.1", up), on("vEthernet (WSL)", "172.22.0.1", up),
		on("wg0", "10.8.0.2", up), on("office", "10.8.0.3", up|net.FlagPointToPoint), on("mesh", "100.101.1.2", up),
		on("rmnet_data0", "10.44.1.2", up),
		on("wlan0", "192.168.1.20", net.FlagUp), on("wlan1", "169.254.3.4", up), on("wlan2", "fe80::1", up),
	))
}
