// Package pace lets a browser's taps through during long work in the background.
// WebAssembly has one thread, and nothing there interrupts a goroutine.
package pace

import (
	"runtime"
	"time"
)

// stretch is how long the work goes on between two pauses.
const stretch = 10 * time.Millisecond

// resumed is when the last pause ended. Only that one thread uses it.
var resumed time.Time

// Yield pauses in a browser, if the work has gone on for long enough. Elsewhere it does nothing.
func Yield() {
	if runtime.GOOS == "js" && time.Since(resumed) > stretch {
		time.Sleep(time.Millisecond)
		resumed = time.Now()
	}
}
