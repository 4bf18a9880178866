package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/library"
	"hotline/companion/internal/table/lobby"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/text"
)

// state is the table at one moment. Its maps and slices are replaced and never changed in place, so an
// earlier copy stays as it was.
type state struct {
	stored
	// game has no Match before the first game.
	game library.Save
	session
	// revision goes up with each change.
	revision int
	// address is where phones reach the table.
	address string
	// gameError says why the game that was in progress did not open.
	gameError      error
	recentCommands []seating.CommandID
	connected      func(pairing.Device) bool
}

// session is what the table knows of the game in play and does not save.
type session struct {
	// openedOn is the key of the game's latest news at the time when the game was opened.
	openedOn string
	requests seating.Requests
	receipts map[pairing.Device]receipt
	shelved  shelving
	arrivals arrivals
	// lobby is the next game, while one is being set up.
	lobby *lobby.Lobby
	// closedLobby is the last one that was closed without a game.
	closedLobby *lobby.Lobby
}

// noGame is the game id in the stamp of a move made while there was no game.
const noGame = "none"

func (s *state) gameID() string { return cmp.Or(s.game.ID, noGame) }

func (s *state) seats() seating.Seats {
	return seating.Seats{Seating: s.Seatings[s.game.ID], Game: s.game.Match, Connected: s.connected}
}

// needGame returns a Refusal if there is no game in play.
func (s *state) needGame() error {
	if s.game.Match != nil {
		return nil
	}
	return cmp.Or(s.gameError, refuse(Missing, text.Errorf("No game has been started yet.")))
}

// findSeat finds a seat that a person can have.
func (s *state) findSeat(name string) (trackers.Seat, error) {
	if err := s.needGame(); err != nil {
		return trackers.Nobody, err
	}
	seat, err := s.game.Match.Seat(name)
	if err != nil {
		return seat, refuse(Missing, err)
	}
	if s.game.Match.IsComputer(seat) {
		return seat, refuse(Conflict, match.ErrComputersSeat)
	}
	return seat, nil
}

// seatOf is the seat that a client plays: Nobody unless it holds one.
func (s *state) seatOf(client Client) trackers.Seat {
	if client.Device != pairing.Host {
		return s.seats().First(client.Device)
	}
	if slices.Contains(s.seats().Of(pairing.Host), client.Seat) {
		return client.Seat
	}
	return trackers.Nobody
}

// viewOf is the seat whose view a client gets.
func (s *state) viewOf(client Client) trackers.Seat {
	if client.Display {
		return trackers.Nobody
	}
	return s.seatOf(client)
}

// actsForTable reports whether a client can enter public moves while it shows no seat.
func (s *state) actsForTable(client Client) bool {
	return client.Device == pairing.Host && client.Seat == trackers.Nobody || client.Display && s.Knows(client.Device)
}

// actor is the seat that a client enters moves as. The host and a display may do so as Nobody.
func (s *state) actor(client Client) (trackers.Seat, error) {
	seat := s.seatOf(client)
	if err := s.needGame(); err != nil || seat != trackers.Nobody || s.actsForTable(client) {
		return seat, err
	}
	if lost := s.seats().Lost(client.Device); lost != trackers.Nobody {
		return seat, refuse(
			Forbidden, text.Errorf("%s’s seat was handed to another device.", s.game.Match.Setup().Name(lost)),
		)
	}
	return seat, errTakeSeat
}

var errTakeSeat = refuse(Forbidden, text.Errorf("Take a seat first."))

// isPlayer reports whether a device is the host or has a seat.
func (s *state) isPlayer(device pairing.Device) bool {
	return device == pairing.Host || s.seats().First(device) != trackers.Nobody
}

// mayChoose reports whether a device can switch the table to another game.
func (s *state) mayChoose(device pairing.Device) bool { return s.isPlayer(device) || s.seats().Empty() }

// sameID ignores case, since the words of a move arrive in lower case.
func sameID(a, b string) bool { return strings.EqualFold(a, b) }

// with returns a copy of a map with one value replaced.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	clone := make(map[K]V, len(m)+1)
	maps.Copy(clone, m)
	clone[key] = value
	return clone
}
