package nuclearwar_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hotline/rules"
	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/nuclearwar/internal/fallout"
)

// printed is the body of the table in an entry of the rules reference.
func printed(t *testing.T, name string) [][]string {
	entry, _ := rules.Lookup("nuclearwar/" + name)
	for _, part := range entry.Body {
		if part.Table != nil {
			return part.Table[1:]
		}
	}
	require.Fail(t, "no table", name)
	return nil
}

func TestTheReferenceHasTheSameFalloutChart(t *testing.T) {
	for i, row := range printed(t, "fallout") {
		outcome, loss := fallout.Chart[i], "Base"+strings.TrimPrefix(fallout.Chart[i].Effect, "±0")
		if outcome.Harmless() {
			loss = "None"
		}
		assert.Equal(t, []string{fmt.Sprintf("%02d-%02d", outcome.First, outcome.Last), outcome.Name, loss}, []string{row[0], row[1], strings.ReplaceAll(row[2], " ", "")})
	}
}

func TestTheReferenceHasTheSameCards(t *testing.T) {
	for i, warhead := range arsenal.Warheads {
		assert.Equal(t, []string{fmt.Sprint(warhead), fmt.Sprint(warhead.BaseLoss(), " million")}, printed(t, "warheads")[i])
	}
	for i, carrier := range arsenal.Carriers {
		assert.Equal(t, fmt.Sprint(carrier.Payload), strings.Fields(printed(t, "carriers")[i][1])[0])
		assert.Equal(t, strings.Replace(carrier.StoppedBy, " or", ",", 1), printed(t, "anti-missiles")[i][1])
	}
	for players, dealt := range arsenal.Deal {
		assert.Contains(t, printed(t, "population"), []string{strconv.Itoa(players), strconv.Itoa(dealt)})
	}
	for name, amounts := range map[string][]int{
		"population": arsenal.PopulationCards, "propaganda-values": arsenal.PropagandaCards, "secret-values": arsenal.SecretCards,
	} {
		entry, _ := rules.Lookup("nuclearwar/" + name)
		assert.Regexp(t, strings.ReplaceAll(strings.Trim(fmt.Sprint(amounts), "[]"), " ", "(, | or )")+" million", entry.Text)
	}
}
