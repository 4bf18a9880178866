// Package markup writes the parts of a frame as HTML. Every text and attribute
// is escaped. Only the symbols and the output of package svg are written raw.
package markup

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/companion/internal/scene"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// writer draws the parts of a frame. Its printer is for the few words that it adds itself.
type writer struct{ *text.Printer }

// Part returns the HTML of a block, or of another part of a frame.
func Part(p *text.Printer, part any) string {
	return String(writer{p}.part(part))
}

// String returns the HTML of a node, which may be nil.
func String(node g.Node) string { return g.Group{node}.String() }

func (w writer) part(part any) g.Node {
	switch part := part.(type) {
	case screen.Block:
		return w.block(part)
	case Header:
		return w.header(part)
	case trackers.Turn:
		return turn(part)
	case scene.Search:
		return search(part)
	case screen.Pad:
		return w.pad(part)
	case Tab:
		return tab(part)
	case scene.Television:
		return w.television(part)
	case Moment:
		return moment(part)
	}
	panic(fmt.Sprintf("markup: %T is no part of a frame", part))
}

// JSON is a data attribute that holds a value for the page's script.
func JSON(name string, value any) g.Node {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // Taps, drafts and states are plain data.
	}
	return h.Data(name, string(encoded))
}

// class joins the names that are not empty. The page's script takes the first as the element's kind.
func class(first string, more ...string) g.Node {
	for _, name := range more {
		if name != "" {
			first += " " + name
		}
	}
	return h.Class(first)
}

func when(condition bool, name string) string {
	if condition {
		return name
	}
	return ""
}

// toned is the class that sets an element's tone.
func toned(tone screen.Tone) string { return when(tone != "", "tone-"+string(tone)) }

// counted is the class by which the style knows how many things an element holds.
func counted(n int) string { return "of-" + strconv.Itoa(n) }

// key names an element by its words, so that it survives an update that moves it.
func key(words ...string) g.Node {
	sum := fnv.New32a()
	sum.Write([]byte(strings.Join(words, "\n")))
	return h.Data("key", strconv.FormatUint(uint64(sum.Sum32()), 36))
}

// element makes an HTML element, as h.Span does.
type element = func(...g.Node) g.Node

// words is an element with a class and a text.
func words(tag element, name, content string) g.Node { return tag(h.Class(name), g.Text(content)) }

// anyWords is words, or nothing for an empty text.
func anyWords(tag element, name, content string) g.Node {
	if content == "" {
		return nil
	}
	return words(tag, name, content)
}

// each draws the items inside one element. It returns nil if there are none.
func each[T any](tag element, name string, items []T, draw func(T) g.Node) g.Node {
	if len(items) == 0 {
		return nil
	}
	return tag(g.If(name != "", h.Class(name)), g.Map(items, draw))
}

// spoken is a text for a screen reader alone.
func spoken(content string) g.Node { return words(h.Span, "spoken", content) }

var (
	space    = g.Text(" ")
	unspoken = h.Aria("hidden", "true")
)
