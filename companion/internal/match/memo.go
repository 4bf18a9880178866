package match

import "sync"

// memo works out the value for each key once. It is safe for concurrent use.
type memo[Key comparable, Value any] struct{ values sync.Map }

func (m *memo[Key, Value]) get(key Key, work func() Value) Value {
	value, _ := m.values.LoadOrStore(key, sync.OnceValue(work))
	return value.(func() Value)()
}
