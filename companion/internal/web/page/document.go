package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"image/color"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/assets"
	"hotline/companion/internal/scene/svg"
	"hotline/companion/internal/web/page/markup"
	"hotline/trackers/text"
)

// A document carries its style, script and icon inline, so that a visit is one request.
var (
	style  = sync.OnceValue(func() string { return paletteStyle() + Joined(files, "style/*.css") })
	script = sync.OnceValue(func() string { return Joined(files, "script/*.js") + "start();\n" })
)

// Policy is the Content-Security-Policy that allows the page's own style and
// script, requests to its host, and nothing else.
func Policy() string {
	return fmt.Sprintf("default-src 'none'; script-src %s; style-src %s; img-src data:; connect-src 'self'; "+
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'", digest(script()), digest(style()))
}

func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func document(p *text.Printer, content ...g.Node) g.Node {
	return h.Doctype(h.HTML(h.Lang(p.Language().String()), g.Group(content)))
}

// head is what every document has in its head element.
func head() g.Node {
	icon := svg.Symbol("phone", palette["action"].Dark)
	return g.Group{
		h.Meta(h.Charset("utf-8")),
		meta("viewport", "width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"),
		meta("color-scheme", "dark light"),
		meta("format-detection", "telephone=no"),
		meta("theme-color", svg.Hex(palette["ground"].Light), g.Attr("media", "(prefers-color-scheme: light)")),
		meta("theme-color", svg.Hex(palette["ground"].Dark)),
		h.Link(h.Rel("icon"), h.Href("data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(icon)))),
		h.StyleEl(g.Raw(style())),
	}
}

func meta(name, content string, more ...g.Node) g.Node {
	return h.Meta(h.Name(name), g.Group(more), h.Content(content))
}

//go:embed style/*.css script/*.js
var files embed.FS

// Joined is the embedded files that match a pattern, in order of name. Comments that have lines of their own are
// left out, which saves a guest a fifth of the download.
func Joined(files embed.FS, pattern string) string {
	names, _ := fs.Glob(files, pattern) // The patterns are constants.
	var out strings.Builder
	for _, name := range names {
		content, _ := files.ReadFile(name)
		out.Write(content)
	}
	// Browsers hash inline text after turning CRLF, as in a Windows checkout, into LF.
	return comments.ReplaceAllString(strings.ReplaceAll(out.String(), "\r\n", "\n"), "")
}

var comments = regexp.MustCompile(`(?m)^ *(//.*|/\*([^*]|\*+[^*/])*\*+/)\n`)

var palette = assets.Palette()

// paletteStyle makes each colour a variable, and a class that sets --tone to it. The class
// also sets --rgb, for a tint in a browser that has no color-mix().
func paletteStyle() string {
	var dark, light, classes strings.Builder
	for _, name := range slices.Sorted(maps.Keys(palette)) {
		define(&dark, name, palette[name].Dark)
		define(&light, name, palette[name].Light)
		fmt.Fprintf(&classes, ".tone-%s{--tone:var(--%[1]s);--rgb:var(--%[1]s-rgb)}", name)
	}
	return fmt.Sprintf(
		":root{--rgb:var(--ground-rgb);%s}@media (prefers-color-scheme:light){:root{%s}}%s\n", &dark, &light, &classes,
	)
}

func define(style *strings.Builder, name string, shade color.NRGBA) {
	fmt.Fprintf(style, "--%s:%s;--%[1]s-rgb:%[3]d %[4]d %[5]d;", name, svg.Hex(shade), shade.R, shade.G, shade.B)
}

// Parts is the page in pieces, for a site that has no host.
type Parts struct {
	// Head is HTML for the head element, and has the style.
	Head string
	// Script lacks the class Connection, and does not call start.
	Script string
}

// Shared returns the pieces that are the same for every view and language.
func Shared() Parts {
	return Parts{
		markup.String(head()),
		strings.Replace(Joined(files, "script/*.js"), Joined(files, "script/connection.js"), "", 1),
	}
}

// Body returns the HTML of the elements that the script works on, already showing a view.
func Body(view Rendering) string { return markup.String(body(view)) }
