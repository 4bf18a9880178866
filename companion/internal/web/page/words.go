package page

import (
	"hotline/companion/internal/scene"
	"hotline/trackers/text"
)

// words is the text of the page outside its regions, in one language.
type words struct {
	skip, yes, no, tooOld                         string
	turn, aside, messages, pad, tabs, needsScript string
	keepOpen, copyHelp, saveCopy                  string
}

func wordsIn(p *text.Printer) words {
	return words{
		skip: p.Sprintf("Tap to skip"),
		yes:  p.Sprintf("Yes"),
		no:   p.Sprintf("No"),

		turn:        p.Sprintf("Whose turn it is"),
		aside:       p.Sprintf("More about this game"),
		messages:    p.Sprintf("Messages"),
		pad:         p.Sprintf("Pad"),
		tabs:        p.Sprintf("Pages"),
		needsScript: p.Sprintf("Hotline needs JavaScript. Allow it for this page, then reload."),

		tooOld: p.Sprintf(
			"This browser is too old for Hotline. On a television, connect a laptop or a streaming stick instead.",
		),

		keepOpen: p.Sprintf("Do not reload: only the host can bring this page back."),
		copyHelp: p.Sprintf(
			"If the host is gone for good, import your copy into Hotline on any device, and play on from there.",
		),
		saveCopy: p.Sprintf("Save my copy"),
	}
}

// Wording is the text of the page outside its regions, for a page whose language has changed.
type Wording struct {
	Language string `json:"language"`
	// Labels has the aria-label of each element, and Texts has its text, by the element's selector.
	Labels map[string]string `json:"labels"`
	Texts  map[string]string `json:"texts"`
	// Words are the script's own sentences.
	Words map[string]string `json:"words"`
}

// wordingFor returns nil if the page is in the printer's language already, or has not said which it is in.
func wordingFor(shown string, p *text.Printer) *Wording {
	if shown == "" || shown == p.Language().String() {
		return nil
	}
	w := wordsIn(p)
	return &Wording{
		Language: p.Language().String(),
		Labels: map[string]string{
			"#turn":     w.turn,
			"#aside":    w.aside,
			"#messages": w.messages,
			"#copy":     w.saveCopy,
			"#pad":      w.pad,
			"#tabs":     w.tabs,
		},
		Texts: map[string]string{
			"#skip > :first-child": w.skip, "#confirmation [value=no]": w.no, "#confirmation [value=yes]": w.yes,
			"#copy > p": w.keepOpen, "#copy .offer p": w.copyHelp, "#save-copy": w.saveCopy,
		},
		Words: settingsIn(p).Words,
	}
}

// settings is what the script needs besides a view: the figures that both front
// ends share, with times in milliseconds, and its own few sentences.
type settings struct {
	DoubleTapTime     int64             `json:"doubleTapTime"`
	DoubleTapDistance int               `json:"doubleTapDistance"`
	ReadingTime       int64             `json:"readingTime"`
	TypingTime        int64             `json:"typingTime"`
	NoticeTime        int64             `json:"noticeTime"`
	ConfirmationTime  int64             `json:"confirmationTime"`
	CountTime         int64             `json:"countTime"`
	SlideTime         int64             `json:"slideTime"`
	IdleTime          int64             `json:"idleTime"`
	SpinTurns         int               `json:"spinTurns"`
	Words             map[string]string `json:"words"`
}

func settingsIn(p *text.Printer) settings {
	return settings{
		DoubleTapTime:     scene.DoubleTapTime.Milliseconds(),
		DoubleTapDistance: scene.DoubleTapDistance,
		ReadingTime:       scene.ReadingTime.Milliseconds(),
		TypingTime:        scene.TypingTime.Milliseconds(),
		NoticeTime:        scene.NoticeTime.Milliseconds(),
		ConfirmationTime:  scene.ConfirmationTime.Milliseconds(),
		CountTime:         scene.CountTime.Milliseconds(),
		SlideTime:         scene.SlideTime.Milliseconds(),
		IdleTime:          scene.IdleTime.Milliseconds(),
		SpinTurns:         scene.SpinTurns,
		Words: map[string]string{
			"cutOff":        p.Sprintf("Cut off from the host. Reconnecting…"),
			"cutOffWaiting": p.Sprintf("Cut off from the host. Reconnecting… Your entry is waiting to be sent."),
			"overtaken":     p.Error(scene.ErrOvertaken),
			"fileReady":     p.Sprintf("The file is ready. Save it?"),
			"declined":      p.Error(scene.ErrDeclined),
		},
	}
}
