package trackers_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/trackers"
)

func TestASeatWithNoNameGoesByItsID(t *testing.T) {
	names := trackers.Names{"ana": "Ana"}
	assert.Equal(t, "Ana", names.Of("ana"))
	assert.Equal(t, "bo", names.Of("bo"))
}

func TestOptionsKeepTheirDefaultsAndUnknownOnesAreRefused(t *testing.T) {
	options := struct{ Booster string }{"hurts"}
	require.NoError(t, trackers.Setup{}.DecodeOptions(&options))
	assert.Equal(t, "hurts", options.Booster)

	setup := trackers.Setup{Options: map[string]json.RawMessage{"rain": json.RawMessage("true")}}
	assert.EqualError(t, setup.DecodeOptions(&options), `options: unknown field "rain"`)
}
