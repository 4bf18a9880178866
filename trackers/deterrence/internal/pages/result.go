package pages

import (
	"hotline/trackers"
	"hotline/trackers/deterrence/internal/look"
	"hotline/trackers/screen"
)

// result names the winner and the reason, once the game has ended.
func (b Book) result() []screen.Block {
	if b.Board.Ending == nil {
		return nil
	}
	result := b.Board.Ending.Result()
	note := screen.Note{
		Title: b.Names.Of(trackers.Seat(result.Winner)) + " wins", Tone: look.Side(result.Winner),
		Detail: result.Reason, Lines: result.Steps, Rule: endingRule(b.Board), Banner: true,
	}
	if b.Truth == nil {
		return []screen.Block{note, screen.Note{
			Title: "How good was your espionage?", Rule: look.Rule("hidden"),
			Detail: "If you both agree to reveal, each sheet shows the true pieces that were entered.",
		}}
	}
	if b.Seated() {
		for _, city := range b.Side.Cities() {
			if _, whole := b.Recorded(city); !whole {
				note.Buttons = append(note.Buttons, screen.Button{Label: "Show them " + city.String(), Tap: screen.Open(b.pageOf(city))})
			}
		}
	}
	return []screen.Block{note}
}
