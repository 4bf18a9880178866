package screen

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALabelShrinksBeforeItIsShortened(t *testing.T) {
	name := Label{Text: "Bartholomew", Size: 40}

	assert.Equal(t, Label{Text: "Bartholomew", Size: 40, Room: 400}, name.Fit(400, 24))
	assert.Equal(t, Label{Text: "Bartholomew", Size: 32, Room: 200}, name.Fit(200, 24))
	assert.Equal(t, Label{Text: "Bartholomew", Size: 24, Room: 120}, name.Fit(120, 24), "a front end narrows it")
	assert.Equal(t, Label{Text: "Bartholo…", Size: 24, Room: 100, Cut: true}, name.Fit(100, 24))
}

func TestALabelWrapsAtSpacesAndItsLastLineTakesTheRest(t *testing.T) {
	lines := Label{Text: "one two three four", Size: 10, Y: 5}.Wrap(45, 2)

	assert.Equal(
		t, []Label{{Text: "one two", Size: 10, Y: 5, Room: 45}, {Text: "three four", Size: 10, Y: 18, Room: 45}}, lines,
	)
}
