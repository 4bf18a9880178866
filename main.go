// Hotline keeps the books for three boxed Cold War games: Deterrence, Defcon and Nuclear War.
package main

import (
	"os"

	"hotline/companion"
)

func main() {
	os.Exit(companion.Run(os.Args[1:]))
}
