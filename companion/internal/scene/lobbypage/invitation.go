package lobbypage

import (
	"hotline/companion/internal/scene/chart"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
)

// invitation is the code for phones, or the button that makes one.
func (s lobby) invitation() []screen.Block {
	if !s.Lobby.Leads {
		return nil
	}
	needs := s.Sprintf("Same Wi-Fi. Nothing to install.")
	code, made := s.code()
	if !made && !s.Invites() {
		return nil
	}
	if !made {
		invite := screen.Button{
			Label:  s.Sprintf("Invite phones"),
			Symbol: "phone",
			Tap:    screen.Tap{Command: room.Admit},
		}
		return []screen.Block{
			screen.Note{Title: s.Sprintf("Play on phones too"), Detail: needs, Buttons: []screen.Button{invite}},
		}
	}
	typing := s.Sprintf("Or open %[1]s and type %[2]s.", s.JoinAddress, room.Spaced(s.JoinCode))
	note := screen.Note{Title: needs, Detail: typing}
	if s.InApp {
		note.Buttons = []screen.Button{
			{Label: s.Sprintf("Trouble joining?"), Tap: screen.Tap{Command: room.Invite}},
			{Label: s.Sprintf("Big screen"), Tap: screen.Tap{Command: room.OpenTelevision}},
		}
	}
	return []screen.Block{code, note}
}

// code draws the QR code beside its six digits. It reports false while the host is not inviting.
func (s lobby) code() (screen.Picture, bool) {
	const width, side, gap = 340.0, 200.0, 8.0
	code, err := chart.Code(s.JoinURL, side)
	if err != nil {
		return screen.Picture{}, false
	}
	prompt, x := s.Sprintf("Scan to join"), (width+side+gap)/2
	return screen.Picture{
		Width: width, Height: side, Insets: []screen.Inset{code}, Alt: prompt,
		Labels: screen.Paragraphs(width-side-gap, side/2, side, 13,
			screen.Label{Text: prompt, X: x, Size: 17, Bold: true},
			screen.Label{Text: room.Spaced(s.JoinCode), X: x, Size: 28, Bold: true, Tone: screen.Accent},
		),
	}, true
}
