package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotline/trackers"
)

// options replaces some options, from the first move on.
type options struct {
	Set map[string]json.RawMessage `json:"set"`
}

func (c *options) check(m *Match, it *item) error {
	if len(c.Set) == 0 {
		return errors.New(`options: "set" must name an option`)
	}
	for _, option := range m.box.Options {
		if _, set := c.Set[option.Key]; set && option.AtStart {
			return fmt.Errorf("the option %q is chosen when a game starts", option.Key)
		}
	}
	return m.trial(c, it)
}

func (c *options) apply(o *outcome, _ *item) { maps.Copy(o.setup.Options, c.Set) }

func (c *options) sentence(m *Match, _ *item, author string) string {
	var settings []string
	for _, option := range m.box.Options {
		if _, set := c.Set[option.Key]; set {
			settings = append(settings, fmt.Sprintf("%s to “%s”", option.Label, option.Values[Chosen(option, c.Set)].Label))
		}
	}
	if len(settings) == 0 {
		return author + " updated the set-up."
	}
	return fmt.Sprintf("%s set %s.", author, strings.Join(settings, " and "))
}

// Chosen is the index of the value that an option has among the given ones.
func Chosen(option trackers.Option, set map[string]json.RawMessage) int {
	return max(0, slices.IndexFunc(option.Values, func(value trackers.Value) bool {
		return string(value.JSON) == string(set[option.Key])
	}))
}
