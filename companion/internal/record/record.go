// Package record reads and writes games as JSON Lines: a header, then a move a line.
package record

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"
)

// Record is a whole game.
type Record struct {
	Header Header
	Lines  []Line
}

// LineError names the line of a file that is at fault.
type LineError struct {
	Number int
	Err    error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Number, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Read parses a file, as this program wrote it or as an editor saved it again.
func Read(file []byte) (Record, error) {
	var record Record
	number := 0
	for text := range bytes.Lines(Text(file)) {
		number++
		if text = bytes.TrimSpace(text); len(text) == 0 {
			continue
		}
		if err := record.add(text, number); err != nil {
			return Record{}, &LineError{number, err}
		}
	}
	if record.Header.Number == 0 {
		return Record{}, errors.New("the file is empty: a record starts with a header line")
	}
	return record, nil
}

func (r *Record) add(text []byte, number int) error {
	if !utf8.Valid(text) {
		return errors.New("the text is not UTF-8 or UTF-16: save the file as UTF-8")
	}
	if r.Header.Number == 0 {
		header, err := parseHeader(text)
		header.Number = number
		r.Header = header
		return err
	}
	line, err := ParseLine(text)
	line.Number = number
	r.Lines = append(r.Lines, line)
	return err
}

// Bytes is the record as a file.
func (r Record) Bytes() []byte {
	file := encode(r.Header)
	for _, line := range r.Lines {
		file = append(file, line.Bytes()...)
	}
	return file
}
