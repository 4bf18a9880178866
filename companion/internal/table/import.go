package table

import (
	"hotline/companion/internal/match"
	"hotline/trackers"
	"hotline/trackers/text"
)

// MaxRecord is the size of the largest file that can be imported, in bytes.
const MaxRecord = 16 << 20

// Import makes a record the current game. Its secrets stay with the host, which
// can hand each seat over. A seat's copy holds no other seat's secrets, so those are free.
func (t *Table) Import(file []byte) error { return t.adopt(file, hostSeating) }

func hostSeating(m *match.Match) seating {
	if m.Box().Secret == "" {
		return seating{}
	}
	if seat := soleSecretHolder(m); seat != trackers.Nobody {
		return seating{}.with(seat, Host)
	}
	return everySeat(m, holding{Device: Host})
}

// soleSecretHolder is the one seat whose secrets a record has, if it is a copy that nobody has played on.
func soleSecretHolder(m *match.Match) trackers.Seat {
	if m.PlayedOn() {
		return trackers.Nobody
	}
	return m.CopyOf()
}

// Offer makes a record the current game, with its seats free. Where they may
// hold secrets, the log says when each is taken.
func (t *Table) Offer(file []byte) error {
	return t.adopt(file, func(m *match.Match) seating {
		return seating{Offered: m.Box().Secret != "", CopyOf: soleSecretHolder(m)}
	})
}

func (t *Table) adopt(file []byte, seat func(*match.Match) seating) error {
	if len(file) > MaxRecord {
		return refuse(Limit, text.Errorf("A record is at most %d MB.", MaxRecord>>20))
	}
	adopted, err := match.Read(t.games, file)
	if err != nil {
		return refuse(Invalid, text.Errorf("Nothing was imported: %v.", err))
	}
	return t.change(func() error { return t.begin(adopted, seat(adopted)) })
}
