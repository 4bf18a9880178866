package trackers

import (
	"testing"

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
