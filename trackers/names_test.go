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
		"Maria de los Ángeles Paz": "Maria Paz", "Jean-Pierre de la Fontaine": "Jean-Pierre Fo.",
		"Mary Ann Elizabeth Smith": "Mary Ann Smith", "Mary Jane Louise Smith": "Mary Smith",
		"Maria Santos": "Maria Santos", "Maria da Silva Santos": "Maria Silva", "Maria de Souza Santos": "Maria Souza",
		"The Purple Team 1":        "The Purple 1",
		"Aaronschlegelsteinhausen": "Aaronschlegel…1", "Aaronschlegelsteinhauser": "Aaronschlegel…2",
	}
	names := Names{}
	for name := range want {
		names[Seat(name)] = name
	}
	for name, short := range want {
		assert.Equal(t, short, names.Short(Seat(name)))
	}
}

func TestNoTwoOfThreeSimilarNamesHaveTheSameShortForm(t *testing.T) {
	names := Names{"a": "Maria da Silva Santos", "b": "Maria Santos", "c": "Maria Antonieta Silva"}
	assert.Len(t, map[string]bool{names.Short("a"): true, names.Short("b"): true, names.Short("c"): true}, 3)
}

func TestASentenceThatEndsInAShortNameHasOneFullStop(t *testing.T) {
	assert.Equal(
		t, "Targets: Alexandria Mo.",
		text.English.Sprintf("Targets: %s.", Names{"a": "Alexandria Montgomery"}.Short("a")),
	)
}
