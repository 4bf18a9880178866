// Package web is the guests' page: it draws a scene's frames as HTML, and holds
// the style and the script that keep them live in a browser.
package web

import (
	"fmt"
	"html/template"
	"strings"

	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// View is a frame as the page's script receives it.
type View struct {
	State
	// Regions holds the contents of each part of the page, by its element's id.
	Regions map[string]template.HTML `json:"regions"`
}

// State is the part of a frame that the script acts on.
type State struct {
	Title string     `json:"title"`
	Place string     `json:"place"`
	News  News       `json:"news"`
	Back  screen.Tap `json:"back,omitzero"`
	Undo  screen.Tap `json:"undo,omitzero"`
	Redo  screen.Tap `json:"redo,omitzero"`
	// Layout is the page's classes. WebKit misses changes that :has() would have to see.
	Layout string `json:"layout"`
}

// News is scene.News under the script's names.
type News struct {
	Key    string `json:"key"`
	Text   string `json:"text"`
	Urgent bool   `json:"urgent"`
}

// Draw renders a frame. The same frame always gives the same bytes.
func (p *Painter) Draw(frame scene.Frame) (View, error) {
	view := View{
		State: State{
			Title: frame.Title, Place: frame.Place, News: News(frame.News),
			Back: frame.Back, Undo: frame.Undo, Redo: frame.Redo, Layout: layout(frame),
		},
		Regions: map[string]template.HTML{},
	}
	for id, parts := range regions(frame) {
		var out strings.Builder
		for _, part := range parts {
			html, err := p.paint(part)
			if err != nil {
				return View{}, fmt.Errorf("drawing the %s: %w", id, err)
			}
			out.WriteString(html)
		}
		view.Regions[id] = template.HTML(out.String())
	}
	return view, nil
}

func layout(frame scene.Frame) string {
	var classes []string
	if frame.Display {
		classes = append(classes, "on-display")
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

type header struct {
	Title, Subtitle, Flag string
	Tone                  screen.Tone
	Back                  screen.Tap
	Actions               []screen.Button
}

type tab screen.Button

func regions(frame scene.Frame) map[string][]any {
	parts := map[string][]any{
		"header": {header{frame.Title, frame.Subtitle, frame.Flag, frame.Tone, frame.Back, frame.Actions}},
		"search": nil, "blocks": nil, "aside": nil, "pad": nil, "tabs": nil,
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
		parts["tabs"] = append(parts["tabs"], tab(button))
	}
	return parts
}
