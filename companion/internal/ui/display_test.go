package ui

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWithNoDisplayRunSuggestsServe(t *testing.T) {
	if builtWithWindow && runtime.GOOS != "linux" {
		t.Skip("this system always has a display")
	}
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	assert.ErrorContains(t, Run("test"), "`hotline serve`")
}
