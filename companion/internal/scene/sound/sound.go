// Package sound describes Hotline's few sounds as plain tones. The page hands them to the browser's
// oscillators, and the app plays their Samples. Each follows a public event, and is the same whatever the secrets are.
package sound

import (
	"math"
	"time"

	"hotline/trackers/screen"
)

// Sound is some tones, and a pattern for a phone to vibrate in.
type Sound struct {
	Tones []Tone `json:"tones"`
	// Buzz is the milliseconds on and off in turn.
	Buzz []int `json:"buzz,omitempty"`
}

// Tone is one note. It dies away over the last three tenths of its length.
type Tone struct {
	Wave Wave `json:"wave"`
	// Start and Length are in seconds.
	Start  float64 `json:"start"`
	Length float64 `json:"length"`
	// Pitches are in hertz, and are spread evenly over the length. There are at least two.
	Pitches []float64 `json:"pitches"`
	Volume  float64   `json:"volume"`
}

// Wave is the shape of a tone, as Web Audio names it.
type Wave string

const (
	sine     Wave = "sine"
	square   Wave = "square"
	sawtooth Wave = "sawtooth"
)

// Chime tells a player that it is their turn.
func Chime() Sound { return Sound{notes(0.14, 660, 880), []int{80, 60, 80}} }

// Spin is ticks that slow down with the needle.
func Spin(length time.Duration) (spin Sound) {
	const count = 36
	for i := 1.0; i < count; i++ {
		spin.Tones = append(spin.Tones, tick((1-math.Cbrt(1-i/count))*1.35*length.Seconds()))
	}
	return spin
}

// Of is the sound of a moment.
func Of(moment screen.Moment, length time.Duration) (sound Sound) {
	switch moment.Scenery {
	case screen.Blast, screen.Doom:
		// Low tones that do not agree make a rumble.
		for _, pitch := range []float64{190, 151, 113, 89} {
			sound.Tones = append(sound.Tones, Tone{sawtooth, 0, 2.2, []float64{pitch, pitch / 2.4, pitch / 3}, 0.07})
		}
		sound.Buzz = []int{600}
	case screen.Salvo, screen.Alarm:
		sound = Sound{[]Tone{{sawtooth, 0, 2, []float64{300, 720, 420, 720, 260}, 0.1}}, []int{300, 100, 300}}
	case screen.Dawn, screen.Shield:
		sound.Tones = notes(0.3, 392, 494, 587)
	case screen.Exodus, screen.Surrender, screen.Ruin:
		sound.Tones = notes(0.4, 392, 311, 262)
	case screen.Reveal:
		count := 0.0
		for _, row := range moment.Marks {
			count += float64(len(row))
		}
		for i := 0.0; i < count; i++ {
			sound.Tones = append(sound.Tones, tick(screen.RevealShare*length.Seconds()*i/count))
		}
	default:
		sound.Tones = notes(0.16, 392, 523, 659, 784, 659, 784, 1047)
	}
	return sound
}

func tick(start float64) Tone {
	return Tone{square, math.Round(start*1000) / 1000, 0.015, []float64{1400, 900}, 0.06}
}

// notes plays pitches a beat apart, and holds the last.
func notes(beat float64, pitches ...float64) []Tone {
	tones := make([]Tone, len(pitches))
	for i, pitch := range pitches {
		tones[i] = Tone{sine, beat * float64(i), beat, []float64{pitch, pitch}, 0.2}
	}
	tones[len(tones)-1].Length *= 2.5
	return tones
}

// Samples is the sound at so many samples a second, each from -1 to 1.
func (s Sound) Samples(rate float64) (samples []float32) {
	for _, tone := range s.Tones {
		first, count := int(tone.Start*rate), int(tone.Length*rate)
		samples = append(samples, make([]float32, max(0, first+count-len(samples)))...)
		phase := 0.0
		for i := range count {
			share := float64(i) / float64(count)
			from, along := math.Modf(share * float64(len(tone.Pitches)-1))
			pitch := tone.Pitches[int(from)]*(1-along) + tone.Pitches[int(from)+1]*along
			_, phase = math.Modf(phase + pitch/rate)
			samples[first+i] += float32(tone.Volume * min(1, math.Exp(10*(0.7-share))) * tone.Wave.at(phase))
		}
	}
	return samples
}

// at is the wave's height at a share of its cycle.
func (w Wave) at(phase float64) float64 {
	switch w {
	case square:
		return math.Copysign(1, 0.5-phase)
	case sawtooth:
		return 2*phase - 1
	default:
		return math.Sin(2 * math.Pi * phase)
	}
}
