//go:build !unix

package cli

func outliveTerminal() {}
