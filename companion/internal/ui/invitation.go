package ui

import (
	"slices"
	"strings"

	"hotline/companion/internal/invite"
	"hotline/companion/internal/lan"
	"hotline/companion/internal/table"
	"hotline/companion/internal/ui/view"
	"hotline/trackers/screen"
)

// The commands of the invitation's own page.
const (
	stopInviting = "stop-inviting"
	changeCode   = "change-code"
	typeAddress  = "type-address"
	// addressAnswer comes before an address that was picked or typed.
	addressAnswer = "address:"
)

// invitation is the app's side of opening the table to phones.
type invitation struct {
	table    *table.Table
	listen   string
	discover func() []lan.Address
	// follow is told of each new listener's address changes.
	follow func(changes, stop <-chan struct{})

	host    *invite.Invite // nil while nothing listens
	stopped chan struct{}
	typed   string      // an address that the player typed, which no search would find again
	known   invite.Card // the last with an address, which is where phones will look

	showing, typing bool
	poster          *view.Poster
	posterURL       string
}

// show opens the table to new phones, and shows the code.
func (i *invitation) show() error {
	if err := i.start(); err != nil {
		return err
	}
	i.showing, i.typing, i.known = true, false, i.host.Card()
	return i.table.SetInviting(true)
}

func (i *invitation) hide() { i.showing, i.typing = false, false }

// resume listens again if the table was inviting, or has phones waiting for it.
func (i *invitation) resume() error {
	was := i.table.Invitation()
	if !was.Open && (was.Port == 0 || !i.phonesSeated()) {
		return nil
	}
	return i.start()
}

func (i *invitation) start() error {
	if i.host != nil {
		return nil
	}
	host, err := invite.Listen(i.table, i.listen, i.discover)
	if err != nil {
		return err
	}
	i.host, i.stopped = host, make(chan struct{})
	i.follow(host.Changes(), i.stopped)
	if i.typed != "" {
		return host.Choose(i.typed)
	}
	if slices.Contains(host.Card().Addresses, i.known.Address) {
		return host.Choose(i.known.Address.IP.String())
	}
	return nil
}

// moved reports whether the address has become another since it was last asked.
func (i *invitation) moved() bool {
	if i.host == nil {
		return false
	}
	was, now := i.known, i.host.Card()
	if now.Typed == "" {
		return false
	}
	i.known = now
	return was.Typed != "" && was.Typed != now.Typed
}

func (i *invitation) tap(tap screen.Tap) error {
	switch address, picked := strings.CutPrefix(tap.Answer, addressAnswer); {
	case picked:
		return i.choose(address)
	case tap.Command == typeAddress:
		i.typing = true
	case tap.Back:
		i.typing = false
	case tap.Command == changeCode:
		return i.table.ChangeCode()
	case tap.Command == stopInviting:
		return i.stop()
	case tap.Leave:
		i.hide()
	}
	return nil
}

func (i *invitation) choose(address string) error {
	if i.host == nil {
		return nil
	}
	if err := i.host.Choose(address); err != nil {
		return err
	}
	i.known, i.typed, i.typing = i.host.Card(), "", false
	if !slices.Contains(i.known.Addresses, i.known.Address) {
		i.typed = address
	}
	return nil
}

// stop turns new phones away, and goes on listening only for those with seats.
func (i *invitation) stop() error {
	if err := i.table.SetInviting(false); err != nil || i.phonesSeated() {
		return err
	}
	return i.close()
}

func (i *invitation) phonesSeated() bool {
	return slices.ContainsFunc(i.table.Sight(table.Who{Device: table.Host}).Seats, func(p table.Place) bool {
		return p.Use == table.Connected || p.Use == table.Away
	})
}

func (i *invitation) close() error {
	if i.host == nil {
		return nil
	}
	host := i.host
	i.host = nil
	close(i.stopped)
	return host.Close()
}
