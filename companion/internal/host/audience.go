package host

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"hotline/companion/internal/table"
)

const (
	maxDeviceStreams = 16
	// Anyone invited can make up devices, so those with no seat share one limit,
	// and can never crowd out the players.
	maxBystanderStreams = 64
)

// audience counts the open streams.
type audience struct {
	mu         sync.Mutex
	devices    map[table.Device]*watcher
	bystanders int
}

type watcher struct {
	streams int
	echoes  atomic.Int64
}

// join makes room for a stream. It returns the count of the device's echoes.
func (a *audience) join(device table.Device, paired bool) (echoes *atomic.Int64, leave func(), err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	own := a.devices[device]
	if own == nil {
		own = &watcher{}
	}
	bystander := 0
	if !paired {
		bystander = 1
	}
	switch {
	case own.streams >= maxDeviceStreams:
		return nil, nil, failure{http.StatusTooManyRequests, fmt.Sprintf("This phone has the table open %d times. Close a tab.", maxDeviceStreams)}
	case a.bystanders+bystander > maxBystanderStreams:
		return nil, nil, failure{http.StatusTooManyRequests, "Too many phones without a seat are watching this table."}
	}
	if a.devices == nil {
		a.devices = map[table.Device]*watcher{}
	}
	a.devices[device] = own
	own.streams++
	a.bystanders += bystander
	return &own.echoes, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.bystanders -= bystander
		if own.streams--; own.streams == 0 {
			delete(a.devices, device)
		}
	}, nil
}

func (a *audience) hear(device table.Device) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if own := a.devices[device]; own != nil {
		own.echoes.Add(1)
	}
}
