package table

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/names"
	"hotline/companion/internal/game/record"
	"hotline/companion/internal/library"
	"hotline/companion/internal/library/stats"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/text"
)

// Start begins a game, with the box's usual seats if none are given.
func (t *Table) Start(box string, seats []string) error {
	e := errand{Command: Command{Box: box}, client: theHost, table: t, library: t.library}
	for _, seat := range seats {
		e.Seats = append(e.Seats, trackers.Seat(seat))
	}
	return e.run(errand.nextGame)
}

// DefaultSeats returns that many seats of a box, with names where it prints none.
func DefaultSeats(box trackers.Box, count int) ([]trackers.Seat, trackers.Names) {
	seats, named := make([]trackers.Seat, count), trackers.Names{}
	for i := range seats {
		if i < len(box.Sides) {
			seats[i] = box.Sides[i].Seat
		} else {
			seat, name := names.Numbered(i + 1)
			seats[i], named[seat] = seat, name.String()
		}
	}
	return seats, named
}

// UsualCount is how many seats a box starts with when nobody says.
func UsualCount(box trackers.Box) int { return min(max(4, box.MinSeats), box.MaxSeats) }

// UsualOptions are those that a new game of a box starts with. It is guided, unless the players say otherwise.
func UsualOptions(box trackers.Box, past library.Reader) Options {
	options := past.Remembered(box)
	options[trackers.Guided] = json.RawMessage("true")
	return options
}

// CanSwapSides reports whether a box has just two sides, which players can exchange.
func CanSwapSides(box trackers.Box) bool { return len(box.Sides) == 2 }

var errNotSeated = refuse(Forbidden, text.Errorf("Only the host or a seated player can change the game."))

func (e errand) nextGame() error {
	if !e.before.mayChoose(e.client.Device) {
		return errNotSeated
	}
	tracker, err := e.table.games.Find(e.Box)
	if err != nil {
		return err
	}
	box, last := tracker.Box(text.English), e.before.game.Match
	header := record.Header{
		Game: box.ID, Seats: e.Seats, Names: e.Names, Options: UsualOptions(box, e.library.Reader(e.before.game)),
		Practice: e.practice(box),
	}
	if len(e.Seats) == 0 {
		header.Seats, header.Names = DefaultSeats(box, UsualCount(box))
	}
	maps.Copy(header.Options, e.Options)
	// In a box with no printed sides, each seat is a player's own, so phones keep their seats. Printed sides are picked
	// afresh, since players swap them.
	keeps := last != nil && last.Box().ID == box.ID && len(box.Sides) == 0
	return e.start(header, nil, func(seats seating.Seats, seat trackers.Seat) pairing.Device {
		if header.Practice.On() && e.request.ID != "" {
			return e.client.Device // Whoever asks for a game against Hotline plays it.
		}
		if holder := seats.Holder(seat); keeps && holder.IsPhone() && slices.Contains(seats.All(), seat) {
			return holder
		}
		return ""
	})
}

// rematch starts the present game afresh, with each player on the same device.
func (e errand) rematch() error {
	last := e.before.game.Match
	switch {
	case last == nil:
		return e.before.needGame()
	case !e.before.mayChoose(e.client.Device):
		return errNotSeated
	case e.Swap && !CanSwapSides(last.Box()):
		return refuse(Invalid, text.Errorf("Only a game with two sides can swap them."))
	}
	setup := last.Setup()
	earlier := func(seat trackers.Seat) trackers.Seat {
		if e.Swap {
			return setup.Seats[1-slices.Index(setup.Seats, seat)]
		}
		return seat
	}
	header := record.Header{
		Game: last.Box().ID, Seats: setup.Seats, Options: ownOptions(last), Practice: rematchPractice(last, e.Swap),
		Names: trackers.Names{}, People: map[trackers.Seat]record.Person{},
	}
	var opening []trackers.Move
	for _, seat := range setup.Seats {
		was := earlier(seat)
		if setup.HasNoPhone(was) {
			opening = append(opening, noPhoneMove(seat))
		}
		if name := setup.Names.Of(was); len(last.Box().Sides) == 0 || names.Person(last.Box(), was, name).Name != "" {
			header.Names[seat] = name
		}
		if person := last.Person(was); person.Name != "" {
			header.People[seat] = person
		}
	}
	return e.start(header, opening, func(seats seating.Seats, seat trackers.Seat) pairing.Device {
		return seats.Holder(earlier(seat))
	})
}

// start begins a game, with no moves but the opening ones that Hotline writes. keeper is given the
// last game's seats, and picks the device for each new seat.
func (e errand) start(
	header record.Header,
	opening []trackers.Move,
	keeper func(seating.Seats, trackers.Seat) pairing.Device,
) error {
	var last trackers.Setup
	header.Format, header.Started = record.Format, e.table.now().UTC().Truncate(time.Second)
	if m := e.before.game.Match; m != nil {
		last = m.Setup()
		if gap := m.Started().Sub(header.Started); gap >= 0 && gap < time.Minute {
			header.Started = m.Started().Add(time.Second) // The history must know which came first.
		}
	}
	fresh, err := match.New(e.table.games, header)
	if err != nil {
		return err
	}
	if err := names.CheckNew(last, fresh.Setup()); err != nil {
		return err
	}
	game := e.library.New(fresh, header.Started)
	return e.switchTo(game, func(d *draft, last seating.Seats) (err error) {
		seats := seating.Seating{StartedBy: e.id()}
		header = fresh.Record().Header
		header.People = map[trackers.Seat]record.Person{}
		for _, seat := range header.Seats {
			if person := fresh.Person(seat); person.Name != "" {
				header.People[seat] = d.meet(person)
			}
			if device := keeper(last, seat); device != "" && !fresh.IsComputer(seat) {
				seats = seats.With(seat, seating.Holding{
					Device: device, Reserved: !d.connected(device) && device != e.client.Device,
				})
			}
		}
		d.people().Drop(game.ID) // A game that was removed by hand may have had this id.
		d.seat(seats)
		if e.request.ID != "" {
			d.closeNotices() // A player who set the game up on a screen needs no notice of it.
		}
		if d.game.Match, err = match.New(e.table.games, header); err != nil {
			return err
		}
		for seat := range header.People {
			d.learn(seat)
		}
		return d.deal(opening)
	})
}

// switchTo puts a game on the table, and the last one on the shelf. seat gives the new one its seating.
func (e errand) switchTo(game library.Save, seat func(d *draft, last seating.Seats) error) error {
	err := e.change(func(d *draft) error {
		// Do not leave the last game until all of its moves are safe on disk.
		if err := e.library.Settle(d.game); err != nil {
			return e.table.unsaved(e.client, err)
		}
		last, notice := d.seats(), d.shelving()
		d.game, d.Current, d.session, d.gameError = game, game.ID, newSession(game), nil
		d.shelved = notice
		return seat(d, last)
	})
	if err != nil {
		e.library.Shelve(game.ID)
	} else if last := e.before.game.ID; last != "" && last != game.ID {
		e.library.Shelve(last)
	}
	return err
}

// take opens the saved game that a command names.
func (e errand) take() (library.Save, error) {
	id, err := e.findSaved()
	if err != nil {
		return library.Save{}, err
	}
	game, err := e.library.Take(id)
	if err != nil {
		return game, refuse(Storage, library.ErrUnreadable)
	}
	return game, nil
}

func (e errand) findSaved() (string, error) {
	id, found := e.library.Find(e.Saved)
	if !found || slices.Contains(e.library.People().Deleted, id) {
		return "", refuse(Missing, text.Errorf("There is no saved game %q.", e.Saved))
	}
	return id, nil
}

func (e errand) resume() error {
	switch {
	case e.before.game.Match != nil && sameID(e.Saved, e.before.game.ID):
		return nil
	case !e.before.mayChoose(e.client.Device) && !e.before.mayGoBack(e.client.Device, e.Saved):
		return errNotSeated
	}
	game, err := e.take()
	if err != nil {
		return err
	}
	return e.switchTo(game, func(d *draft, _ seating.Seats) error {
		d.seat(d.table.seatingOf(&d.state, game.ID, game.Match))
		for _, seat := range game.Match.Known() {
			if d.seats().Seats[seat].Unlogged {
				if err := d.logHandover(seat, seat, trackers.Nobody); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// Import adds the cards in a file of My box, or else makes a record the current game. The host's device gets each seat that may have secrets, and can hand it over.
// In a seat's copy the other seats have no secrets, so they are free.
func (t *Table) Import(file []byte) error {
	return t.adopt(file, seating.Holding{Device: pairing.Host})
}

// Offer makes a record the current game, with its seats free. When a seat that may have secrets
// is taken, the log says so.
func (t *Table) Offer(file []byte) error { return t.adopt(file, seating.Holding{Offered: true}) }

func (t *Table) adopt(file []byte, held seating.Holding) error {
	if len(file) > library.MaxRecord {
		return refuse(Limit, text.Errorf("A record is at most %d MB.", library.MaxRecord>>20))
	}
	if plain, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file); boxKey.Match(plain) {
		return t.importBox(plain)
	}
	m, err := match.Read(t.games, file)
	if err != nil {
		return refuse(Invalid, text.Errorf("Nothing was imported: %v.", err))
	}
	if m.Started().IsZero() && len(m.Times()) == 0 {
		m = m.StartedAt(t.now().UTC().Truncate(time.Second))
	}
	return errand{client: theHost, table: t, library: t.library}.run(func(e errand) error {
		m = e.library.People().Recast("", m)
		game := e.library.New(m, stats.Summarize("", m).In(time.UTC).Started)
		return e.switchTo(game, func(d *draft, _ seating.Seats) error {
			d.people().Drop(game.ID)
			d.seat(seating.Imported(m, held))
			return nil
		})
	})
}
