package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotline/trackers"
)

// Fields that keep their letter case: ids, and players' own text.
var (
	idFields   = []string{"id", "move", "before", "seen"}
	textFields = []string{"seats", "name", "names"}
)

// parseObject splits a JSON object into its fields, in lower case, less the null ones.
func parseObject(text []byte) (map[string]json.RawMessage, error) {
	if err := json.Unmarshal(text, new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("not valid JSON: %w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var object map[string]any
	if err := decoder.Decode(&object); err != nil || object == nil {
		return nil, errors.New("not a JSON object, such as {\"do\":…}")
	}
	if err := lowerObject(object); err != nil {
		return nil, err
	}
	fields := map[string]json.RawMessage{}
	for key, value := range object {
		if value != nil {
			fields[key] = bytes.TrimSpace(encode(value))
		}
	}
	return fields, nil
}

func lowerObject(object map[string]any) error {
	for _, written := range slices.Sorted(maps.Keys(object)) {
		key, value := strings.ToLower(written), object[written]
		delete(object, written)
		if _, twice := object[key]; twice {
			return fmt.Errorf("%q is given twice", key)
		}
		var err error
		if object[key], err = lowerField(key, value); err != nil {
			return err
		}
	}
	return nil
}

func lowerField(key string, value any) (any, error) {
	isID := slices.Contains(idFields, key)
	if number, ok := value.(json.Number); ok && isID {
		return number.String(), nil
	}
	if isID || slices.Contains(textFields, key) {
		return value, nil
	}
	return lower(value)
}

func lower(value any) (any, error) {
	switch value := value.(type) {
	case string:
		return strings.ToLower(strings.TrimSpace(value)), nil
	case json.Number: // some tools write every number with a point
		if whole, fraction, _ := strings.Cut(string(value), "."); strings.Trim(fraction, "0") == "" {
			return json.Number(whole), nil
		}
	case map[string]any:
		return value, lowerObject(value)
	case []any:
		for i := range value {
			var err error
			if value[i], err = lower(value[i]); err != nil {
				return nil, err
			}
		}
	}
	return value, nil
}

// take moves a field, if it is there, into a variable.
func take[T any](fields map[string]json.RawMessage, key string, into *T) error {
	value, present := fields[key]
	if !present {
		return nil
	}
	delete(fields, key)
	var field struct{ Value T }
	if err := (trackers.Move{Fields: map[string]json.RawMessage{"Value": value}}).Decode(&field); err != nil {
		return errors.New(strings.Replace(err.Error(), "Value", key, 1))
	}
	*into = field.Value
	return nil
}

// encode writes a line of JSON. It is only given values that have one.
func encode(value any) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(fmt.Sprintf("record: %v", err))
	}
	return line.Bytes()
}

// join makes one line of several encoded objects, keeping their order.
func join(objects ...[]byte) []byte {
	var members [][]byte
	for _, object := range objects {
		if object[0] == '{' && object[1] != '}' {
			members = append(members, object[1:len(object)-len("}\n")])
		}
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}\n"))
}
