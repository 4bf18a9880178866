package page

import (
	"io"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/companion/internal/web/page/markup"
)

// WritePage writes the whole page, already showing a view.
func WritePage(w io.Writer, view Rendering) error {
	return document(view.printer, h.Class(view.Layout),
		h.Head(head(), h.TitleEl(g.Text(view.Title))),
		h.Body(body(view), h.Script(h.Type("module"), g.Raw(script()))),
	).Render(w)
}

// body is the elements that the script works on.
func body(view Rendering) g.Node {
	w := wordsIn(view.printer)
	// A page plays nothing that happened before it was loaded, so it is spared the art.
	view.Cues = slices.Clone(view.Cues)
	for i, c := range view.Cues {
		view.Cues[i] = cue{Key: c.Key, Kind: c.Kind}
	}
	region := func(id string) g.Node { return g.Group{h.ID(id), g.Raw(view.Regions[id])} }
	scrolling := g.Group{h.Class("blocks"), h.TabIndex("0")}
	return g.Group{
		h.P(h.ID("too-old"), h.Class("message"), g.Text(w.tooOld)),
		h.Div(region("television")),
		h.Div(h.ID("page"), markup.JSON("state", view.State), markup.JSON("settings", settingsIn(view.printer)),
			g.If(view.FirstDraft != nil, markup.JSON("draft", view.FirstDraft)),
			h.Header(region("header")),
			h.Div(region("turn"), h.Role("region"), h.Aria("label", w.turn)),
			h.Div(region("search"), h.Role("search")),
			h.Main(region("blocks"), scrolling),
			h.Aside(region("aside"), scrolling, h.Aria("label", w.aside)),
			messages(w),
			copyOffer(w),
			h.Section(region("pad"), h.Aria("label", w.pad)),
			h.Nav(region("tabs"), h.Aria("label", w.tabs)),
		),
		confirmation(w),
	}
}

func messages(w words) g.Node {
	return h.Section(h.ID("messages"), h.Aria("label", w.messages),
		h.NoScript(h.P(h.Class("message"), g.Text(w.needsScript))),
		h.P(h.ID("news"), h.Class("spoken"), h.Role("status")),
		h.Div(h.ID("recorded"), h.Role("status")),
		h.Div(h.ID("notice"), h.Role("alert")),
		h.Div(h.ID("outage"), h.Role("alert")),
		h.Button(h.ID("skip"), h.Span(g.Text(w.skip)), h.Span(h.ID("moment"))),
	)
}

func copyOffer(w words) g.Node {
	return h.Section(
		h.ID("copy"),
		h.Aria("label", w.saveCopy),
		h.Aria("live", "polite"),
		g.Attr("hidden"),
		h.P(g.Text(w.keepOpen)),
		h.Div(
			h.Class("offer"), h.P(g.Text(w.copyHelp)),
			h.Button(h.ID("save-copy"), h.Class("button primary"), g.Text(w.saveCopy)),
		),
	)
}

func confirmation(w words) g.Node {
	return h.Dialog(h.ID("confirmation"), h.Aria("labelledby", "question"),
		h.Form(h.Method("dialog"),
			h.P(h.ID("question")),
			h.Div(h.Class("choices"),
				h.Button(h.Class("button"), h.Value("no"), g.Text(w.no)),
				h.Button(h.Class("button primary"), h.Value("yes"), g.Text(w.yes)))),
	)
}
