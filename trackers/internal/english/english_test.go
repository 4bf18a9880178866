package english_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hotline/trackers/internal/english"
)

func TestAListHasCommasUpToItsLastItem(t *testing.T) {
	assert.Empty(t, english.And([]int{}))
	assert.Equal(t, "1", english.And([]int{1}))
	assert.Equal(t, "1 or 2", english.Or([]int{1, 2}))
	assert.Equal(t, "1, 2 and 3", english.And([]int{1, 2, 3}))
}

func TestANounAgreesWithItsNumber(t *testing.T) {
	assert.Equal(t, "0 pieces", english.Count(0, "piece"))
	assert.Equal(t, "1 treaty", english.Count(1, "treaty"))
	assert.Equal(t, "2 treaties", english.Count(2, "treaty"))
}

func TestANameIsCutByLettersAndOnlyWhenItIsTooLong(t *testing.T) {
	assert.Equal(t, "Joséphine", english.Shortened("Joséphine", 9))
	assert.Equal(t, "José…", english.Shortened("José Maria", 6))
}
