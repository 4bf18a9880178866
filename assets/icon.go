package assets

import _ "embed"

//go:embed icon.png
var icon string

// Icon returns the app's icon, which is icon.svg as a PNG of 512 by 512.
func Icon() []byte { return []byte(icon) }
