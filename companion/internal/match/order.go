package match

import (
	"fmt"
	"slices"
)

// place links a forgotten move to the entry that it belongs in front of.
func (m *Match) place(it *item) (err error) {
	if it.line.Before == "" {
		return nil
	}
	if it.action == nil {
		return fmt.Errorf(`%q cannot have a "before"`, it.line.Do)
	}
	if it.before, err = m.find(it.line, it.line.Before); err != nil {
		return err
	}
	// To call a public move late for passing only private ones would tell of them.
	it.late = it.private() || it.before.told() || m.toldFrom(it.before)
	return nil
}

// toldFrom reports whether every seat knows of any item from this one on.
func (m *Match) toldFrom(first *item) bool {
	order := inOrder(m.items)
	return slices.ContainsFunc(order[slices.Index(order, first):], (*item).told)
}

// inOrder moves each forgotten item in front of the one that it belongs before.
func inOrder(items []*item) []*item {
	ahead := map[*item][]*item{}
	for _, it := range items {
		if it.before != nil {
			ahead[it.before] = append(ahead[it.before], it)
		}
	}
	order := make([]*item, 0, len(items))
	var put func(*item)
	put = func(it *item) {
		for _, forgotten := range ahead[it] {
			put(forgotten)
		}
		order = append(order, it)
	}
	for _, it := range items {
		if it.before == nil {
			put(it)
		}
	}
	return order
}
