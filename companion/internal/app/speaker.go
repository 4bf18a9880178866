//go:build !ci

package app

import (
	"bytes"
	"encoding/binary"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"github.com/ebitengine/oto/v3"

	"hotline/companion/internal/scene/sound"
)

const sampleRate = 44100

// audio opens the audio device when the first sound is due. It is nil on a machine that has none.
var audio = sync.OnceValue(func() *oto.Context {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE,
	})
	if err == nil {
		<-ready
		err = context.Err()
	}
	if err != nil {
		fyne.LogError("Cannot play sound", err)
		return nil
	}
	return context
})

// playSound starts a sound without waiting for the device, and returns a function that cuts it short.
func playSound(s sound.Sound) (hush func()) {
	source := new(hushable)
	go func() {
		if context := audio(); context != nil {
			samples, _ := binary.Append(nil, binary.LittleEndian, s.Samples(sampleRate)) // Floats always encode.
			source.Reset(samples)
			player := context.NewPlayer(source)
			player.SetBufferSize(sampleRate / 10 * binary.Size(float32(0)))
			// A player that nothing refers to is closed, so this goroutine stays until the end.
			for player.Play(); player.IsPlaying(); {
				time.Sleep(100 * time.Millisecond)
			}
		}
	}()
	return func() { source.hushed.Store(true) }
}

// hushable is samples that end early once they are hushed.
type hushable struct {
	bytes.Reader
	hushed atomic.Bool
}

func (h *hushable) Read(p []byte) (int, error) {
	if h.hushed.Load() {
		h.Reset(nil)
	}
	return h.Reader.Read(p)
}
