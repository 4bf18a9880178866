// Package page is the guests' page: it draws a scene's frames as HTML, and holds
// the style and the script that keep them live in a browser.
package page

import (
	"strings"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/direction"
	"hotline/companion/internal/scene/sound"
	"hotline/companion/internal/web/page/markup"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Rendering is a frame as the page's script receives it.
type Rendering struct {
	State
	// Regions holds the HTML of each part of the page, by its element's id.
	Regions map[string]string `json:"regions"`
	// Lead is the rendering of the frame's Lead.
	Lead *Rendering `json:"lead,omitempty"`
	// Copy is what the page lacks of its seat's copy, if it keeps one.
	Copy *CopyUpdate `json:"copy,omitempty"`
	// FirstDraft is the draft that a newly loaded page starts with. If it is nil, the page starts with an empty one.
	FirstDraft *scene.DeviceDraft `json:"-"`

	printer *text.Printer
}

// State is the part of a frame that the script acts on.
type State struct {
	Title    string `json:"title"`
	Place    string `json:"place"`
	Question string `json:"question"`
	Seen     string `json:"seen"`
	Game     string `json:"game"`
	Cues     []cue  `json:"cues,omitempty"`
	// Chime is the sound of the player's turn. It is set only if the device has its sound switched on.
	Chime    sound.Sound `json:"chime,omitzero"`
	MyTurn   bool        `json:"myTurn,omitempty"`
	Recorded string      `json:"recorded"`
	InSight  bool        `json:"inSight,omitempty"`
	News     scene.News  `json:"news"`
	Playing  bool        `json:"playing"`
	Awake    bool        `json:"awake,omitempty"`
	Private  bool        `json:"private"`
	Guest    bool        `json:"guest,omitempty"`

	Back     screen.Tap `json:"back,omitzero"`
	Previous screen.Tap `json:"previous,omitzero"`
	Undo     screen.Tap `json:"undo,omitzero"`
	Redo     screen.Tap `json:"redo,omitzero"`
	// Layout is the page's classes. They are spelled out because WebKit does not
	// always notice when a :has() selector starts to match.
	Layout string `json:"layout"`
}

// Draw renders a frame. The same frame always gives the same bytes.
func (p *Painter) Draw(frame scene.Frame) Rendering {
	view := Rendering{
		State: State{
			Title:    frame.Title,
			Place:    frame.Place,
			Question: frame.Question,
			Seen:     frame.Seen,
			Game:     frame.Game,
			MyTurn:   frame.Turn.Mine,
			Recorded: direction.Isolate(frame.Recorded.Text),
			InSight:  frame.Recorded.InSight,
			News: scene.News{
				Key: frame.News.Key, Text: direction.Isolate(frame.News.Text), Urgent: frame.News.Urgent,
			},
			Playing:  frame.Playing,
			Awake:    frame.KeepsAwake(),
			Private:  frame.Private,
			Guest:    frame.Guest,
			Back:     frame.Back,
			Previous: frame.Previous,
			Undo:     frame.Undo,
			Redo:     frame.Redo,
			Layout:   layout(frame),
			Cues:     p.cues(frame),
		},
		Regions: map[string]string{},
		printer: frame.Printer,
	}
	if frame.Sound {
		view.Chime = sound.Chime()
	}
	for id, parts := range regions(frame) {
		painted := make([]string, len(parts))
		for i, part := range parts {
			painted[i] = p.paint(frame.Printer, part)
		}
		view.Regions[id] = strings.Join(painted, "")
	}
	if frame.Lead != nil {
		view.Lead = new(p.Draw(*frame.Lead))
		view.Lead.Cues = nil // They are this view's own, and a moment's art is large.
	}
	return view
}

func layout(frame scene.Frame) string {
	var classes []string
	if frame.Desk {
		classes = append(classes, "desk")
	}
	if frame.PadBeside && frame.Pad != nil {
		classes = append(classes, "pad-beside")
	}
	if tv := frame.Television; tv != nil {
		classes = append(classes, "television")
		if tv.Controls {
			classes = append(classes, "with-controls")
		}
	}
	if frame.Pad != nil {
		classes = append(classes, "with-pad")
	}
	if len(frame.Aside) > 0 {
		classes = append(classes, "with-aside")
	}
	if !frame.Back.IsZero() {
		classes = append(classes, "with-back")
	}
	return strings.Join(classes, " ")
}

func regions(frame scene.Frame) map[string][]any {
	parts := map[string][]any{
		"header":     {markup.HeaderOf(frame)},
		"turn":       {frame.Turn},
		"television": nil, "search": nil, "blocks": nil, "aside": nil, "pad": nil, "tabs": nil,
	}
	if frame.Television != nil {
		parts["television"] = []any{*frame.Television}
	}
	if frame.Search != nil {
		parts["search"] = []any{*frame.Search}
	}
	for _, block := range frame.Blocks {
		parts["blocks"] = append(parts["blocks"], block)
	}
	for _, block := range frame.Aside {
		parts["aside"] = append(parts["aside"], block)
	}
	if frame.Pad != nil {
		parts["pad"] = []any{*frame.Pad}
	}
	for _, button := range frame.Tabs {
		parts["tabs"] = append(parts["tabs"], markup.Tab(button))
	}
	return parts
}

// cue is a scene.Cue as the page's script receives it.
type cue struct {
	Key    string        `json:"key"`
	Kind   scene.CueKind `json:"kind"`
	Time   int64         `json:"time"` // in milliseconds
	Flight string        `json:"flight,omitempty"`
	// HTML draws a moment, and Words is what a screen reader says of it.
	HTML   string      `json:"html,omitempty"`
	Words  string      `json:"words,omitempty"`
	Notice string      `json:"notice,omitempty"`
	Sound  sound.Sound `json:"sound,omitzero"`
}

func (p *Painter) cues(frame scene.Frame) []cue {
	var cues []cue
	for _, c := range frame.Cues() {
		next := cue{Key: c.Key, Kind: c.Kind, Time: c.Time.Milliseconds(), Flight: c.Flight}
		if c.Kind == scene.MomentCue {
			next.HTML = p.paint(frame.Printer, markup.Moment{Moment: c.Moment, Aspect: frame.Aspect})
			next.Words, next.Notice = direction.Isolate(c.Moment.Title), direction.Isolate(c.Notice)
		}
		if frame.Sound {
			next.Sound = c.Sound()
		}
		cues = append(cues, next)
	}
	return cues
}
