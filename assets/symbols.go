// Package assets holds the artwork and colours that the app and the page share.
package assets

import "embed"

//go:embed symbols/*.svg
var symbols embed.FS

// Symbol returns a 24 by 24 SVG drawn in currentColor, or nil for an unknown name.
func Symbol(name string) []byte {
	svg, err := symbols.ReadFile("symbols/" + name + ".svg")
	if err != nil {
		return nil
	}
	return svg
}
