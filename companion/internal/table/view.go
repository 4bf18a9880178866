package table

import (
	"context"
	"slices"

	"hotline/companion/internal/game/log"
	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/perspective"
	"hotline/companion/internal/library"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/text"
)

// DeviceView is everything that one device may know, at one moment.
type DeviceView struct {
	// Host is set on the device that keeps the table, and Solo if no other can join it.
	Host, Solo bool
	// Games are those that the table can play.
	Games match.Games

	// Game is the id to stamp moves with. It is set even when there is no game.
	Game string
	// Revision goes with a Request that was checked against this view. It must not leave the host,
	// since it counts private moves.
	Revision int
	// HasGame is set if there is a game, and so a Perspective and Seats.
	HasGame bool
	perspective.Perspective
	Seats []SeatInfo
	// Lobby is nil unless a game is being set up.
	Lobby *LobbyView
	// Covered is set for the host while it has been told to hide its seats.
	Covered bool
	// Requests are this device's own request for a seat, and those it can answer.
	Requests []SeatRequest
	// Lost is the seat that was handed from this device to another, if any.
	Lost trackers.Seat
	// Refused is the seat that this device asked for and did not get, if any.
	Refused trackers.Seat
	// Awaited lists the seats whose agreement a reveal still needs.
	Awaited []trackers.Seat
	// Shelved is the unfinished game that this one replaced. It is nil once the device needs no notice of that.
	Shelved *Shelved
	// ExportsAll is set if Export would give the device the whole game.
	ExportsAll bool

	receipt  receipt
	openedOn string

	// Cards are the owner's, by box. They are not to be changed.
	Cards map[string][]trackers.Card

	Preferences pairing.Preferences
	// These are empty unless the host is inviting.
	JoinURL, JoinAddress, JoinCode string
	// ActsForTable is set if the device can enter public moves with no seat.
	ActsForTable bool
	// MayChoose is set if the device can start a game, or resume a saved one. Only then is there a Library.
	MayChoose bool
	Library   library.Reader
	// MayReadHistory is set for the host and seated phones.
	MayReadHistory bool
	// Problems lists the files that could not be used. A phone is told only if the game in progress is one of them.
	Problems func() []error
}

// SeatInfo is a seat with its name and its status.
type SeatInfo struct {
	Seat trackers.Seat
	Name string
	// Person is empty where nobody has said who plays the seat.
	Person string
	Status seating.Status
}

// SeatRequest is a request for a seat that is not free.
type SeatRequest struct {
	Seat trackers.Seat
	Tag  string
	Mine bool
	// Say is what this device's agreement would count for, and Backer is the player who has agreed so far.
	Say    seating.Say
	Backer trackers.Seat
}

// Shelved is what anyone may know of a game that was put away.
type Shelved struct {
	ID, Title, Status string
	MayGoBack         bool
}

// News returns the latest public event. One from before the game was opened is never urgent.
func (v DeviceView) News() log.News {
	latest := v.Log().News()
	latest.Urgent = latest.Urgent && latest.Key != v.openedOn
	return latest
}

// View returns what a device may know, in the printer's language. It never
// waits for a forecast: Watch signals when there is one.
func (t *Table) View(p *text.Printer, client Client) DeviceView {
	s := t.snapshot()
	view := t.tableView(s, client)
	if view.HasGame {
		s.addGame(&view, p, client)
		view.Stuck = t.computer.problem()
		if full := t.forecasts.find(s.game, view.Perspective, p, t.wake).forScreen(); full != nil {
			view.View = full
		}
	}
	return view
}

// Facts is a device's view as JSON, in English. Unlike a screen, it waits for the forecast.
func (t *Table) Facts(ctx context.Context, client Client) ([]byte, error) {
	s := t.snapshot()
	if err := s.needGame(); err != nil {
		return nil, err
	}
	view := perspective.Of(s.game.Match, s.viewOf(client), text.English)
	view.Stuck = t.computer.problem()
	if full := t.forecasts.find(s.game, view, text.English, t.wake).wait(ctx); full != nil {
		view.View = full
		return view.Facts()
	}
	// A later move cancelled the forecast, but the caller asked about this moment.
	full, err := view.Forecast(ctx)
	if err != nil {
		return nil, err
	}
	return full.Facts()
}

// tableView is the part of a DeviceView that needs no game.
func (t *Table) tableView(s *state, client Client) DeviceView {
	device := client.Device
	view := DeviceView{
		Host: device == pairing.Host, Solo: t.solo, Games: t.games, Game: s.gameID(), Revision: s.revision + 1,
		HasGame: s.game.Match != nil, Preferences: s.Preferences[device],
		ActsForTable: s.actsForTable(Client{Device: device, Display: client.Display}), MayChoose: s.mayChoose(device),
		MayReadHistory: s.isPlayer(device), Problems: t.library.Problems, Cards: t.library.People().Cards,
		Lobby: t.lobbyView(s, device),
	}
	if device != pairing.Host {
		view.Problems = func() []error {
			return slices.DeleteFunc([]error{s.gameError}, func(err error) bool { return err == nil })
		}
	}
	if view.MayChoose {
		view.Library = t.library.Reader(s.game)
	}
	if s.Invitation.Open && s.address != "" {
		view.JoinURL, view.JoinAddress, view.JoinCode = s.Invitation.URL(s.address), s.address, s.Invitation.Short
	}
	return view
}

func (s *state) addGame(view *DeviceView, p *text.Printer, client Client) {
	device, seats := client.Device, s.seats()
	view.Perspective = perspective.Of(s.game.Match, s.viewOf(client), p)
	if client.Display && device != pairing.Host {
		view.Perspective = view.OnDisplay(s.seatOf(client))
	}
	if device == pairing.Host && len(s.Displays) == 0 && !seats.HasPhones() {
		view.Perspective = view.OnLoneDevice()
	}
	view.Lost, view.Refused, view.Awaited = seats.Lost(device), s.requests.Refused(device), seats.Awaited()
	view.openedOn, view.receipt = s.openedOn, s.receipts[device]
	view.Covered, view.ExportsAll = seats.Covered && device == pairing.Host, exportsAll(seats, device, view.Seat())
	for _, seat := range seats.All() {
		view.Seats = append(view.Seats, SeatInfo{
			seat, view.Setup().Names.Of(seat), view.Person(seat), seats.Status(seat, device),
		})
	}
	for _, r := range s.requests.Open {
		if seen := (SeatRequest{r.Seat, r.Tag, r.Device == device, seats.Say(device, r), seats.First(r.Backer)}); seen.Mine ||
			seen.Say != seating.NoSay {
			view.Requests = append(view.Requests, seen)
		}
	}
	if id := s.shelved.game.ID; s.shelved.tells(device) {
		last := perspective.Of(s.shelved.game.Match, trackers.Nobody, p)
		view.Shelved = &Shelved{
			id, last.Box().Title, last.View.Status().Text, view.MayChoose || s.mayGoBack(device, id),
		}
	}
}
