package scene

import (
	"slices"
	"time"

	"hotline/companion/internal/scene/sound"
	"hotline/trackers/screen"
)

// How long each animation takes.
const (
	SpinTime   = 3 * time.Second
	flightTime = 1400 * time.Millisecond
	pauseTime  = 1800 * time.Millisecond
	momentTime = 3200 * time.Millisecond
	// CountTime is how long a number counts up after a spin.
	CountTime = 700 * time.Millisecond
	// SlideTime is how long a marker takes to reach its new place.
	SlideTime = 700 * time.Millisecond
)

// SpinTurns is how many times a needle goes round before it comes to rest.
const SpinTurns = 5

// CueKind says what a Cue plays.
type CueKind string

// The kinds of cue.
const (
	SpinCue   CueKind = "spin"
	FlightCue CueKind = "flight"
	// PauseCue leaves a result in sight before something covers it.
	PauseCue  CueKind = "pause"
	MomentCue CueKind = "moment"
)

// Cue is an animation that a front end plays once, when its Key is new. While
// cues play, a tap only skips to the next one.
//
// A moment is played on any page of the game. The other kinds are played only if
// the device was already showing their page.
type Cue struct {
	Key  string
	Kind CueKind
	Time time.Duration
	// Flight is the flight's key in a FlightCue, and Moment is the moment in a MomentCue.
	Flight string
	Moment screen.Moment
	// Notice is told in place of a moment, to a player who wants no animation.
	Notice string
}

// Sound is what a device plays with the cue, if it has its sound switched on. It has no tones for a silent cue.
func (c Cue) Sound() sound.Sound {
	switch c.Kind {
	case SpinCue:
		return sound.Spin(c.Time)
	case MomentCue:
		return sound.Of(c.Moment, c.Time)
	}
	return sound.Sound{}
}

// Animated is the frame to show while cues are played.
func (f Frame) Animated() Frame {
	if f.Lead != nil {
		return *f.Lead
	}
	return f
}

// Cues lists what the frame can play, in order.
func (f Frame) Cues() []Cue {
	var cues []Cue
	shown := f.Animated()
	if needle := shown.Wheel().Needle; needle != nil && needle.Key != "" {
		cues = append(cues, Cue{Key: shown.Place + " spin " + needle.Key, Kind: SpinCue, Time: SpinTime})
	}
	announced := map[string][]Cue{} // the flights that wait for a moment, by their keys
	for _, picture := range shown.Pictures() {
		for _, flight := range picture.Flights {
			cue := Cue{
				Key:    shown.Place + " flight " + flight.Key,
				Kind:   FlightCue,
				Time:   flightTime,
				Flight: flight.Key,
			}
			switch {
			case flight.Key == "":
			case slices.ContainsFunc(f.Moments, func(m screen.Moment) bool { return m.Flight == flight.Key }):
				announced[flight.Key] = []Cue{cue}
			default:
				cues = append(cues, cue)
			}
		}
	}
	if len(cues) > 0 && (f.Lead != nil || len(f.Moments) > 0) {
		cues = append(cues, Cue{Key: cues[len(cues)-1].Key + " pause", Kind: PauseCue, Time: pauseTime})
	}
	for i, moment := range f.Moments {
		notice := moment.Title
		if f.Lead != nil && i == len(f.Moments)-1 {
			notice = "" // The ending says it.
		}
		cues = append(append(cues, announced[moment.Flight]...), Cue{
			Key: f.Game + " moment " + moment.Key, Kind: MomentCue, Time: momentTime, Moment: moment, Notice: notice,
		})
	}
	return cues
}

// Pictures lists the pictures that can move: the television's, or else those among the blocks.
func (f Frame) Pictures() []screen.Picture {
	if f.Television != nil {
		return []screen.Picture{f.Television.Picture}
	}
	var pictures []screen.Picture
	for _, block := range slices.Concat(f.Blocks, f.Aside) {
		if picture, ok := block.(screen.Picture); ok {
			pictures = append(pictures, picture)
		}
	}
	return pictures
}

// Wheel is the frame's picture that has a needle, or the zero Picture.
func (f Frame) Wheel() screen.Picture {
	f.Aside = nil // A wheel there only illustrates a rule.
	for _, picture := range f.Pictures() {
		if picture.Needle != nil {
			return picture
		}
	}
	return screen.Picture{}
}

// DuringSpin is what to show while the frame's needle spins: the frame from
// before the spin, with only the new picture in it. Anything else of the new
// frame, even the room that it takes, could give the result away.
func (f Frame) DuringSpin(before Frame) Frame {
	if f.Television != nil {
		before.Television = f.Television
		return before
	}
	blocks := slices.Clone(before.Blocks)
	if old := slices.IndexFunc(blocks, hasNeedle); old >= 0 {
		blocks[old] = f.Wheel()
	} else {
		blocks = slices.Insert(blocks, 0, screen.Block(f.Wheel()))
	}
	before.Blocks = blocks
	return before
}

func hasNeedle(block screen.Block) bool {
	picture, ok := block.(screen.Picture)
	return ok && picture.Needle != nil
}
