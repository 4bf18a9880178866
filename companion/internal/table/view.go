package table

import (
	"hotline/companion/internal/match"
	"hotline/trackers"
	"hotline/trackers/text"
)

// DeviceView is everything that one device may know, at one moment.
type DeviceView struct {
	// Game is the id to stamp moves with, even when there is none.
	Game string
	// Playing is set if there is a game, and so a Perspective and Seats.
	Playing bool
	match.Perspective
	Seats []SeatInfo
	// Requests are this device's own request for a seat, and those it can answer.
	Requests []SeatRequest
	// Lost is the seat that was handed from this device to another, if any.
	Lost trackers.Seat
	// Refused is the seat that this device asked for and did not get, if any.
	Refused trackers.Seat
	// Awaited lists the seats whose agreement a reveal still needs.
	Awaited []trackers.Seat
	// Shelved is the unfinished game that this one replaced, while the device
	// is to be told of it. MayGoBack is set if the device can resume it.
	Shelved   *Saved
	MayGoBack bool

	receipt  receipt
	openedOn string

	// Preferences are the device's own.
	Preferences Preferences

	// MayReadHistory is set for the host and seated phones. Only they are given
	// Recent, the people who played last, which is not to be changed.
	MayReadHistory bool
	Recent         []string
	// ActsForTable is set if the device can enter public moves with no seat.
	ActsForTable bool

	// MayChoose is set if the device can start a game, or resume a saved one.
	MayChoose bool
	// LoadErrors tell the host of files that could not be read, and a phone of
	// its game if that is one of them.
	LoadErrors []error
}

// Announcement returns the latest public event. One from before the game was
// opened is never urgent.
func (v DeviceView) Announcement() match.Announcement {
	latest := v.Perspective.Announcement()
	latest.Urgent = latest.Urgent && latest.Key != v.openedOn
	return latest
}

// SeatRequest is a request for a seat that is not free.
type SeatRequest struct {
	Seat            trackers.Seat
	Tag             string
	Mine, MayAnswer bool
}

// ViewFor is ViewIn for English.
func (t *Table) ViewFor(client Client) DeviceView { return t.ViewIn(text.English, client) }

// ViewIn returns what a device may know, in the printer's language. It never
// waits for a forecast: Watch signals when there is one.
func (t *Table) ViewIn(p *text.Printer, client Client) DeviceView {
	view, pending := t.viewAndForecast(client, p)
	if full := pending.ready(); full != nil {
		view.Perspective = view.WithForecast(full)
	}
	return view
}

func (t *Table) viewAndForecast(client Client, p *text.Printer) (DeviceView, *forecast) {
	t.mu.Lock()
	view, g, seat := t.tableView(client.Device), t.game, t.seatOf(client)
	view.ActsForTable = t.actsForTable(Client{Device: client.Device, Display: client.Display})
	if g == nil {
		t.mu.Unlock()
		return view, nil
	}
	if view.Shelved != nil {
		view.Shelved = new(t.savedIn(p, *view.Shelved))
	}
	m := g.match
	t.mu.Unlock()
	view.Perspective = m.In(p).From(seat)
	for i, info := range view.Seats {
		view.Seats[i].Name = view.Setup().Names.Of(info.Seat)
	}
	return view, t.forecast(g, m, view.Perspective, p)
}

// tableView is the part of a DeviceView that the table itself knows.
func (t *Table) tableView(device Device) DeviceView {
	view := DeviceView{Game: t.gameID(), Playing: t.game != nil, MayChoose: t.mayChoose(device), Preferences: t.pairing.Preferences[device]}
	view.LoadErrors = t.loadErrorsFor(device)
	if t.mayReadHistory(device) {
		view.MayReadHistory, view.Recent = true, t.register.Recent
	}
	if t.game == nil {
		return view
	}
	view.Lost, view.Awaited = t.lostSeat(device), t.awaited()
	view.openedOn, view.receipt = t.game.openedOn, t.game.receipts[device]
	if view.Shelved = t.game.shelved.noticeFor(device); view.Shelved != nil {
		view.MayGoBack = view.MayChoose || t.mayGoBack(device, view.Shelved.ID)
	}
	for _, r := range t.game.refused {
		if r.device == device {
			view.Refused = r.seat
		}
	}
	for _, seat := range t.seats() {
		view.Seats = append(view.Seats, SeatInfo{Seat: seat, Person: t.personAt(seat), Status: t.status(seat, device)})
	}
	for _, r := range t.game.requests {
		if seen := (SeatRequest{r.seat, r.tag, r.device == device, t.mayAnswer(device, r)}); seen.Mine || seen.MayAnswer {
			view.Requests = append(view.Requests, seen)
		}
	}
	return view
}
