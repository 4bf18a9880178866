package markup

import (
	"fmt"
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hotline/assets"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/show"
	"hotline/companion/internal/scene/svg"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// Symbol is one of the shared symbols, in the colour of the text around it. An unknown name gives nothing.
func Symbol(name string) g.Node { return g.Raw(svg.Inline(name, `class="symbol" aria-hidden="true"`)) }

var palette = assets.Palette()

// paint is a tone as a CSS colour, which follows the theme.
func paint(tone screen.Tone) string {
	if colour, fixed := svg.Fixed(tone); fixed {
		return svg.Hex(colour)
	}
	if _, known := palette[string(tone)]; !known {
		tone = screen.Ink
	}
	return "var(--" + string(tone) + ")"
}

// drawing gives a needle a layer of its own, which a browser can turn without painting anything.
func drawing(picture screen.Picture) g.Node {
	box := g.Attr("viewBox", fmt.Sprint("0 0 ", picture.Width, picture.Height))
	content := func(layer screen.Picture) g.Node { return g.Raw(svg.Picture(layer, paint)) }
	var above g.Node
	if needle := picture.Needle; needle != nil {
		above = g.Group{
			h.SVG(
				h.Class("needle-layer"), box, h.Data("pivot", fmt.Sprint(needle.X, needle.Y)), unspoken,
				content(screen.Picture{Needle: needle}),
			),
			h.SVG(h.Class("label-layer"), box, unspoken, content(screen.Picture{Labels: picture.Labels})),
		}
		picture.Needle, picture.Labels = nil, nil
	}
	described := unspoken
	if picture.Alt != "" {
		described = g.Group{h.Role("img"), h.Aria("label", picture.Alt)}
	}
	return h.Span(h.Class("drawing"), h.SVG(box, described, content(picture)), above)
}

func (w writer) television(tv scene.Television) g.Node {
	return h.Section(
		class("picture", toned(tv.Picture.Tint)),
		h.Aria("label", w.Sprintf("Big screen")),
		drawing(tv.Picture),
		h.Button(
			h.Class("cover"), tapping(tv.Toggle), h.Aria("label", w.Sprintf("Controls")),
			h.Aria("expanded", strconv.FormatBool(tv.Controls)),
		),
	)
}

// Moment is a moment for a screen of an aspect.
type Moment struct {
	screen.Moment
	Aspect float64
}

// moment gives each layer an element of its own, which a browser can move without painting anything.
func moment(moment Moment) g.Node {
	staged := show.Of(moment.Moment, moment.Aspect)
	whole := draw.At(0, 0, staged.Words.Width, staged.Words.Height)
	layer := func(box draw.Area, motion show.Motion, picture screen.Picture) g.Node {
		percent := func(part, of float64) float64 { return math.Round(1e4*part/of) / 100 }
		return h.SVG(
			g.Attr("viewBox", fmt.Sprintf("%.1f %.1f %.1f %.1f", box.X, box.Y, box.Width, box.Height)),
			g.Attr("preserveAspectRatio", "none"),
			JSON("layer", map[string]any{
				"box": []float64{
					percent(box.X, whole.Width), percent(box.Y, whole.Height),
					percent(box.Width, whole.Width), percent(box.Height, whole.Height),
				},
				"from":  []float64{percent(motion.X, box.Width), percent(motion.Y, box.Height), 1 - motion.Shrunk},
				"faded": motion.Faded, "begin": motion.Begin, "end": motion.End,
			}),
			g.Raw(svg.Picture(picture, paint)),
		)
	}
	return h.Span(h.Class("moment"), unspoken,
		g.Map(staged.Layers, func(l show.Layer) g.Node { return layer(l.Box, l.Motion, l.Picture()) }),
		layer(whole, show.Motion{}, staged.Words),
	)
}
