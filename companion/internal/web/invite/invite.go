// Package invite opens a table to the network, and keeps its join address up to date.
package invite

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"hotline/companion/internal/table"
	"hotline/companion/internal/web/lan"
	"hotline/companion/internal/web/server"
	"hotline/trackers/text"
)

// usualPort is tried first, so that a firewall rule for it keeps working.
const usualPort = 8019

// pollInterval is how often the machine's addresses are checked for a change.
const pollInterval = 5 * time.Second

// Invite is a table that is listening.
type Invite struct {
	table    *table.Table
	server   *server.Server
	bound    netip.AddrPort
	changes  chan struct{}
	listener net.Listener
	stopPoll func()
	discover func() []lan.Address

	mu        sync.Mutex
	addresses []lan.Address
	chosen    lan.Address
}

// Listen serves a table. It does not change whether new phones may join.
// If listen is empty, it listens on every interface, on the port used last.
// If discover is nil, it finds the machine's addresses with lan.Addresses.
func Listen(t *table.Table, listen string, discover func() []lan.Address) (*Invite, error) {
	listener, err := bind(listen, t.Pairing().Invitation.Port)
	if err != nil {
		return nil, text.Errorf("cannot listen for phones: %w", err)
	}
	bound, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	_ = t.SetPort(int(bound.Port())) // A full disk must not stop players from looking at the game.
	switch {
	case discover != nil:
	case bound.Addr().IsUnspecified():
		discover = lan.Addresses
	default:
		discover = func() []lan.Address { return []lan.Address{{IP: bound.Addr()}} }
	}
	stopped := make(chan struct{})
	i := &Invite{
		table: t, server: server.New(t), bound: bound, discover: discover, addresses: discover(),
		changes: make(chan struct{}, 1), listener: listener, stopPoll: sync.OnceFunc(func() { close(stopped) }),
	}
	go func() { _ = i.server.Serve(listener) }() // Serve returns only once the server is closed.
	i.publishAddress()
	go i.pollAddresses(stopped)
	return i, nil
}

// publishAddress lets the table's displays show where to join.
func (i *Invite) publishAddress() { i.table.SetAddress(i.Card().Typed) }

func bind(listen string, last int) (listener net.Listener, err error) {
	if listen != "" {
		return net.Listen("tcp", listen)
	}
	for _, port := range []int{cmp.Or(last, usualPort), usualPort, 0} {
		if listener, err = net.Listen("tcp", fmt.Sprint(":", port)); err == nil {
			break
		}
	}
	return listener, err
}

func (i *Invite) pollAddresses(stopped <-chan struct{}) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-stopped:
			return
		case <-ticker.C:
			i.Refresh()
		}
	}
}

// Refresh looks at the machine's addresses without waiting for the next poll.
func (i *Invite) Refresh() {
	i.setAddresses(i.discover())
	i.publishAddress()
}

// setAddresses takes in a new list of addresses. The address on offer stays for as long as the machine has it, since
// phones have joined there. An address that the host typed always stays.
func (i *Invite) setAddresses(addresses []lan.Address) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if slices.Equal(addresses, i.addresses) {
		return
	}
	if slices.Contains(i.addresses, i.chosen) && !slices.Contains(addresses, i.chosen) {
		i.chosen = lan.Address{}
	}
	before := i.offered()
	i.addresses = addresses
	if slices.Contains(addresses, before) {
		i.chosen = before
	}
	select {
	case i.changes <- struct{}{}:
	default:
	}
}

func (i *Invite) offered() lan.Address {
	if !i.chosen.IP.IsValid() && len(i.addresses) > 0 {
		return i.addresses[0]
	}
	return i.chosen
}

// Changes signals when the machine's addresses have changed.
func (i *Invite) Changes() <-chan struct{} { return i.changes }

// Choose offers one of the card's addresses, or one that the host has typed.
func (i *Invite) Choose(address string) error {
	ip, err := netip.ParseAddr(strings.TrimSpace(address))
	if err != nil || ip.IsUnspecified() {
		return text.Errorf("%q is not an address such as 192.168.1.20", address)
	}
	defer i.publishAddress() // This runs after the unlock.
	i.mu.Lock()
	defer i.mu.Unlock()
	i.chosen = lan.Address{IP: ip}
	if at := slices.IndexFunc(i.addresses, func(a lan.Address) bool { return a.IP == ip }); at >= 0 {
		i.chosen = i.addresses[at]
	}
	return nil
}

// Close stops listening. Phones keep their seats, and catch up after the next Listen.
func (i *Invite) Close() error {
	i.stopPoll()
	i.table.SetAddress("")
	err := i.server.Close()
	_ = i.listener.Close() // The server would not close it if Serve had not yet begun.
	return err
}
