package award

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"hotline/trackers"
)

func TestAnAwardNeedsAFigureWorthHavingAndOneWinner(t *testing.T) {
	contest := func(title string, ana, bo int) Contest {
		return Contest{
			Title:  title,
			Least:  3,
			Figure: Of(map[trackers.Seat]int{"ana": ana, "bo": bo}),
			Reason: strconv.Itoa,
		}
	}
	awards := Give(
		[]trackers.Seat{"ana", "bo"}, contest("too little", 2, 0), contest("tied", 5, 5), contest("first", 3, 1),
		contest("second", 3, 4), contest("third", 9, 0), contest("one too many", 9, 0),
	)
	assert.Equal(t, []trackers.Award{
		{Seat: "ana", Title: "first", Reason: "3"}, {Seat: "bo", Title: "second", Reason: "4"},
		{Seat: "ana", Title: "third", Reason: "9"},
	}, awards)
}
