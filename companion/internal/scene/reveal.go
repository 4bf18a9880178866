package scene

import (
	"fmt"

	"hotline/trackers/screen"
)

func (s scene) mayReveal() bool {
	return s.acts() && s.Box().Secret != "" && !s.Setup().Revealed && !s.Agreed(s.Seat())
}

func (s scene) agreed() []string {
	var names []string
	for _, place := range s.Seats {
		if s.Agreed(place.Seat) {
			names = append(names, place.Name)
		}
	}
	return names
}

func (s scene) revealPage() page {
	note := screen.Note{Title: "Reveal the secrets?", Tone: screen.Accent,
		Detail: fmt.Sprintf("Once every player with a device has agreed, everyone sees each player’s %s. This cannot be undone.", s.Box().Secret)}
	if s.hosting() && len(s.mine()) > 1 {
		note.Lines = []string{"This agrees for everyone who plays on this device."}
	}
	for _, name := range s.agreed() {
		note.Lines = append(note.Lines, name+" has agreed.")
	}
	return s.confirmation(note, "I agree to reveal", "reveal")
}

func (s scene) abandonPage() page {
	note := screen.Note{Title: "Abandon the game?", Tone: screen.Bad,
		Detail: "Every screen will say so, and you can then export the record with all its secrets. This cannot be undone."}
	return s.confirmation(note, "Abandon", "abandon")
}

// confirmation asks first, since Undo cannot take back what has been told.
func (s scene) confirmation(note screen.Note, label, do string) page {
	pad := screen.Pad{Prompt: note.Title, Rows: [][]screen.Button{{
		{Label: "Not now", Tap: screen.Tap{Leave: true}},
		{Label: label, Primary: true, Tap: s.ready(do, nil)},
	}}}
	return page{parent: TablePage, next: s.home(), blocks: showing(note), ask: fixed(pad)}
}
