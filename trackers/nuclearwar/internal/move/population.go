package move

import (
	"errors"

	"hotline/trackers"
)

// Count sets a player's own population: at the start, or as a correction.
type Count struct {
	By         trackers.Seat `json:"-"`
	Correction bool          `json:"-"`
	Population int           `json:"population"`
	// AsDealt makes a late start hold from the deal, and not from now.
	AsDealt bool `json:"as_dealt,omitempty"`
}

// Secrecy is Sealed: the others hear of a correction, but not of its numbers.
func (Count) Secrecy() trackers.Secrecy { return trackers.Sealed }

// Sentence has no number in it, since the log is read with opponents close by.
func (c Count) Sentence(names trackers.Names) string {
	if c.Correction {
		return names.Of(c.By) + " corrects their population."
	}
	return names.Of(c.By) + " enters their population."
}

// Move implements Action.
func (c Count) Move() trackers.Move {
	if c.Correction {
		return trackers.NewMove(c.By, "correct", c)
	}
	return trackers.NewMove(c.By, "start", c)
}

func (c Count) check() error {
	if c.Correction && c.AsDealt {
		return errors.New(`"as_dealt" belongs to start`)
	}
	return checkRange("population", c.Population, 1, MostMillions)
}

// KeepCards says that a player counts with the cards, and is not to be asked for a total.
type KeepCards struct {
	By trackers.Seat `json:"-"`
}

// Secrecy is Private, or the others would learn who has entered a total.
func (KeepCards) Secrecy() trackers.Secrecy { return trackers.Private }

// Sentence implements trackers.Action.
func (k KeepCards) Sentence(names trackers.Names) string {
	return names.Of(k.By) + " keeps their population cards."
}

// Move implements Action.
func (k KeepCards) Move() trackers.Move { return trackers.NewMove(k.By, "keep-cards", k) }

func (KeepCards) check() error { return nil }
