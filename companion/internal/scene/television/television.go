// Package television draws the big screen.
package television

import (
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
)

// Tap opens the television. In the app it opens in a second window, so that the host can go on playing.
func Tap(d room.Device) screen.Tap {
	if d.InApp {
		return screen.Tap{Command: room.OpenTelevision}
	}
	return room.Do(room.EnterTelevision)
}

// Television is the picture that shows the game to the whole table.
type Television struct {
	room.Device
	Canvas screen.Canvas
	// PastEnding is set once the ending has been dismissed, so that the last board shows.
	PastEnding bool
}

// Picture draws the lobby, the game or its ending, or a title while there is none of them.
func (s Television) Picture() screen.Picture {
	// One player's look at another box does not take the screen from a game in play.
	if s.Lobby != nil && (s.Lobby.Gathered || !s.HasGame || !s.Begun() || s.View.Status().Over) {
		return s.lobby()
	}
	if !s.HasGame {
		return s.withInvitation(titlePicture(s.Sprintf("Hotline"), s.Sprintf("Pick a box to start a game"), s.Canvas))
	}
	if ending, over := s.View.Ending(); over && !s.PastEnding {
		return s.ending(ending)
	}
	return s.withInvitation(s.View.Display(s.Canvas))
}

func titlePicture(title, detail string, canvas screen.Canvas) screen.Picture {
	x, y, room := canvas.Width/2, canvas.Height/2, canvas.Width*0.9
	return screen.Picture{
		Width: canvas.Width, Height: canvas.Height, Alt: title + ". " + detail,
		Icons: []screen.Icon{{Symbol: "phone", X: x, Y: y - 200, Size: 180, Tone: screen.Accent}},
		Labels: []screen.Label{
			screen.Label{Text: title, X: x, Y: y, Size: 140, Bold: true}.Fit(room, 60),
			screen.Label{Text: detail, X: x, Y: y + 140, Size: 52, Tone: screen.Muted}.Fit(room, screen.DisplayText),
		},
	}
}
