// Command lab makes Deterrence's fitted figures, and measures them.
//
//	lab train -o FILE                      the playouts' policy
//	lab fit -o FILE                        the enemy's styles of play
//	lab calibrate [-games N] [ENEMY…]      how often the chances come true
//	lab tournament [-games N] [A:B…]       how often A beats B
//
// Every run is seeded, so it gives the same result again.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}

var errUsage = errors.New("usage: lab train|fit -o FILE, or lab calibrate|tournament [-games N] [NAME…]")

func run(args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	output := flags.String("o", "", "the Go `file` to write")
	games := flags.Int("games", 200, "the `number` of games for each line of the report")
	_ = flags.Parse(args[1:]) // It exits on an error.
	switch {
	case args[0] == "train" && *output != "":
		return writeSource(*output, "playout", "train", "trained", train())
	case args[0] == "fit" && *output != "":
		styles, err := fit()
		if err != nil {
			return err
		}
		return writeSource(*output, "motive", "fit", "Fitted", styles)
	case args[0] == "calibrate":
		return calibrate(os.Stdout, *games, flags.Args())
	case args[0] == "tournament":
		return tournament(os.Stdout, *games, flags.Args())
	}
	return errUsage
}
