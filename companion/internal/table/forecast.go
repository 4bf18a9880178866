package table

import (
	"context"
	"maps"

	"golang.org/x/text/language"

	"hotline/companion/internal/match"
	"hotline/rules/pace"
	"hotline/trackers"
	"hotline/trackers/text"
)

// forecast is a seat's slow answers, worked out away from the table's lock.
type forecast struct {
	version int
	cancel  context.CancelFunc
	done    chan struct{}
	view    trackers.View // set before done is closed; nil if cancelled
}

// forecastKey has the language because a forecast is a whole view, with its text.
type forecastKey struct {
	seat     trackers.Seat
	language language.Tag
}

// forecast finds or starts the forecast of a view taken from m. It returns nil
// if the view needs none, or if the game has moved on from it.
func (t *Table) forecast(g *game, m *match.Match, cheap match.Perspective, p *text.Printer) *forecast {
	if _, slow := cheap.View.(trackers.Forecaster); !slow {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	seat := cheap.Seat()
	if t.closed || g != t.game || m.Version(seat) != g.match.Version(seat) || !maps.Equal(m.Setup().People, g.match.Setup().People) {
		return nil
	}
	key := forecastKey{seat, p.Language()}
	if g.forecasts[key] == nil {
		ctx, cancel := context.WithCancel(context.Background())
		g.forecasts[key] = &forecast{version: m.Version(seat), cancel: cancel, done: make(chan struct{})}
		go t.runForecast(ctx, g.forecasts[key], cheap)
	}
	return g.forecasts[key]
}

// pacedContext lets taps through in a browser whenever a forecast asks whether it has been cancelled.
type pacedContext struct{ context.Context }

func (c pacedContext) Err() error {
	pace.Yield()
	return c.Context.Err()
}

func (t *Table) runForecast(ctx context.Context, f *forecast, cheap match.Perspective) {
	full, err := cheap.Forecast(pacedContext{ctx})
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil {
		f.view = full.View
		t.wake()
	}
	close(f.done)
}

// ready returns the forecast's view if it is finished, without waiting.
func (f *forecast) ready() trackers.View {
	if f != nil {
		select {
		case <-f.done:
			return f.view
		default:
		}
	}
	return nil
}

// dropStaleForecasts cancels the forecast of each seat whose view the last move may
// have changed.
func (g *game) dropStaleForecasts() {
	for key, f := range g.forecasts {
		if f.version != g.match.Version(key.seat) {
			f.cancel()
			delete(g.forecasts, key)
		}
	}
}

func (g *game) cancelForecasts() {
	for _, f := range g.forecasts {
		f.cancel()
	}
	clear(g.forecasts)
}

// Facts is a device's view as JSON, in English. Unlike a screen, it waits for the forecast.
func (t *Table) Facts(ctx context.Context, client Client) ([]byte, error) {
	view, pending := t.viewAndForecast(client, text.English)
	if !view.Playing {
		return nil, t.noGame()
	}
	if pending != nil {
		select {
		case <-pending.done:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	if full := pending.ready(); full != nil {
		return view.WithForecast(full).Facts()
	}
	// A later move cancelled the forecast, but the caller asked about this moment.
	full, err := view.Forecast(ctx)
	if err != nil {
		return nil, err
	}
	return full.Facts()
}
