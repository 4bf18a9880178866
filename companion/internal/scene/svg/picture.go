package svg

import (
	"cmp"
	"fmt"
	"html"
	"strings"

	"hotline/trackers/screen"
)

// Picture returns the elements of a whole picture, text included. Its classes
// and data attributes tell the page's script what can move.
func Picture(p screen.Picture, paint func(screen.Tone) string) string {
	var out strings.Builder
	out.WriteString(Paths(p.Shapes, paint))
	for _, f := range p.Flights {
		fmt.Fprintf(
			&out,
			`<g class="flight" data-key="%s" data-curve="%.1f %.1f %.1f %.1f %.1f %.1f">%s<circle r="%g" fill="%s" opacity="0"/></g>`,
			html.EscapeString(f.Key),
			f.From.X,
			f.From.Y,
			f.Via.X,
			f.Via.Y,
			f.To.X,
			f.To.Y,
			Paths([]screen.Shape{Trail(f)}, paint),
			ShotRadius(f),
			paint(f.Tone),
		)
	}
	for _, inset := range p.Insets {
		fmt.Fprintf(
			&out,
			`<g class="%s" data-key="%s" transform="translate(%.1f %.1f) scale(%g)">%s</g>`,
			strings.TrimSpace("inset "+string(inset.When)),
			html.EscapeString(inset.Key),
			inset.X,
			inset.Y,
			cmp.Or(inset.Scale, 1),
			Picture(inset.Picture, paint),
		)
	}
	for _, icon := range p.Icons {
		place := fmt.Sprintf(
			`class="icon%s" x="%.1f" y="%.1f" width="%g" height="%[4]g"`, resultClass(icon.Result), icon.X-icon.Size/2,
			icon.Y-icon.Size/2, icon.Size,
		)
		out.WriteString(strings.ReplaceAll(Inline(icon.Symbol, place), "currentColor", paint(icon.Tone)))
	}
	if n := p.Needle; n != nil {
		fmt.Fprintf(
			&out, `<g class="needle" transform="rotate(%g %g %g)">%s</g>`, n.Degrees, n.X, n.Y, Paths(n.Shapes, paint),
		)
	}
	for _, l := range p.Labels {
		out.WriteString(label(l, paint))
	}
	return out.String()
}

// Trail is the line that a flight leaves.
func Trail(f screen.Flight) screen.Shape {
	path := fmt.Sprintf("M%.1f %.1fQ%.1f %.1f %.1f %.1f", f.From.X, f.From.Y, f.Via.X, f.Via.Y, f.To.X, f.To.Y)
	return screen.Shape{Path: path, Stroke: cmp.Or(f.Tone, screen.Ink), Width: cmp.Or(f.Width, 2), Dashed: true}
}

// ShotRadius is the size of the dot that flies along a flight.
func ShotRadius(f screen.Flight) float64 { return 2.5 * cmp.Or(f.Width, 2) }

var anchors = map[screen.Align]string{screen.Start: "start", screen.Middle: "middle", screen.End: "end"}

func label(l screen.Label, paint func(screen.Tone) string) string {
	var more strings.Builder
	if l.Bold {
		more.WriteString(` font-weight="650"`)
	}
	// Measuring text is slow, so the page measures only a label that might not fit. No common typeface is a
	// third wider than Hotline's.
	if l.Room > 0 && l.Width()*4/3 > l.Room {
		fmt.Fprintf(&more, ` data-room="%.0f"`, l.Room)
	}
	if l.Cut {
		more.WriteString(` data-cut=""`)
	}
	if l.CountsUp {
		more.WriteString(` data-counts=""`)
	}
	return fmt.Sprintf(
		`<text class="text%s" x="%.1f" y="%.1f" dy=".35em" font-size="%g" fill="%s" text-anchor="%s"%s>%s</text>`,
		resultClass(l.Result), l.X, l.Y, l.Size, paint(l.Tone), anchors[l.Align], &more, html.EscapeString(l.Text),
	)
}

func resultClass(result bool) string {
	if result {
		return " result"
	}
	return ""
}
