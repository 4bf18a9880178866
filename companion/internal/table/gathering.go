package table

import (
	"maps"
	"slices"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/text"
)

// The steps of the command Gather. The comments give their fields.
const (
	OpenLobby  = "open"     // box
	BackOut    = "back"     // takes back the opening, if nothing has been changed since
	CloseLobby = "close"    // closes it in any case
	JoinLobby  = "join"     // name: this device plays that chair; or seat: it does, or no longer does
	QuitLobby  = "quit"     // this phone plays no chair
	AddPeople  = "add"      // name; or people, who replace those that are only a guess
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

var errNotLeading = refuse(Forbidden, text.Errorf("Another player is setting this game up."))

// mayLead reports whether a device can change the lobby, or open one. At an empty table anyone can, unless somebody
// else has begun and is still there.
func (s *state) mayLead(device pairing.Device) bool {
	return s.isPlayer(device) ||
		s.mayChoose(device) && (s.lobby == nil || s.lobby.Opener == device || !s.connected(s.lobby.Opener))
}

// gather carries out one step in the lobby. Any device may join and quit. The other steps are for those who may lead.
func (e errand) gather() error {
	switch device, own := e.client.Device, e.Step == JoinLobby || e.Step == QuitLobby; {
	case e.before.lobby == nil && e.Step != OpenLobby:
		return errNoLobby
	case !own && !e.before.mayChoose(device):
		return errNotSeated
	case !own && !e.before.mayLead(device):
		return errNotLeading
	case e.Step == OpenLobby:
		return e.openLobby()
	case e.Step == StartGame:
		return e.startFromLobby()
	}
	return e.change(func(d *draft) error {
		if d.lobby == nil { // A move has closed it meanwhile.
			return errNoLobby
		}
		switch e.Step {
		case CloseLobby:
			d.closeLobby()
			return nil
		case BackOut:
			d.backOut()
			return nil
		case ToggleSide:
			d.lobby = d.lobby.Clone() // The side of a player who waits may be tapped next.
		default:
			d.lobby = d.lobby.Settled()
		}
		err := d.arrange(e.Command)
		d.lobby.Edited, d.lobby.Gathered, d.lobby.Displaced = true, true, nil
		return err
	})
}

func (d *draft) arrange(c Command) error {
	l, device := d.lobby, d.client.Device
	switch c.Step {
	case QuitLobby:
		l.Quit(device)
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
		d.findDevice(i)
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
	} else if !d.lobby.Gathered {
		d.lobby.KeepOnly(c.People) // The others were only a guess.
	}
	for _, person := range c.People {
		i, err := d.lobby.Add(person)
		if err != nil {
			return err
		}
		d.findDevice(i)
	}
	return nil
}

func (d *draft) ownerOf(phone pairing.Device) string {
	return d.table.library.People().Phone(string(phone)).Name
}

// findDevice gives a chair that has no device the one on which its person last played. That is the host if they
// have it to themselves in the game in play.
func (d *draft) findDevice(i int) {
	chair := d.lobby.Chairs[i]
	if chair.Device != "" || chair.NoPhone {
		return
	}
	if own := d.seats().Of(pairing.Host); len(own) == 1 && d.game.Match.SeatOf(chair.Person) == own[0] {
		d.lobby.Hold(i, pairing.Host)
		return
	}
	for _, phone := range slices.Backward(d.Paired) {
		if names.Same(d.ownerOf(phone), chair.Person) && d.lobby.On(phone) < 0 {
			d.lobby.Hold(i, phone)
			return
		}
	}
}

// join gives a chair to the device that asks. A phone that is connected does not lose its own.
func (d *draft) join(c Command) (err error) {
	l, device := d.lobby, d.client.Device
	i, isNew := l.Find(trackers.Seat(c.Seat)), c.Seat == "" && !l.Has(c.Name)
	switch own := l.On(device); {
	case isNew && own >= 0 && l.Chairs[own].Person == "":
		return l.Name(own, c.Name)
	case c.Seat == "":
		l.Quit(device)
		if i, err = l.Add(c.Name); err != nil {
			return err
		}
	case i < 0:
		return errNoChair
	case l.Chairs[i].Device == device:
		l.Hold(i, "")
		return nil
	}
	if holder := l.Chairs[i].Device; holder != "" && holder != device && d.connected(holder) {
		return refuse(Conflict, text.Errorf("That player has joined on another device already."))
	}
	l.Hold(i, device)
	l.Chairs[i].SelfMade = isNew
	d.Pair(device)
	return nil
}
