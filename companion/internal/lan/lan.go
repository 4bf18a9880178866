// Package lan finds the addresses at which phones in the same room can reach
// this machine.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Address is one way in, with the kind of network that it is on.
type Address struct {
	IP    netip.Addr
	Label string
}

// Addresses lists this machine's addresses, the likeliest first.
func Addresses() []Address {
	cards, err := net.Interfaces()
	if err != nil {
		return routed() // Android 11 and later refuse to list them
	}
	var links []link
	for _, card := range cards {
		assigned, _ := card.Addrs() // a card that cannot say has none to offer
		for _, addr := range assigned {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				links = append(links, link{card.Name, card.Flags, prefix.Addr()})
			}
		}
	}
	return rank(links)
}

// routed asks the routing table which address leads out. Connecting a UDP
// socket sends nothing, and the peer is an address reserved for examples.
func routed() []Address {
	conn, err := net.Dial("udp4", "192.0.2.1:9")
	if err != nil {
		return nil
	}
	defer conn.Close()
	local, err := netip.ParseAddrPort(conn.LocalAddr().String())
	if err != nil {
		return nil
	}
	return []Address{{local.Addr(), "This network"}}
}

type link struct {
	name  string
	flags net.Flags
	ip    netip.Addr
}

// kinds tells networks apart by how systems name them. The first match counts.
var kinds = []struct {
	label    string // empty for one that no phone is on
	rank     int
	prefixes []string
}{
	{"Hotspot", 1, []string{"ap", "swlan", "softap", "bridge100", "local area connection*"}},
	{"", 0, []string{
		"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "podman", "cni", "flannel",
		"tun", "tap", "utun", "wg", "wireguard", "tailscale", "zt", "zerotier", "nordlynx", "openvpn", "proton", "ipsec", "ppp",
		"rmnet", "ccmni", "pdp_ip", "awdl", "llw", "bluetooth",
	}},
	{"Wi-Fi", 0, []string{"wl", "wi-fi", "wifi", "wireless"}},
	{"Wi-Fi or cable", 2, []string{"en0", "en1"}},
	{"Cable", 3, []string{"eth", "en"}},
}

func kindOf(name string) (label string, rank int) {
	for _, kind := range kinds {
		if slices.ContainsFunc(kind.prefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(name), prefix) }) {
			return kind.label, kind.rank
		}
	}
	return "Network", len(kinds)
}

// shared is the range that carriers and mesh VPNs use.
var shared = netip.MustParsePrefix("100.64.0.0/10")

func (l link) reachable() bool {
	label, _ := kindOf(l.name)
	const wanted = net.FlagUp | net.FlagRunning
	return label != "" && l.flags&wanted == wanted && l.flags&(net.FlagLoopback|net.FlagPointToPoint) == 0 &&
		l.ip.Is4() && l.ip.IsGlobalUnicast() && (label == "Wi-Fi" || !shared.Contains(l.ip))
}

func rank(links []link) []Address {
	links = slices.DeleteFunc(links, func(l link) bool { return !l.reachable() })
	slices.SortStableFunc(links, func(a, b link) int {
		_, first := kindOf(a.name)
		_, second := kindOf(b.name)
		return cmp.Compare(first, second)
	})
	var addresses []Address
	for _, l := range links {
		label, _ := kindOf(l.name)
		addresses = append(addresses, Address{l.ip, label + " (" + l.name + ")"})
	}
	return addresses
}
