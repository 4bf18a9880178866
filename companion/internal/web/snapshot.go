package web

import "hotline/companion/internal/scene"

// Snapshot is what a guest's page keeps in case it is cut off from the host.
type Snapshot struct {
	// Copy is the seat's copy of the record.
	Copy File `json:"copy"`
	// Screens are the seat's own tabs, by their pages.
	Screens map[string]Rendering `json:"screens"`
}

// Snapshot draws a stage's offline screens, to go with the seat's copy.
func (p *Painter) Snapshot(stage scene.Stage, file File) Snapshot {
	snapshot := Snapshot{Copy: file, Screens: map[string]Rendering{}}
	for page, frame := range stage.Offline() {
		view := p.Draw(frame)
		view.Cues = nil // They were played when the move was made.
		snapshot.Screens[page] = view
	}
	return snapshot
}
