package table

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"hotline/companion/internal/boxes"
	"hotline/companion/internal/match"
	"hotline/companion/internal/record"
	"hotline/trackers"
)

// MaxRecord is the size of the largest file that can be imported, in bytes.
const MaxRecord = 16 << 20

// Options are a game's options, by key.
type Options = map[string]json.RawMessage

// Start begins a game, with the box's usual seats if none are given.
func (t *Table) Start(box string, seats []string) error {
	command := Command{Box: box}
	for _, seat := range seats {
		command.Seats = append(command.Seats, trackers.Seat(seat))
	}
	return t.change(func() error { return t.nextGame(Who{Device: Host}, command) })
}

// DefaultSeats returns that many seats of a box, with names where it prints none.
func DefaultSeats(box trackers.Box, count int) ([]trackers.Seat, trackers.Names) {
	seats, names := make([]trackers.Seat, count), trackers.Names{}
	for i := range seats {
		if i < len(box.Sides) {
			seats[i] = box.Sides[i].Seat
		} else {
			seats[i] = trackers.Seat(fmt.Sprint("p", i+1))
			names[seats[i]] = fmt.Sprint("Player ", i+1)
		}
	}
	return seats, names
}

// UsualCount is how many seats a box starts with when nobody says.
func UsualCount(box trackers.Box) int { return min(max(4, box.MinSeats), box.MaxSeats) }

// mayChoose reports whether a device can switch the table to another game.
func (t *Table) mayChoose(device Device) bool {
	return device == Host || t.game == nil || t.held(device) != trackers.Nobody ||
		!slices.ContainsFunc(t.seats(), func(seat trackers.Seat) bool { return t.holder(seat) != "" })
}

var errNotSeated = refuse(Forbidden, "Only the host or a seated player can change the game.")

func (t *Table) nextGame(who Who, c Command) error {
	if !t.mayChoose(who.Device) {
		return errNotSeated
	}
	tracker, err := boxes.Find(c.Box)
	if err != nil {
		return err
	}
	box := tracker.Box()
	header := record.Header{Format: record.Format, Game: box.ID, Seats: c.Seats, Names: c.Names, Options: t.remembered(box)}
	if len(c.Seats) == 0 {
		header.Seats, header.Names = DefaultSeats(box, UsualCount(box))
	}
	maps.Copy(header.Options, c.Options)
	fresh, err := match.New(header)
	if err != nil {
		return err
	}
	return t.begin(fresh, t.sameSeats(fresh))
}

// sameSeats keeps each phone's seat for another game of the same box, where a
// seat is a person. Printed sides are picked afresh, since players swap them.
func (t *Table) sameSeats(next *match.Match) seating {
	kept := seating{Seats: map[trackers.Seat]holding{}}
	if t.game == nil || t.game.match.Box().ID != next.Box().ID || len(next.Box().Sides) > 0 {
		return kept
	}
	for _, seat := range t.seats() {
		if phone := t.holder(seat); phone != "" && phone != Host && slices.Contains(next.Setup().Seats, seat) {
			kept.Seats[seat] = holding{Device: phone, Reserved: !t.connected(phone)}
		}
	}
	return kept
}

// Import makes a record the current game. Its secrets stay with the host, which
// can hand each seat over.
func (t *Table) Import(file []byte) error {
	return t.adopt(file, func(imported *match.Match) seating {
		if imported.Box().Secret == "" {
			return seating{}
		}
		return everySeat(imported, holding{Device: Host})
	})
}

// Offer makes a record the current game, with its seats free. Where they may
// hold secrets, the log says when each is taken.
func (t *Table) Offer(file []byte) error {
	return t.adopt(file, func(offered *match.Match) seating { return seating{Offered: offered.Box().Secret != ""} })
}

func (t *Table) adopt(file []byte, seat func(*match.Match) seating) error {
	if len(file) > MaxRecord {
		return refuse(Limit, "A record is at most %d MB.", MaxRecord>>20)
	}
	adopted, err := match.Read(file)
	if err != nil {
		return refuse(Invalid, "Nothing was imported: %v.", err)
	}
	return t.change(func() error { return t.begin(adopted, seat(adopted)) })
}

func everySeat(m *match.Match, held holding) seating {
	all := seating{Seats: map[trackers.Seat]holding{}}
	for _, seat := range m.Setup().Seats {
		all.Seats[seat] = held
	}
	return all
}

// Export returns the current game's record, once that tells no secret.
func (t *Table) Export() (name string, file []byte, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.game == nil:
		return "", nil, errNoGame
	case !t.game.match.Exportable():
		return "", nil, refuse(Forbidden, "A record holds every secret, so a game is exported only once it is revealed or abandoned.")
	}
	return t.game.id + ".jsonl", t.game.match.Record().Bytes(), nil
}

// begin saves a game under a new id, and switches to it.
func (t *Table) begin(m *match.Match, seats seating) error {
	id, err := t.store.Create(t.now().Format("2006-01-02-1504-")+m.Box().ID, m.Record().Bytes())
	if err != nil {
		return unsaved(err)
	}
	return t.switchTo(id, m, seats)
}

func (t *Table) switchTo(id string, m *match.Match, seats seating) error {
	journal, err := t.store.Journal(id)
	if err != nil {
		return unsaved(err)
	}
	next := &game{id: id, match: m, journal: journal, forecasts: map[trackers.Seat]*forecast{}}
	if _, known := t.pairing.Seatings[id]; !known || t.pairing.Current != id {
		if err := t.repair(func(p *pairing) { p.Current, p.Seatings[id] = id, seats }); err != nil {
			_ = next.close() // nothing was written to it
			return err
		}
	}
	t.saved = slices.DeleteFunc(slices.Clone(t.saved), func(s Saved) bool { return s.ID == id })
	if t.game != nil {
		t.saved = slices.Insert(t.saved, 0, summary(t.game.id, t.game.match, t.now()))
		_ = t.game.close() // each of its lines was synced
	}
	t.game = next
	return nil
}
