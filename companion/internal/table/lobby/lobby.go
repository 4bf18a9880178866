// Package lobby is a game that is about to start: who sits where, on which device, and with what options.
package lobby

import (
	"encoding/json"
	"maps"
	"slices"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/text"
)

// Lobby is shared by every device, and is not saved. Change only a Clone.
type Lobby struct {
	// Box is the box's id.
	Box string
	// Opener is the device that picked the box.
	Opener pairing.Device
	// Edited is set once anyone has changed it since it was opened.
	Edited bool
	// Gathered is set once it is edited, or if the lobby that it displaced was. Until then its people are a guess.
	Gathered bool
	// Displaced is the lobby of another box that was open before, until this one is edited.
	Displaced *Lobby
	// Chairs are in their order round the table.
	Chairs  []Chair
	Options map[string]json.RawMessage
	// First is the chair that starts, once one has been picked.
	First trackers.Seat
	// Ordering is set once the printed sides are being tapped in their order.
	Ordering bool

	box trackers.Box
	// spare has the chairs that are not in the game. While the sides are being ordered, people wait on some of them.
	spare []Chair
	// overflow has those of an earlier lobby for whom there was no room. They get their chairs back in a larger box.
	overflow []Chair
	// sized is set once the number of chairs is more than a guess.
	sized bool
}

// Chair is a place at the table.
type Chair struct {
	// Seat is the printed side. In a box that has none, it only tells the chairs apart.
	Seat trackers.Seat
	// Person is empty until someone is named. Device is empty until one joins.
	Person  string
	Device  pairing.Device
	NoPhone bool
	// SelfMade is set if the device added the person. Only then does the person go when the device does.
	SelfMade bool
}

// New returns a lobby with so many empty chairs. seats has an id for each chair that the box allows.
func New(box trackers.Box, seats []trackers.Seat, count int) *Lobby {
	var chairs []Chair
	for _, seat := range seats {
		chairs = append(chairs, Chair{Seat: seat})
	}
	return &Lobby{Box: box.ID, box: box, Chairs: chairs[:count:count], spare: chairs[count:]}
}

// Clone returns a copy that can be changed.
func (l *Lobby) Clone() *Lobby {
	clone := *l
	clone.Chairs, clone.spare, clone.Options = slices.Clone(l.Chairs), slices.Clone(l.spare), maps.Clone(l.Options)
	return &clone
}

// InOrder lists the chairs from the one that starts.
func (l *Lobby) InOrder() []Chair {
	first := max(0, l.Find(l.First))
	return slices.Concat(l.Chairs[first:], l.Chairs[:first])
}

// Find returns the index of a chair, or -1.
func (l *Lobby) Find(seat trackers.Seat) int { return find(l.Chairs, seat) }

func find(chairs []Chair, seat trackers.Seat) int {
	return slices.IndexFunc(chairs, func(c Chair) bool { return c.Seat == seat })
}

// Of returns the index of a person's chair, or -1. The name may be as it was typed.
func (l *Lobby) Of(person string) int { return slices.IndexFunc(l.Chairs, occupiedBy(person)) }

// Has reports whether a person has a chair, or waits for one.
func (l *Lobby) Has(person string) bool {
	return slices.ContainsFunc(slices.Concat(l.Chairs, l.spare), occupiedBy(person))
}

func occupiedBy(person string) func(Chair) bool {
	return func(c Chair) bool { return taken(c) && names.Same(c.Person, text.Printable(person)) }
}

// On returns the index of the first chair that a device has, or -1.
func (l *Lobby) On(device pairing.Device) int {
	return slices.IndexFunc(l.Chairs, func(c Chair) bool { return c.Device == device })
}

// Named reports whether anyone has been named.
func (l *Lobby) Named() bool { return slices.ContainsFunc(l.Chairs, taken) }

// HasRoom reports whether one more person can be added.
func (l *Lobby) HasRoom() bool { return slices.ContainsFunc(slices.Concat(l.Chairs, l.spare), empty) }

func taken(c Chair) bool { return c.Person != "" }

func empty(c Chair) bool { return c.Person == "" && c.Device == "" }

// Resize adds or removes chairs until there are so many. Empty ones go first.
func (l *Lobby) Resize(count int) {
	count, l.sized = min(max(count, l.box.MinSeats), l.box.MaxSeats), true
	for len(l.Chairs) < count {
		l.bring(0)
	}
	for len(l.Chairs) > count {
		last := len(l.Chairs) - 1
		for i, chair := range l.Chairs {
			if empty(chair) {
				last = i
			}
		}
		l.clear(last)
		l.putAway(last)
	}
}

func (l *Lobby) bring(spare int) {
	l.Chairs, l.spare = append(l.Chairs, l.spare[spare]), slices.Delete(l.spare, spare, spare+1)
}

func (l *Lobby) putAway(i int) {
	l.spare = slices.Insert(l.spare, 0, l.Chairs[i])
	l.Chairs = slices.Delete(l.Chairs, i, i+1)
}

func (l *Lobby) clear(i int) { l.Chairs[i] = Chair{Seat: l.Chairs[i].Seat} }

// Add seats a person in the first empty chair, or in a new one, and returns its index. Someone who has a
// chair keeps it. With the first person, the chairs that nobody has asked for go.
func (l *Lobby) Add(person string) (int, error) {
	if _, err := names.Check(person); err != nil {
		return 0, err
	}
	if i := l.Of(person); i >= 0 {
		return i, nil
	}
	if !l.sized {
		l.Resize(l.box.MinSeats)
	}
	if !l.HasRoom() {
		return 0, text.Errorf("The table is full: this game is for at most %d players.", l.box.MaxSeats)
	}
	if !slices.ContainsFunc(l.Chairs, empty) {
		l.bring(slices.IndexFunc(l.spare, empty))
	}
	i := slices.IndexFunc(l.Chairs, empty)
	return i, l.Name(i, person)
}

// Welcome seats the people of another lobby with their devices, as far as there is room.
func (l *Lobby) Welcome(other *Lobby) {
	for _, chair := range slices.Concat(other.Chairs, other.spare, other.overflow) {
		if !taken(chair) || l.Has(chair.Person) || chair.Device.IsPhone() && l.On(chair.Device) >= 0 {
			continue
		}
		if i, err := l.Add(chair.Person); err != nil {
			l.overflow = append(l.overflow, chair)
		} else {
			chair.Seat = l.Chairs[i].Seat
			l.Chairs[i] = chair
		}
	}
}

// KeepOnly removes everyone but some people, and the empty chairs.
func (l *Lobby) KeepOnly(people []string) {
	for i, chair := range slices.Backward(slices.Clone(l.Chairs)) {
		if !slices.ContainsFunc(people, func(person string) bool { return occupiedBy(person)(chair) }) {
			l.Remove(i)
		}
	}
	l.overflow = nil
}

// Name puts a person in a chair. If they had another, the two chairs exchange their players.
func (l *Lobby) Name(i int, person string) error {
	person, err := names.Check(person)
	if err != nil {
		return err
	}
	if other := l.Of(person); other >= 0 {
		l.Exchange(i, other)
	}
	if j := slices.IndexFunc(l.spare, occupiedBy(person)); j >= 0 {
		l.callUp(j, i)
	}
	l.Chairs[i].Person, l.sized = person, true
	return nil
}

// Hold gives a chair to a device, or to none. A phone gives up any other that it had.
func (l *Lobby) Hold(i int, device pairing.Device) {
	l.release(device)
	l.Chairs[i].Device, l.Chairs[i].NoPhone, l.Chairs[i].SelfMade = device, false, false
}

// Quit takes a phone out of the lobby. A person whom somebody else added stays.
func (l *Lobby) Quit(phone pairing.Device) {
	if i := l.On(phone); i >= 0 && l.Chairs[i].SelfMade {
		l.Remove(i)
	}
	for j, waiting := range l.spare {
		if waiting.Device == phone && waiting.SelfMade {
			l.spare[j] = Chair{Seat: waiting.Seat}
		}
	}
	l.release(phone)
}

func (l *Lobby) release(phone pairing.Device) {
	for _, chairs := range [][]Chair{l.Chairs, l.spare} {
		for j := range chairs {
			if phone.IsPhone() && chairs[j].Device == phone {
				chairs[j].Device = ""
			}
		}
	}
}

// Waiting lists the people whose sides are not in the game.
func (l *Lobby) Waiting() []Chair {
	return slices.DeleteFunc(slices.Clone(l.spare), func(c Chair) bool { return !taken(c) })
}

// Settled returns a Clone in which those who wait have moved to any sides that nobody plays.
func (l *Lobby) Settled() *Lobby {
	l = l.Clone()
	for j, waiting := range l.spare {
		if i := slices.IndexFunc(l.Chairs, empty); i >= 0 && !empty(waiting) {
			l.callUp(j, i)
		}
	}
	return l
}

// callUp moves a player who waits to a chair, with their device.
func (l *Lobby) callUp(spare, i int) {
	waiting := l.spare[spare]
	l.spare[spare], waiting.Seat = Chair{Seat: waiting.Seat}, l.Chairs[i].Seat
	l.Chairs[i] = waiting
}

// Remove takes a chair's player out, and the chair too if the game can do without it.
func (l *Lobby) Remove(i int) {
	if l.clear(i); len(l.Chairs) > l.box.MinSeats {
		l.putAway(i)
	}
	l.sized = true
}

// Exchange has the players of two chairs change places. Printed sides stay where they are.
func (l *Lobby) Exchange(i, j int) {
	l.Chairs[i], l.Chairs[j] = l.Chairs[j], l.Chairs[i]
	if l.box.HasSides() {
		l.Chairs[i].Seat, l.Chairs[j].Seat = l.Chairs[j].Seat, l.Chairs[i].Seat
	}
}

// TakeSide moves a chair's player to a printed side. If that side is not in the game, it replaces theirs.
func (l *Lobby) TakeSide(i int, side trackers.Seat) {
	if other := l.Find(side); other >= 0 {
		l.Exchange(i, other)
	} else if spare := find(l.spare, side); spare >= 0 {
		if l.First == l.Chairs[i].Seat {
			l.First = side
		}
		l.Chairs[i].Seat, l.spare[spare].Seat = side, l.Chairs[i].Seat
	}
}

// Toggle puts a printed side at the end of the order, or takes it out of the game. The first call starts
// the order afresh. A side keeps its player meanwhile.
func (l *Lobby) Toggle(side trackers.Seat) {
	if !l.Ordering {
		l.Chairs, l.spare = nil, slices.Concat(l.Chairs, l.spare)
		l.Ordering, l.sized, l.First = true, true, trackers.Nobody
	}
	if i := l.Find(side); i >= 0 {
		l.putAway(i)
	} else if spare := find(l.spare, side); spare >= 0 {
		l.bring(spare)
	}
}

// Draw picks by lot who starts. Players stay in their places round the table, but printed sides get a whole new order.
// roll returns a number from 0 to n-1.
func (l *Lobby) Draw(roll func(n int) int) {
	if len(l.Chairs) == 0 {
		return
	}
	if !l.box.HasSides() {
		l.First = l.Chairs[roll(len(l.Chairs))].Seat
		return
	}
	for i := range l.Chairs {
		j := roll(i + 1)
		l.Chairs[i], l.Chairs[j] = l.Chairs[j], l.Chairs[i]
	}
	l.First = l.Chairs[0].Seat
}
