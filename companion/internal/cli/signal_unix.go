//go:build unix

package cli

import (
	"os/signal"
	"syscall"
)

// outliveTerminal keeps the table up when it is run in the background, or when
// whatever read its output has gone.
func outliveTerminal() { signal.Ignore(syscall.SIGTTIN, syscall.SIGPIPE) }
