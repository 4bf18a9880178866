package scene

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"sync"

	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/pairing"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Stage is a table as one device sees it. It is safe for concurrent use.
type Stage struct {
	table  *table.Table
	device pairing.Device
	setting
	last *lastFrame
}

// setting is what the frames depend on besides the table and the draft.
type setting struct {
	// system has the language of the browser or the system.
	system *text.Printer
	canvas screen.Canvas
	// aspect is the screen's width over its height.
	aspect float64
	// narrow is set for a phone's page, which gets shorter pages of the log. wide is set where two columns fit,
	// and widest where three do.
	narrow, wide, widest bool
	inApp                bool
	// erasable is set in a browser that may erase the saved games.
	erasable bool
}

// For returns a device's stage. A front end keeps it, since it remembers its last frame.
func For(t *table.Table, device pairing.Device) Stage {
	return Stage{table: t, device: device, last: new(lastFrame)}.On(0, 0)
}

// In returns the same stage for a device whose browser or system has the printer's language.
func (s Stage) In(p *text.Printer) Stage {
	s.system = p
	return s
}

// InApp returns the same stage for the app, which can open a second window.
func (s Stage) InApp() Stage {
	s.inApp = true
	return s
}

// WarningOfErasure returns the same stage for a browser that erases the storage of an unused site.
func (s Stage) WarningOfErasure() Stage {
	s.erasable = true
	return s
}

// On returns the same stage for a screen of a given size. The size decides the number of columns, and the
// shape of a television's picture and of a moment. A size of zero is not known.
func (s Stage) On(width, height float64) Stage {
	const phoneWidth, wideWidth, widestWidth, wideHeight = 600, 680, 1000, 480
	s.canvas, s.narrow = screen.Canvases()[0], width > 0 && width < phoneWidth && !s.inApp
	s.aspect, s.wide = s.canvas.Width/s.canvas.Height, width >= wideWidth && height >= wideHeight
	s.widest = width >= widestWidth && width > height
	if width > 0 && height > 0 {
		// It is rounded, so that phones of much the same shape share one drawing.
		s.aspect = math.Round(20*min(max(width/height, 0.3), 4)) / 20
		mismatch := func(c screen.Canvas) float64 { return math.Abs(math.Log(c.Width / c.Height * height / width)) }
		s.canvas = slices.MinFunc(screen.Canvases(), func(a, b screen.Canvas) int {
			return cmp.Compare(mismatch(a), mismatch(b))
		})
	}
	return s
}

// Printer has the language that the device has chosen, or else that of its browser or system.
func (s Stage) Printer() *text.Printer {
	if chosen := s.table.Pairing().Preferences[s.device].Language; chosen != "" {
		return text.For(chosen)
	}
	return s.system
}

// Choose saves a language as the device's choice.
func (s Stage) Choose(p *text.Printer) error {
	return s.Do(DeviceDraft{}, Touch{Tap: chooseLanguage(s.open(DeviceDraft{}).Device, p)}).Err
}

func (s Stage) client(d DeviceDraft) table.Client {
	return table.Client{Device: s.device, Seat: d.Seat, Display: d.Television}
}

// lastFrame is the frame that a stage composed last. Keeping it means that a tap composes only one frame: the touch is
// checked against the old frame, and any screen that the tap wakes reuses the new one.
type lastFrame struct {
	mu    sync.Mutex
	basis basis
	frame Frame
}

// basis is all that a frame was composed from.
type basis struct {
	setting
	changes int
	draft   string
}

func (s Stage) basis(d DeviceDraft) basis {
	draft, _ := json.Marshal(d) // A draft is plain data.
	return basis{s.setting, s.table.Changes(), string(draft)}
}

// Frame composes what the device shows for a draft. It changes nothing at the table.
func (s Stage) Frame(d DeviceDraft) Frame {
	from := s.basis(d) // This comes first, so that a change made meanwhile outdates the frame.
	frame := composer{s.open(d)}.frame()
	s.last.mu.Lock()
	defer s.last.mu.Unlock()
	s.last.basis, s.last.frame = from, frame
	return frame
}

// Current is Frame, except that it returns the last frame if neither the table nor the draft has changed since.
func (s Stage) Current(d DeviceDraft) Frame {
	if frame, holds := s.remembered(d); holds {
		return frame
	}
	return s.Frame(d)
}

func (s Stage) remembered(d DeviceDraft) (frame Frame, holds bool) {
	now := s.basis(d)
	s.last.mu.Lock()
	defer s.last.mu.Unlock()
	return s.last.frame, s.last.basis == now
}

// Offline returns the screens that a guest can read while cut off from the host:
// the game's own tabs and the log, by their pages. They have no pad, since
// nothing can be entered then.
func (s Stage) Offline() map[string]Frame {
	now := s.open(DeviceDraft{})
	if !now.Seated() {
		return nil
	}
	draft := now.pastEnding().draft
	draft.SetUpDone = true
	frames := map[string]Frame{}
	for _, tab := range append([]trackers.Tab{{Page: room.LogPage}}, now.View.Tabs()...) {
		draft.Page = tab.Page
		frame := composer{s.open(draft)}.frame()
		frame.Pad = nil
		frames[tab.Page] = frame
	}
	return frames
}
