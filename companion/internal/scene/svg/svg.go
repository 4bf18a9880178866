// Package svg writes pictures, symbols and colours as SVG, for the app and the page alike.
package svg

import (
	"encoding/hex"
	"fmt"
	"html"
	"image/color"
	"strings"

	"hotline/assets"
	"hotline/trackers/screen"
)

// Hex returns a colour as SVG and CSS write it.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Fixed reads a tone that is a fixed colour. It reports false for any other.
func Fixed(tone screen.Tone) (color.NRGBA, bool) {
	digits, fixed := strings.CutPrefix(string(tone), "#")
	rgb, err := hex.DecodeString(digits)
	if !fixed || err != nil || len(rgb) != 3 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, true
}

// Symbol returns one of the shared symbols in a colour, or "" for an unknown name.
func Symbol(name string, c color.NRGBA) string {
	return strings.ReplaceAll(string(assets.Symbol(name)), "currentColor", Hex(c))
}

// Inline returns one of the shared symbols as an element of a page, with some
// attributes, or "" for an unknown name. It is drawn in currentColor.
func Inline(name, attributes string) string {
	if name == "" {
		return ""
	}
	return strings.Replace(
		strings.TrimSpace(string(assets.Symbol(name))), `xmlns="http://www.w3.org/2000/svg"`, attributes, 1,
	)
}

// Paths returns a path element for each shape. paint gives a tone's colour.
func Paths(shapes []screen.Shape, paint func(screen.Tone) string) string {
	var out strings.Builder
	for _, shape := range shapes {
		fill := "none"
		if shape.Fill != "" {
			fill = paint(shape.Fill)
		}
		fmt.Fprintf(&out, `<path d="%s" fill="%s"`, html.EscapeString(shape.Path), fill)
		if shape.Opacity != 0 {
			fmt.Fprintf(&out, ` fill-opacity="%g"`, shape.Opacity)
		}
		if shape.Stroke != "" {
			fmt.Fprintf(
				&out, ` stroke="%s" stroke-width="%g" stroke-linejoin="round"`, paint(shape.Stroke), shape.Width,
			)
		}
		if shape.Dashed {
			dash := max(1, shape.Width/2)
			fmt.Fprintf(&out, ` stroke-dasharray="%g,%g"`, 5*dash, 4*dash)
		}
		if shape.Result {
			out.WriteString(` class="result"`)
		}
		out.WriteString("/>")
	}
	return out.String()
}
