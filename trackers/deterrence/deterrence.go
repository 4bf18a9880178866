// Package deterrence tracks Deterrence: it keeps a player's espionage sheet,
// and works out from it whether they dare strike.
package deterrence

import (
	"encoding/json"
	"errors"

	"hotline/trackers"
	"hotline/trackers/screen"
)

type game struct{}

// New returns the tracker.
func New() trackers.Game { return game{} }

func (game) Box() trackers.Box {
	return trackers.Box{
		ID:     "deterrence",
		Title:  "Deterrence",
		Blurb:  "An espionage sheet that tells you whether you dare strike.",
		Symbol: "missile",
		Tone:   screen.Blue,
		Sides: []trackers.Side{
			{Seat: "usa", Name: "USA", Tone: screen.Blue},
			{Seat: "ussr", Name: "USSR", Tone: screen.Red},
		},
		MinSeats: 2,
		MaxSeats: 2,
		Secret:   "pieces",
		Options: []trackers.Option{{
			Key: "assist", Label: "Help", Rule: "deterrence/help",
			Values: []trackers.Value{
				{Label: "Deductions", Hint: "What follows from your notes", JSON: json.RawMessage(`"deductions"`)},
				{Label: "Sheet", Hint: "Only the markers, as on paper", JSON: json.RawMessage(`"sheet"`)},
				{Label: "Counting", Hint: "Also counts the bag", JSON: json.RawMessage(`"counting"`)},
			},
		}},
		Remembered: []string{"first"},
	}
}

func (game) Read(trackers.Move) (trackers.Action, error) {
	return nil, errors.New("no moves yet")
}

func (game) Replay(trackers.Setup, []trackers.Entry) (trackers.State, error) {
	return nil, errors.New("no moves yet")
}
