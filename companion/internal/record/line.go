package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"

	"hotline/trackers"
)

// Line is a move with the table's own fields around it.
type Line struct {
	trackers.Move
	ID string
	// Via is the seat that entered a move for another side.
	Via trackers.Seat
	// Host marks a move entered on the host's device by no seat.
	Host bool
	// Before is the entry in front of which a forgotten move belongs.
	Before string
	// Rolled marks dice that the host rolled.
	Rolled bool
	Stamp  Stamp
	Number int // of its line in the file
}

// Stamp is what a pad says about a move that it sends. It is not recorded.
type Stamp struct {
	Game string `json:"game,omitempty"`
	// Seen is the last public move that the pad had seen.
	Seen string `json:"seen,omitempty"`
	// Sure answers the table's question about a doubled or stale move.
	Sure bool `json:"sure,omitempty"`
	// Retried marks a move sent again after a dropped connection.
	Retried bool `json:"retried,omitempty"`
}

// Author is the seat that entered the move, or Nobody.
func (l Line) Author() trackers.Seat {
	if l.Host {
		return trackers.Nobody
	}
	return cmp.Or(l.Via, l.By)
}

// ParseLine reads one move, with its keys and words in lower case.
func ParseLine(text []byte) (Line, error) {
	fields, err := parseObject(text)
	if err != nil {
		return Line{}, err
	}
	var l Line
	err = cmp.Or(
		take(fields, "id", &l.ID), take(fields, "by", &l.By), take(fields, "do", &l.Do),
		take(fields, "via", &l.Via), take(fields, "host", &l.Host),
		take(fields, "before", &l.Before), take(fields, "rolled", &l.Rolled),
		take(fields, "game", &l.Stamp.Game), take(fields, "seen", &l.Stamp.Seen),
		take(fields, "sure", &l.Stamp.Sure), take(fields, "retried", &l.Stamp.Retried),
	)
	if err == nil && l.Do == "" {
		err = errors.New(`a move needs a "do"`)
	}
	l.Fields = fields
	return l, err
}

// Bytes is the line as it is recorded, with its newline and without its stamp.
func (l Line) Bytes() []byte {
	return l.encode(Stamp{})
}

// Stamped is the line as a pad sends it.
func (l Line) Stamped() json.RawMessage {
	return bytes.TrimSpace(l.encode(l.Stamp))
}

func (l Line) encode(stamp Stamp) []byte {
	head := encode(struct {
		ID string        `json:"id,omitempty"`
		By trackers.Seat `json:"by,omitempty"`
		Do string        `json:"do"`
	}{l.ID, l.By, l.Do})
	tail := encode(struct {
		Via    trackers.Seat `json:"via,omitempty"`
		Host   bool          `json:"host,omitempty"`
		Before string        `json:"before,omitempty"`
		Rolled bool          `json:"rolled,omitempty"`
		Stamp
	}{l.Via, l.Host, l.Before, l.Rolled, stamp})
	return join(head, encode(l.Fields), tail)
}
