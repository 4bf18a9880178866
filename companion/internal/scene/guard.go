package scene

import (
	"math"
	"reflect"
	"time"

	"hotline/trackers/screen"
)

// These figures say how both front ends treat touches and notices. The page's script
// is given the same ones.
const (
	// DoubleTapTime is how soon a second touch is taken for a slip.
	DoubleTapTime = 400 * time.Millisecond
	// DoubleTapDistance is how near it has to be, in pixels of a phone. The
	// middles of two targets are always further apart.
	DoubleTapDistance = 32
	// ReadingTime is how long answers are ignored after someone else has changed the question.
	ReadingTime = 600 * time.Millisecond
	// TypingTime is how long a typed digit waits for the rest of its number.
	TypingTime = 700 * time.Millisecond
	// NoticeTime is how long a notice stays, unless a tap removes it first.
	NoticeTime = 7 * time.Second
	// ConfirmationTime is how long the line that confirms a move stays.
	ConfirmationTime = 4 * time.Second
)

// Spot is where a touch landed. Each key of the keyboard counts as a separate spot.
type Spot struct {
	X, Y float64
	Key  string
}

func (s Spot) near(other Spot) bool {
	return s.Key == other.Key && math.Hypot(s.X-other.X, s.Y-other.Y) <= DoubleTapDistance
}

// Verdict says whether a touch counts, or why it does not.
type Verdict int

const (
	// Counts lets the touch through.
	Counts Verdict = iota
	// Doubled drops the second touch of a double tap.
	Doubled
	// Overtaken drops a touch that was meant for an earlier question.
	Overtaken
)

// Guard drops the touches that a player cannot have meant. The zero Guard is
// ready to use. The page's script has the same rules in guard.js, and
// testdata/guard.json tests both.
type Guard struct {
	spot    Spot
	button  screen.Button
	touched time.Time
	changed time.Time
}

// Judge says what would come of a touch on a button, and changes nothing.
func (g *Guard) Judge(now time.Time, spot Spot, button screen.Button) Verdict {
	repeats := button.Repeatable && g.button.Repeatable && reflect.DeepEqual(button.Tap, g.button.Tap)
	switch {
	case now.Sub(g.touched) < DoubleTapTime && spot.near(g.spot) && !repeats:
		return Doubled
	case now.Sub(g.changed) < ReadingTime && Enters(button.Tap):
		return Overtaken
	}
	return Counts
}

// Touch judges a touch, and remembers it if it counts.
func (g *Guard) Touch(now time.Time, spot Spot, button screen.Button) Verdict {
	verdict := g.Judge(now, spot, button)
	if verdict == Counts {
		g.spot, g.button, g.touched = spot, button, now
	}
	return verdict
}

// LastSpot is where the last touch that counted landed.
func (g *Guard) LastSpot() Spot { return g.spot }

// Recorded notes that the last touch made a move. The same key would now answer a new question, so a quick second touch
// on it is dropped even if it is Repeatable.
func (g *Guard) Recorded() { g.button.Repeatable = false }

// QuestionChanged notes that the question changed through no tap on this device.
func (g *Guard) QuestionChanged(now time.Time) { g.changed = now }

// Enters reports whether a tap answers a question or sends a move. Any other
// tap only looks around, so it is harmless when it is late.
func Enters(tap screen.Tap) bool {
	return tap.Answer != "" || tap.Send != "" || tap.Back || len(tap.Start) > 0
}
