package markup

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hotline/trackers/screen"
)

func TestAMeterFillsItsStepsAndGroupsThem(t *testing.T) {
	assert.Equal(
		t, `<i class="on"></i><i class="on"></i><b></b><i class="on"></i><i></i>`,
		String(steps(screen.Meter{Value: 3, Max: 4, Group: 2})),
	)
}

func TestAnEmptyListIsNotDrawn(t *testing.T) {
	assert.Empty(t, Part(nil, screen.List{}))
}
