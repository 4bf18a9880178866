package look

import (
	"fmt"
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"hotline/companion/internal/scene/svg"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
)

// Symbol returns the SVG of one of the shared symbols, or "" for an unknown name.
func Symbol(name string, tone screen.Tone) string {
	return svg.Symbol(name, Colour(tone))
}

// Shapes returns the SVG of the part of some shapes that is in an area.
func Shapes(area draw.Area, shapes []screen.Shape) string {
	return excerpt(area, svg.Paths(shapes, Hex))
}

// Needle returns the SVG of a needle's Sweep, with the needle turned to an angle.
func Needle(needle screen.Needle, degrees float64) string {
	return excerpt(
		Sweep(needle),
		fmt.Sprintf(
			`<g transform="rotate(%g,%g,%g)">%s</g>`, degrees, needle.X, needle.Y, svg.Paths(needle.Shapes, Hex),
		),
	)
}

func excerpt(area draw.Area, body string) string {
	return document(
		area.Width, area.Height, fmt.Sprintf(`<g transform="translate(%g,%g)">%s</g>`, -area.X, -area.Y, body),
	)
}

// DashedOutline returns the SVG of an empty space, which Fyne's rectangle cannot draw.
func DashedOutline(width, height, radius float32) string {
	const rect = `<rect x="0.5" y="0.5" width="%g" height="%g" rx="%g" ry="%[3]g" fill="none" stroke="%s" stroke-width="1" stroke-dasharray="3,3"/>`
	return document(float64(width), float64(height), fmt.Sprintf(rect, width-1, height-1, radius, Hex(screen.Line)))
}

func document(width, height float64, body string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g">%s</svg>`, width, height, body)
}

// Rasterise draws an SVG at a size in pixels. Fyne's own SVG image keeps strokes
// and dashes at their size in the file, which is a hairline on a phone.
func Rasterise(source string, width, height int, opacity float32) image.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	icon, err := oksvg.ReadIconStream(strings.NewReader(source))
	if err != nil {
		fyne.LogError("Cannot draw a picture", err)
		return pixels
	}
	if icon.ViewBox.W <= 0 || icon.ViewBox.H <= 0 {
		return pixels
	}
	scale := float64(width) / icon.ViewBox.W
	for i := range icon.SVGPaths {
		path := &icon.SVGPaths[i]
		path.LineWidth *= scale
		dashes := make([]float64, len(path.Dash)) // a group's paths share one slice
		for j, dash := range path.Dash {
			dashes[j] = dash * scale
		}
		path.Dash = dashes
	}
	icon.SetTarget(0, 0, float64(width), float64(height))
	scanner := rasterx.NewScannerGV(width, height, pixels, pixels.Bounds())
	icon.Draw(rasterx.NewDasher(width, height, scanner), float64(opacity))
	return pixels
}

// Sweep returns the square within which a needle turns.
func Sweep(needle screen.Needle) draw.Area {
	area := draw.Bounds(needle.Shapes)
	radius := math.Hypot(
		max(needle.X-area.X, area.X+area.Width-needle.X), max(needle.Y-area.Y, area.Y+area.Height-needle.Y),
	)
	return draw.At(needle.X-radius, needle.Y-radius, 2*radius, 2*radius)
}
