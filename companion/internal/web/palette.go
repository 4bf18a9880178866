package web

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotline/assets"
	"hotline/companion/internal/svg"
)

var palette = assets.Palette()

// paletteStyle makes each colour a variable, and a class that sets --tone to it.
func paletteStyle() string {
	var dark, light, classes strings.Builder
	for _, name := range slices.Sorted(maps.Keys(palette)) {
		fmt.Fprintf(&dark, "--%s:%s;", name, svg.Hex(palette[name].Dark))
		fmt.Fprintf(&light, "--%s:%s;", name, svg.Hex(palette[name].Light))
		fmt.Fprintf(&classes, ".tone-%s{--tone:var(--%[1]s)}", name)
	}
	return fmt.Sprintf(":root{%s}@media (prefers-color-scheme:light){:root{%s}}%s\n", &dark, &light, &classes)
}
