package trackers_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
)

type raid struct {
	Target trackers.Seat  `json:"target"`
	Troops int            `json:"troops"`
	Won    bool           `json:"won"`
	Items  []string       `json:"items"`
	Pieces map[string]int `json:"pieces"`
}

func TestAMoveDecodesToTheFieldsThatMadeIt(t *testing.T) {
	want, got := raid{Target: "bo", Troops: 3, Items: []string{"fort"}}, raid{}
	require.NoError(t, trackers.NewMove("ana", "raid", want).Decode(&got))
	assert.Equal(t, want, got)
	assert.NoError(t, trackers.NewMove("ana", "raid", nil).Decode(&got))
}

func TestABadFieldIsNamedInAPlayersWords(t *testing.T) {
	for fields, want := range map[string]string{
		`{"troops":"many"}`: `"troops" must be a whole number, not string`,
		`{"won":1}`:         `"won" must be true or false, not number`,
		`{"target":1}`:      `"target" must be a word in quotes, not number`,
		`{"items":"fort"}`:  `"items" must be a list, not string`,
		`{"pieces":[]}`:     `"pieces" must be an object, not array`,
		`{"colour":"red"}`:  `unknown field "colour"`,
	} {
		assert.EqualError(t, trackers.NewMove("ana", "raid", json.RawMessage(fields)).Decode(&raid{}), want)
	}
}

func TestFieldsThatAreNotAnObjectAreAProgrammingError(t *testing.T) {
	assert.Panics(t, func() { trackers.NewMove("ana", "raid", 3) })
}

func TestTheTablesMovesHaveTheRecordsFields(t *testing.T) {
	amend := trackers.Amend("m1", map[string]any{"won": true})
	assert.Equal(t, "amend", amend.Do)
	assert.JSONEq(t, `"m1"`, string(amend.Fields["move"]))
	assert.JSONEq(t, `{"won":true}`, string(amend.Fields["with"]))

	options := trackers.SetOptions(map[string]any{"booster": "harmless"})
	assert.Equal(t, "options", options.Do)
	assert.JSONEq(t, `{"booster":"harmless"}`, string(options.Fields["set"]))
}
