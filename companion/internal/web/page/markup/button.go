package markup

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/trackers/screen"
)

// tapping is the attribute that the page's script hands back.
func tapping(tap screen.Tap) g.Node {
	if tap.IsZero() {
		return nil
	}
	return JSON("tap", tap)
}

// control is a button's attributes. A disabled button keeps its tap, since a quick player may touch it before the
// screen that enables it has arrived.
func control(button screen.Button) g.Node {
	return g.Group{
		tapping(button.Tap),
		g.If(button.Disabled, disabled),
		g.If(button.Repeatable, repeatable),
		shortcut(button),
		g.If(button.Selected || button.Switch, h.Aria("pressed", strconv.FormatBool(button.Selected))),
	}
}

func shortcut(button screen.Button) g.Node {
	key := button.Key
	if len(key) == 1 && unicode.IsUpper(rune(key[0])) {
		key = "Shift+" + key
	}
	return g.Group{
		g.If(key != "", h.Aria("keyshortcuts", key)),
		g.If(button.KeyCap() != "", h.Data("cap", button.KeyCap())),
	}
}

var (
	disabled   = g.Group{g.Attr("data-disabled"), h.Aria("disabled", "true")}
	repeatable = g.Attr("data-repeatable")
)

func (w writer) buttons(buttons []screen.Button) g.Node {
	return each(h.Div, "buttons", buttons, w.button)
}

func (w writer) button(button screen.Button) g.Node {
	return h.Button(
		class(
			"button", fit(button.Label), when(button.Primary, "primary"), when(button.Switch, "switch"),
			toned(button.Tone),
		),
		control(button),
		w.buttonFace(button),
	)
}

func (w writer) buttonFace(button screen.Button) g.Node {
	return g.Group{
		Symbol(button.Symbol),
		words(h.Span, "label", button.Label),
		anyWords(h.Span, "preview", button.Preview),
		g.Iff(button.Warning != "", func() g.Node { return caution(spoken(w.spokenWarning(button))) }),
	}
}

func caution(content g.Node) g.Node { return h.Span(h.Class("caution"), Symbol("warning"), content) }

func (w writer) spokenWarning(button screen.Button) string {
	return w.Sprintf("Warning: %s", button.Warning)
}

// symbolLink is a button that shows only a symbol.
func symbolLink(name string, button screen.Button) g.Node {
	if button.Tap.IsZero() {
		return nil
	}
	return h.Button(class("link", name), tapping(button.Tap), h.Aria("label", button.Label), Symbol(button.Symbol))
}

// why opens a rule, if there is one.
func (w writer) why(rule string) g.Node {
	return symbolLink("why", screen.Button{
		Label: w.Sprintf("Read the rule"), Symbol: "info", Tap: screen.Explain(rule),
	})
}

// fit returns the class for a label that needs other type: a key of a keypad, a word too long for a quarter of a
// phone's width, or one that is longer than any of ours and so may be split.
func fit(label string) string {
	const key, long, endless = 3, 11, 20
	longest := 0
	for word := range strings.FieldsSeq(label) {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	switch {
	case utf8.RuneCountInString(label) <= key && strings.ContainsAny(label, "0123456789"):
		return "key"
	case longest > endless:
		return "long endless"
	case longest > long:
		return "long"
	}
	return ""
}
