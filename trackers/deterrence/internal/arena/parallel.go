package arena

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each runs a job for every number below n, on all cores, and returns the results in order.
func Each[T any](n int, job func(i int) (T, error)) ([]T, error) {
	results, errs := make([]T, n), make([]error, n)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				results[i], errs[i] = job(i)
			}
		})
	}
	workers.Wait()
	return results, errors.Join(errs...)
}
