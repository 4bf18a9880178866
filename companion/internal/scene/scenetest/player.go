// Package scenetest taps through scenes in tests, with no front end.
package scenetest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/table"
	"hotline/trackers/screen"
)

// Player is one device and its draft.
type Player struct {
	Stage scene.Stage
	Draft scene.Draft
	t     testing.TB
}

// NewPlayer puts a device at a table.
func NewPlayer(t testing.TB, at *table.Table, device table.Device) *Player {
	return &Player{Stage: scene.For(at, device), t: t}
}

// Frame is what the device shows now.
func (p *Player) Frame() scene.Frame { return p.Stage.Frame(p.Draft) }

// Screen is the whole frame as text, for looking for a word in.
func (p *Player) Screen() string {
	text, err := json.Marshal(p.Frame())
	require.NoError(p.t, err)
	return string(text)
}

// Tap taps the controls with these labels in turn. Each move must be accepted.
func (p *Player) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		require.NoError(p.t, p.Do(p.Find(label)), "tapping %q", label)
	}
}

// Find returns the tap of the first control with a label.
func (p *Player) Find(label string) screen.Tap {
	p.t.Helper()
	var offered []string
	for _, control := range Controls(p.Frame()) {
		if control.Label == label {
			return control.Tap
		}
		offered = append(offered, control.Label)
	}
	require.FailNow(p.t, "no such control", "%q is not among %q", label, offered)
	return screen.Tap{}
}

// Do carries out a tap as a front end does, and returns the table's refusal.
func (p *Player) Do(tap screen.Tap) error {
	outcome := p.Stage.Tap(p.Draft, tap)
	if p.Draft = outcome.Draft; outcome.Move == nil {
		return nil
	}
	if err := p.Stage.Send(outcome, false); err != nil {
		return err
	}
	p.Draft = outcome.After
	return nil
}

// Whim picks a tap at random: mostly on the pad, so that moves get made.
func (p *Player) Whim(random *rand.Rand) screen.Tap {
	frame := p.Frame()
	controls := Controls(frame)
	if pad := live(padControls(frame.Pad)); len(pad) > 0 && random.IntN(10) < 8 {
		controls = pad
	} else if random.IntN(3) == 0 {
		controls = frame.Tabs[:1]
	}
	return controls[random.IntN(len(controls))].Tap
}

// Controls lists all that can be tapped on a frame, the pad first.
func Controls(frame scene.Frame) []screen.Button {
	controls := padControls(frame.Pad)
	for _, block := range frame.Blocks {
		controls = append(controls, blockControls(block)...)
	}
	return live(slices.Concat(controls, frame.Actions, frame.Tabs, []screen.Button{{Label: "Up", Tap: frame.Back}}))
}

func live(controls []screen.Button) []screen.Button {
	return slices.DeleteFunc(controls, func(b screen.Button) bool { return b.Disabled || b.Tap.IsZero() })
}

func padControls(pad *screen.Pad) []screen.Button {
	if pad == nil {
		return nil
	}
	if pad.Field != nil {
		return append(pad.Buttons(), screen.Button{Label: pad.Field.Submit, Tap: screen.Answer(pad.Field.Prefix + "Zoë")})
	}
	return pad.Buttons()
}

func blockControls(block screen.Block) (controls []screen.Button) {
	switch b := block.(type) {
	case screen.Note:
		controls = append(slices.Clone(b.Buttons), screen.Button{Label: b.Title, Tap: screen.Explain(b.Rule)})
	case screen.Tiles:
		controls = b.Tiles
	case screen.Standing:
		controls = []screen.Button{{Label: b.Title, Tap: b.Tap}}
	case screen.Grid:
		for _, column := range b.Columns {
			controls = append(controls, screen.Button{Label: column.Title, Tap: column.Tap})
		}
	case screen.List:
		for _, row := range b.Rows {
			controls = append(append(controls, screen.Button{Label: row.Text, Tap: row.Tapped()}), row.Buttons...)
		}
	}
	return controls
}
