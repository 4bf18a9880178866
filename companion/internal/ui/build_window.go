//go:build !ci

package ui

const builtWithWindow = true
