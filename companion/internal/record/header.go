package record

import (
	"encoding/json"
	"errors"
	"fmt"

	"hotline/trackers"
)

// Format is the version of the record that this release writes.
const Format = 1

// ErrNewer marks a record from a later release, which is not a damaged one.
var ErrNewer = errors.New("update Hotline to open it")

// Header is the first line of a record.
type Header struct {
	Format  int                        `json:"format"`
	Game    string                     `json:"game"`
	Seats   []trackers.Seat            `json:"seats"`
	Options map[string]json.RawMessage `json:"options,omitzero"`
	Names   trackers.Names             `json:"names,omitempty"`
	Number  int                        `json:"-"` // of its line in the file
}

func parseHeader(text []byte) (Header, error) {
	fields, err := parseObject(text)
	if err != nil {
		return Header{}, err
	}
	// The version comes first: nothing else about a later format is known.
	var header Header
	if err := take(fields, "format", &header.Format); err != nil {
		return Header{}, err
	}
	switch {
	case header.Format > Format:
		return Header{}, fmt.Errorf("the record is in format %d, and this release reads up to format %d: %w", header.Format, Format, ErrNewer)
	case header.Format < 1:
		return Header{}, errors.New(`a record starts with a header such as {"format":1,"game":"defcon","seats":[…]}`)
	}
	if err := (trackers.Move{Fields: fields}).Decode(&header); err != nil {
		return Header{}, fmt.Errorf("header: %w", err)
	}
	return header, nil
}
