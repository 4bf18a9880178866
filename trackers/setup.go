package trackers

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Seat is the unchanging id of a side in a game.
type Seat string

// Nobody is the seat of the table's display, which knows public facts only.
const Nobody Seat = ""

// Setup is everything about a game that is not one of its own moves. A change
// to it holds from the first move on.
type Setup struct {
	Seats []Seat
	Names Names
	// Given has the names that Hotline gave, such as "USSR" or "Player 2". Unlike those
	// that players chose, they change with the language.
	Given   map[Seat]text.Message
	Options map[string]json.RawMessage
	// Ordered is set once the players have put the seats in order.
	Ordered bool
	// People names whoever plays each printed side, where the table knows.
	People Names
	// Tones gives each seat the colour that it keeps for the whole game.
	Tones map[Seat]screen.Tone
	// Revealed is set once every seat has shown its secrets.
	Revealed bool
	// Shown lists the seats that have shown theirs. No view may then depend on the secrets of any other seat.
	Shown []Seat
	// CopyOf is the seat from whose copy the game goes on, if any. The other seats may have entered
	// secrets that the copy lacks.
	CopyOf Seat

	// NoPhone lists the seats whose players have no phone, so that nobody is to wait for them.
	NoPhone []Seat
	// Cards are the owner's. They are no part of the record, so they may change only what a pad offers.
	Cards []Card

	Practice Practice
}

// CardsOf lists the owner's cards of one kind.
func (s Setup) CardsOf(kind CardKind) []Card {
	return slices.DeleteFunc(slices.Clone(s.Cards), func(card Card) bool { return card.Kind != kind.ID })
}

// HasNoPhone reports whether a seat's moves are entered on whichever device is at hand.
func (s Setup) HasNoPhone(seat Seat) bool { return slices.Contains(s.NoPhone, seat) }

// In returns the setup with its names in the printer's language.
func (s Setup) In(p *text.Printer) Setup {
	s.Names = maps.Clone(s.Names)
	for seat, name := range s.Given {
		s.Names[seat] = p.Print(name)
	}
	return s
}

// Name is a seat's name for a message whose language is not known yet.
func (s Setup) Name(seat Seat) text.Message {
	if name, given := s.Given[seat]; given {
		return name
	}
	return text.Verbatim(s.Names.Of(seat))
}

// ShortPerson is the short name of whoever plays a printed side. It is empty if the table does not know.
func (s Setup) ShortPerson(seat Seat) string {
	if s.People[seat] == "" {
		return ""
	}
	return s.People.Short(seat)
}

// ShortPlayer is the ShortPerson, or else the seat's own short name.
func (s Setup) ShortPlayer(seat Seat) string { return cmp.Or(s.ShortPerson(seat), s.Names.Short(seat)) }

// Guided is the key of the option that every game offers. If it is true, Hotline leads the players through the game. If
// it is false or absent, Hotline only records their moves.
const Guided = "guided"

// Guided reports whether the table has asked to be led through the game.
func (s Setup) Guided() bool {
	var guided bool
	return json.Unmarshal(s.Options[Guided], &guided) == nil && guided
}

// Shows reports whether a seat's secrets are open to everyone.
func (s Setup) Shows(seat Seat) bool { return s.Revealed || slices.Contains(s.Shown, seat) }

// DecodeOptions fills a struct from the options, and refuses unknown ones. It checks the option Guided itself, so the
// struct needs no field for it.
func (s Setup) DecodeOptions(into any) error {
	own, common := maps.Clone(s.Options), map[string]json.RawMessage{}
	if guided, set := own[Guided]; set {
		common[Guided] = guided
		delete(own, Guided)
	}
	var shared struct {
		Guided bool `json:"guided"`
	}
	if err := cmp.Or(decodeFields(common, &shared), decodeFields(own, into)); err != nil {
		return text.Errorf("options: %w", err)
	}
	return nil
}
