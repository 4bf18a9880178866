package markup

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/companion/internal/scene"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// Header is the top line of a frame.
type Header struct {
	title, subtitle, flag string
	tone                  screen.Tone
	back                  screen.Tap
	language              screen.Button
	actions               []action
}

// action is a button of the header.
type action struct {
	screen.Button
	description string
}

// HeaderOf takes the header out of a frame.
func HeaderOf(frame scene.Frame) Header {
	header := Header{
		title: frame.Title, subtitle: frame.Subtitle, flag: frame.Flag, tone: frame.Tone, back: frame.Back,
		language: frame.Language,
	}
	for _, button := range frame.Actions {
		header.actions = append(header.actions, action{button, frame.Describe(button)})
	}
	return header
}

func (w writer) header(header Header) g.Node {
	return g.Group{
		g.If(header.back.IsZero(), h.Span(h.Class("lamp"))),
		symbolLink("back", screen.Button{Label: w.Sprintf("Go back"), Symbol: "back", Tap: header.back}),
		h.Div(h.Class("titles"),
			h.H1(g.Text(header.title)),
			g.If(header.flag != "", g.Group{space, h.B(class("toned", toned(header.tone)), g.Text(header.flag))}),
			g.If(header.subtitle != "", h.P(g.Text(header.subtitle)))),
		symbolLink("language", header.language),
		g.Map(header.actions, headerAction),
	}
}

func headerAction(a action) g.Node {
	return h.Button(h.Class("link action"), control(a.Button), g.If(a.description != "", h.Title(a.description)),
		Symbol(a.Symbol),
		h.Span(class("label", when(a.Symbol != "", "spoken")), g.Text(a.Label)),
		g.If(a.Preview != "", g.Group{space, words(h.Span, "preview", a.Preview)}),
	)
}

func turn(turn trackers.Turn) g.Node {
	var phases g.Group
	for i, name := range turn.Phases {
		phases = append(phases, h.Li(g.If(i+1 == turn.Phase, h.Aria("current", "step")), g.Text(name)))
	}
	return g.Group{
		g.If(phases != nil, h.Ol(h.Class("phases"), phases)),
		each(h.Ul, "players", turn.Players, player),
	}
}

func player(player screen.Player) g.Node {
	return h.Li(class("player", toned(player.Tone), when(player.Active, "active"), when(player.Out, "out")),
		Symbol(player.Symbol), h.B(g.Text(player.Name)), space, spoken(player.State))
}

func search(box scene.Search) g.Node {
	return g.Group{
		Symbol("search"),
		h.Input(
			h.ID("query"), h.Type("search"), textBox(box.Label, box.Query, scene.MaxQuery),
			g.Attr("autocapitalize", "off"), g.Attr("enterkeyhint", "search"),
		),
	}
}

// Tab is a button that is one of a frame's tabs.
type Tab screen.Button

func tab(tab Tab) g.Node {
	return h.Button(tapping(tab.Tap), g.If(tab.Selected, h.Aria("current", "page")), g.Text(tab.Label))
}
