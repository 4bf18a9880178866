package trackers

import (
	"testing"

	"hotline/trackers/text"

	"github.com/stretchr/testify/assert"
)

func TestEachPlayerHasOneShortFormThatIsTheirsAlone(t *testing.T) {
	want := map[string]string{
		"Bo": "Bo", "Player 1": "Player 1", "Bartholomew": "Bartholomew", "Alexandria Montgomery": "Alexandria Mo.",
		"Maximilian Featherstone": "Maximilian Feat.", "Maximilian Fearnley": "Maximilian Fear.",
		"Maria de los Ángeles Paz": "Maria Paz",
		"Wolfeschlegelsteinhausen": "Wolfeschlegel…8", "Wolfeschlegelsteinhauser": "Wolfeschlegel…9",
	}
	names := Names{}
	for name := range want {
		names[Seat(name)] = name
	}
	for name, short := range want {
		assert.Equal(t, short, names.Short(Seat(name)))
	}
}

func TestASentenceThatEndsInAShortNameHasOneFullStop(t *testing.T) {
	assert.Equal(
		t,
		"Targets: Alexandria Mo.",
		text.English.Sprintf("Targets: %s.", Names{"a": "Alexandria Montgomery"}.Short("a")),
	)
}
