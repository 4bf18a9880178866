package table

import (
	"slices"

	"hotline/companion/internal/table/lobby"
	"hotline/companion/internal/table/pairing"
	"hotline/companion/internal/table/seating"
	"hotline/trackers"
)

// LobbyView is the lobby as one device may know it.
type LobbyView struct {
	Box     string
	Options Options
	// Chairs are in their order round the table.
	Chairs []ChairView
	// Waiting has the people whose sides are not in the game.
	Waiting []string
	// Gathered is set once the people are more than a guess.
	Gathered bool
	// Picked is set once someone has been picked to start, and Ordering once the sides are tapped in their order.
	Picked, Ordering bool
	HasRoom          bool
	// Leads is set for the host and for the device that picked the box. Other phones only join.
	Leads bool
	// MayLead is set if the device can take the lobby over, or call it off. Joined is set if it has a named chair.
	MayLead, Joined bool
	// Owner is the person whose phone this is, if that is known.
	Owner string
}

// ChairView is a chair of the lobby.
type ChairView struct {
	Seat   trackers.Seat
	Person string
	// Turn is the chair's place in the order of play, from 0.
	Turn    int
	Status  seating.Status
	NoPhone bool
}

func (t *Table) lobbyView(s *state, device pairing.Device) *LobbyView {
	if s.lobby == nil {
		return nil
	}
	l := s.lobby.Settled()
	held := func(chair lobby.Chair) bool { return chair.Device == device && chair.Person != "" }
	view := &LobbyView{
		Box: l.Box, Options: l.Options, Picked: l.Find(l.First) >= 0, Ordering: l.Ordering, HasRoom: l.HasRoom(),
		Leads: device == pairing.Host || device == l.Opener && s.mayLead(device), MayLead: s.mayLead(device),
		Joined: slices.ContainsFunc(slices.Concat(l.Chairs, l.Waiting()), held),
		Owner:  t.library.People().Phone(string(device)).Name, Gathered: l.Gathered,
	}
	for _, chair := range l.Waiting() {
		view.Waiting = append(view.Waiting, chair.Person)
	}
	for _, chair := range l.Chairs {
		view.Chairs = append(view.Chairs, ChairView{
			Seat: chair.Seat, Person: chair.Person, Turn: slices.Index(l.InOrder(), chair), NoPhone: chair.NoPhone,
			Status: seating.StatusOf(chair.Device, device, s.connected),
		})
	}
	return view
}
