package assets

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEverySymbolIsASquareSVGInTheCurrentColour(t *testing.T) {
	files, err := symbols.ReadDir("symbols")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		source := Symbol(strings.TrimSuffix(file.Name(), ".svg"))
		var svg struct {
			ViewBox string `xml:"viewBox,attr"`
		}
		require.NoError(t, xml.Unmarshal(source, &svg), file.Name())
		assert.Equal(t, "0 0 24 24", svg.ViewBox, file.Name())
		assert.Contains(t, string(source), "currentColor", file.Name())
	}
}

func TestAnUnknownSymbolIsNil(t *testing.T) {
	assert.Nil(t, Symbol("dragon"))
	assert.Nil(t, Symbol("../icon"))
}
