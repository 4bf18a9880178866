package app

import (
	"slices"
	"strings"

	"hotline/companion/internal/app/view"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/companion/internal/web/invite"
	"hotline/companion/internal/web/lan"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The commands of the invitation's own page.
const (
	stopInviting = "stop-inviting"
	changeCode   = "change-code"
	typeAddress  = "type-address"
	showHelp     = "show-help"
	// addressAnswer is the prefix of an answer that holds a picked or typed address.
	addressAnswer = "address:"
)

// invitation is the app's side of opening the table to phones.
type invitation struct {
	table    *table.Table
	printer  *text.Printer
	listen   string
	discover func() []lan.Address
	// follow is called for each new listener. changes signals when the listener's addresses change, and stop is
	// closed with the listener.
	follow func(changes, stop <-chan struct{})

	host    *invite.Invite // nil while nothing listens
	stopped chan struct{}
	typed   string      // an address that the player typed, kept because discovery does not find it
	known   invite.Card // the last card that had an address, which is the one that phones have

	showing, typing, helping bool
	qrPanel                  *view.QRPanel
	qrPanelURL               string
}

// show opens the table to new phones, and shows the code.
func (i *invitation) show() error {
	if err := i.start(); err != nil {
		return err
	}
	i.showing, i.typing, i.helping, i.known = true, false, false, i.host.Card()
	return i.table.SetInviting(true)
}

// admit opens the table to new phones. It shows the invitation's page only if there is no code to scan, to say why.
func (i *invitation) admit() error {
	err := i.show()
	i.showing = err == nil && i.known.URL == ""
	return err
}

func (i *invitation) hide() { i.showing = false }

// resume listens again if the table was inviting, or if it has guests.
func (i *invitation) resume() error {
	was := i.table.Pairing().Invitation
	if !was.Open && (was.Port == 0 || !i.hasGuests()) {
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

// addressChanged reports whether the join address has changed since the last call.
func (i *invitation) addressChanged() bool {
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
	case tap.Command == showHelp:
		i.helping = true
	case tap.Back:
		i.typing, i.helping = false, false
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

// stop turns new phones away. It goes on listening if any phone has a seat, or if there is a display.
func (i *invitation) stop() error {
	if err := i.table.SetInviting(false); err != nil || i.hasGuests() {
		return err
	}
	return i.close()
}

func (i *invitation) hasGuests() bool {
	return len(i.table.Pairing().Displays) > 0 ||
		slices.ContainsFunc(
			i.table.View(text.English, table.Client{Device: pairing.Host}).Seats,
			func(p table.SeatInfo) bool {
				return p.Status == seating.Connected || p.Status == seating.Away
			},
		)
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
