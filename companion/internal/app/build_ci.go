//go:build ci

package app

import "hotline/companion/internal/scene/sound"

const builtWithWindow = false

// playSound is nil, since only the window makes sounds.
var playSound func(sound.Sound) (hush func())
