package scenetest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/plain"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Text writes a frame from top to bottom, with its buttons in brackets.
func Text(frame scene.Frame) string {
	var phase string
	if turn := frame.Turn; turn.Phase > 0 {
		phase = turn.Phases[turn.Phase-1]
	}
	head := plain.Lines(
		"== "+text.Join(" · ", frame.Title, frame.Subtitle, frame.Flag)+" ==",
		buttons(frame.Actions), phase, frame.News.Text, frame.Recorded.Text,
	)
	var foot []string
	if pad := frame.Pad; pad != nil {
		foot = []string{"-- " + pad.Prompt, pad.Hint, pad.Coaching, pad.Warning, pad.Display, buttons(pad.Buttons())}
		if peek := pad.Peek; peek != nil {
			foot = append(foot, text.Join(": ", peek.Label, peek.Title), text.Join(" ", peek.Lines...))
		}
	}
	body := plain.Blocks(frame.Printer, slices.Concat(frame.Blocks, frame.Aside))
	return head + body + plain.Lines(append(foot, buttons(frame.Tabs))...)
}

func buttons(all []screen.Button) string {
	var labels []string
	for _, b := range all {
		labels = append(labels, "["+text.Join(" | ", b.Label, b.Preview, b.Warning)+"]")
	}
	return strings.Join(labels, " ")
}

// Layout is the same for frames that are made of the same kinds of parts, and have as many
// buttons in each row of the pad.
func Layout(frame scene.Frame) string {
	key := fmt.Sprint(frame.Title, frame.Television != nil, len(frame.Actions), len(frame.Tabs), len(frame.Aside))
	for _, block := range frame.Blocks {
		if kind := reflect.TypeOf(block).Name(); !strings.Contains(key, kind) {
			key += kind
		}
	}
	if pad := frame.Pad; pad != nil {
		key += fmt.Sprint(pad.Secret, pad.Peek != nil, pad.Field != nil, len(pad.Steppers), len(pad.Links))
		for _, row := range pad.Rows {
			key += fmt.Sprint(" ", len(row))
		}
	}
	return key
}
