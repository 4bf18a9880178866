package match

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotline/trackers"
)

// Difference is what an amendment needs to turn one move into another.
func Difference(was, now trackers.Move) map[string]any {
	with := map[string]any{}
	for key := range was.Fields {
		if _, kept := now.Fields[key]; !kept {
			with[key] = nil
		}
	}
	for key, value := range now.Fields {
		if string(value) != string(was.Fields[key]) {
			with[key] = value
		}
	}
	if now.By != was.By && now.By != trackers.Nobody {
		with["by"] = now.By
	}
	if now.Do != was.Do {
		with["do"] = now.Do
	}
	return with
}

// changes spells out the fields that differ, for when a sentence leaves them out.
func changes(was, now trackers.Move) string {
	var each []string
	for _, key := range slices.Sorted(maps.Keys(Difference(was, now))) {
		before, after := inWords(was.Fields[key]), inWords(now.Fields[key])
		switch key = strings.ReplaceAll(key, "_", " "); {
		case after == "true":
			each = append(each, "now "+key)
		case before == "true":
			each = append(each, "no longer "+key)
		case before != after:
			each = append(each, fmt.Sprintf("%s %s → %s", key, before, after))
		}
	}
	return strings.Join(each, ", ")
}

func inWords(value json.RawMessage) string {
	if value == nil || string(value) == "false" {
		return "none"
	}
	return strings.NewReplacer(`"`, "", "[", "", "]", "", "{", "", "}", "").Replace(string(value))
}
