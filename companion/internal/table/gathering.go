package table

import (
	"maps"
	"slices"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/names"
	"hotline/companion/internal/game/record"
	"hotline/companion/internal/table/lobby"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
	"hotline/trackers/text"
)

// The steps of the command Gather. The comments give their fields.
const (
	OpenLobby  = "open"     // box
	LeaveLobby = "leave"    // closes it if its opener is alone there
	CloseLobby = "close"    // closes it in any case
	JoinLobby  = "join"     // name or seat: this device plays that chair
	AddPeople  = "add"      // people, or name
	NameChair  = "name"     // seat, name
	DropChair  = "remove"   // seat
	SetCount   = "count"    // count
	SetFirst   = "first"    // seat, or none to draw lots
	MoveChair  = "move"     // seat: changes places with the next
	TakeSide   = "side"     // seat, side
	ToggleSide = "toggle"   // side
	NoPhone    = "no-phone" // seat
	SetOptions = "options"  // options
	StartGame  = "start"
)

var errNoLobby = refuse(Missing, text.Errorf("No game is being set up any more."))

// gather carries out one step in the lobby. Any phone may join it and leave it. The rest is for
// those who may change the game.
func (e errand) gather() error {
	open, device := e.before.lobby, e.client.Device
	if open == nil && e.Step != OpenLobby {
		return errNoLobby
	}
	own := e.Step == JoinLobby ||
		e.Step == DropChair && open.On(device) >= 0 && open.On(device) == open.Find(trackers.Seat(e.Seat))
	switch {
	case !own && !e.before.mayChoose(device):
		return errNotSeated
	case e.Step == OpenLobby:
		return e.openLobby()
	case e.Step == StartGame:
		return e.startFromLobby()
	}
	return e.change(func(d *draft) error {
		if d.lobby == nil { // A move has closed it meanwhile.
			return errNoLobby
		}
		d.lobby = d.lobby.Clone()
		return d.arrange(e.Command)
	})
}

// openLobby keeps those who are in the lobby already. In a box with no printed sides, it otherwise keeps the
// players of the game in play, if that is of the same box.
func (e errand) openLobby() error {
	tracker, err := e.table.games.Find(e.Box)
	if err != nil {
		return err
	}
	box := tracker.Box(text.English)
	seats, _ := DefaultSeats(box, box.MaxSeats)
	fresh := lobby.New(box, seats, UsualCount(box))
	fresh.Opener, fresh.Options = e.client.Device, UsualOptions(box, e.library.Reader(e.before.game))
	return e.change(func(d *draft) error {
		switch last := d.game.Match; {
		case d.lobby != nil && d.lobby.Box == box.ID:
			fresh = d.lobby.Clone()
			fresh.Opener = e.client.Device
		case d.lobby != nil && d.lobby.Named():
			fresh.Joined = d.lobby.Joined
			for _, chair := range d.lobby.Chairs {
				if i, err := fresh.Add(chair.Person); err == nil { // Empty chairs are left out, and so are too many.
					fresh.Chairs[i].Device, fresh.Chairs[i].NoPhone = chair.Device, chair.NoPhone
				}
			}
		case last != nil && last.Box().ID == box.ID && !box.HasSides():
			fresh.Resize(len(last.Setup().Seats))
			for i, seat := range last.Setup().Seats {
				fresh.Chairs[i].Person, fresh.Chairs[i].NoPhone = last.Person(seat).Name, last.Setup().HasNoPhone(seat)
				if holder := d.seats().Holder(seat); holder.IsPhone() {
					fresh.Chairs[i].Device = holder
				}
			}
		}
		d.lobby = fresh
		return nil
	})
}

func (d *draft) arrange(c Command) error {
	l, device := d.lobby, d.client.Device
	switch c.Step {
	case CloseLobby:
		d.lobby = nil
	case LeaveLobby:
		if l.Opener == device && !l.Joined {
			d.lobby = nil
		}
	case JoinLobby:
		return d.join(c)
	case AddPeople:
		return d.addPeople(c)
	case SetCount:
		l.Resize(c.Count)
	case ToggleSide:
		l.Toggle(c.Side)
	case SetOptions:
		maps.Copy(l.Options, c.Options)
	case SetFirst:
		if l.First = trackers.Seat(c.Seat); c.Seat == "" {
			l.Draw(d.table.Roll)
		}
	default:
		return d.arrangeChair(c)
	}
	return nil
}

var errNoChair = refuse(Missing, text.Errorf("That player is no longer at the table."))

func (d *draft) arrangeChair(c Command) error {
	l := d.lobby
	i := l.Find(trackers.Seat(c.Seat))
	if i < 0 {
		return errNoChair
	}
	switch c.Step {
	case NameChair:
		if owner := d.ownerOf(l.Chairs[i].Device); owner != "" && !names.Same(owner, c.Name) && l.Of(c.Name) < 0 {
			l.Hold(i, "") // The phone is somebody else's.
		}
		if err := l.Name(i, c.Name); err != nil {
			return err
		}
		d.findPhone(l.Of(c.Name))
	case DropChair:
		l.Remove(i)
	case MoveChair:
		next := (i + 1) % len(l.Chairs)
		l.Chairs[i], l.Chairs[next] = l.Chairs[next], l.Chairs[i]
	case TakeSide:
		l.TakeSide(i, c.Side)
	case NoPhone:
		l.Chairs[i].Device, l.Chairs[i].NoPhone = "", !l.Chairs[i].NoPhone
	default:
		return refuse(Invalid, text.Errorf("The lobby has no step %q.", c.Step))
	}
	return nil
}

func (d *draft) addPeople(c Command) error {
	if len(c.People) == 0 {
		c.People = []string{c.Name}
	}
	for _, person := range c.People {
		i, err := d.lobby.Add(person)
		if err != nil {
			return err
		}
		d.findPhone(i)
	}
	return nil
}

func (d *draft) ownerOf(phone pairing.Device) string {
	return d.table.library.People().Phone(string(phone)).Name
}

// findPhone gives a chair that has no device the phone on which its person last played.
func (d *draft) findPhone(i int) {
	chair := d.lobby.Chairs[i]
	for _, phone := range slices.Backward(d.Paired) {
		if chair.Device == "" && !chair.NoPhone && names.Same(d.ownerOf(phone), chair.Person) && d.lobby.On(phone) < 0 {
			d.lobby.Hold(i, phone)
			return
		}
	}
}

// join gives a chair to the device that asks. A phone that is connected does not lose its own.
func (d *draft) join(c Command) (err error) {
	l, device := d.lobby, d.client.Device
	i := l.Find(trackers.Seat(c.Seat))
	switch own := l.On(device); {
	case c.Seat != "" && i < 0:
		return errNoChair
	case c.Seat != "":
	case own >= 0 && device.IsPhone() && l.Of(c.Name) < 0:
		i, err = own, l.Name(own, c.Name)
	default:
		i, err = l.Add(c.Name)
	}
	if err != nil {
		return err
	}
	if holder := l.Chairs[i].Device; holder != "" && holder != device && d.connected(holder) {
		return refuse(Conflict, text.Errorf("That player has joined on another device already."))
	}
	l.Hold(i, device)
	l.Joined = l.Joined || device != l.Opener
	d.Pair(device)
	return nil
}

// startFromLobby starts the game with each chair's person, on that chair's device.
func (e errand) startFromLobby() error {
	l := e.before.lobby
	box, chairs := e.table.games.Box(text.English, l.Box), l.InOrder()
	header := record.Header{Game: l.Box, Options: l.Options, People: map[trackers.Seat]record.Person{}}
	header.Seats, header.Names = DefaultSeats(box, len(chairs))
	devices := map[trackers.Seat]pairing.Device{}
	var opening []trackers.Move
	for i, chair := range chairs {
		if box.HasSides() {
			header.Seats[i] = chair.Seat
		} else if chair.Person != "" {
			header.Names[header.Seats[i]] = chair.Person
		}
		seat := header.Seats[i]
		if devices[seat] = chair.Device; chair.Person != "" && !names.ReadsAsNumber(chair.Person) {
			header.People[seat] = record.Person{Name: chair.Person}
		}
		if chair.NoPhone {
			opening = append(opening, noPhoneMove(seat))
		}
	}
	return e.start(header, opening, func(_ seating.Seats, seat trackers.Seat) pairing.Device { return devices[seat] })
}

func noPhoneMove(seat trackers.Seat) trackers.Move {
	return trackers.NewMove(trackers.Nobody, match.DoPhone, match.Phone{Seat: seat, None: true})
}
