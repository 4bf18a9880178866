// Package proof holds the tests that take a whole host at its word: that no
// secret gets out, and that no acknowledged move is lost or doubled.
package proof
