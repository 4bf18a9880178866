package view

import (
	"strconv"
	"strings"
	"testing"

	"hotline/companion/internal/app/apptest"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
)

// testView is a view on a small phone, and the taps that it has handed back.
type testView struct {
	*apptest.Screen
	view *Viewport
	taps []screen.Tap
}

func newTestView(t testing.TB, frame scene.Frame) *testView {
	r := &testView{Screen: apptest.New(t)}
	r.view = New(r.Canvas(), r.Clock, func(tap screen.Tap) { r.taps = append(r.taps, tap) })
	r.Canvas().SetOnTypedKey(r.view.TypedKey)
	r.Fit("small")
	r.show(frame)
	return r
}

func (r *testView) show(frame scene.Frame) { r.view.Show(Page{Frame: frame}) }

func page(blocks ...screen.Block) scene.Frame {
	return scene.Frame{Title: "Game", Place: "game", Blocks: blocks}
}

func withPad(pad screen.Pad, blocks ...screen.Block) scene.Frame {
	frame := page(blocks...)
	frame.Pad = &pad
	return frame
}

func choices(labels ...string) []screen.Button {
	var buttons []screen.Button
	for _, label := range labels {
		buttons = append(buttons, screen.Button{Label: label, Tap: screen.Answer(strings.ToLower(label))})
	}
	return buttons
}

func longList(rows int) screen.List {
	var list screen.List
	for i := range rows {
		list.Rows = append(list.Rows, screen.Row{
			Text: "Entry " + strconv.Itoa(i), Detail: "What came of it.", Tap: screen.Open(strconv.Itoa(i)),
		})
	}
	return list
}

func wheel(key string) screen.Picture {
	return screen.Picture{
		Width:  340,
		Height: 200,
		Alt:    "A wheel",
		Rule:   "game/wheel",
		Shapes: []screen.Shape{{
			Path: "M90 20L250 20L250 180L90 180Z", Fill: screen.Teal, Opacity: 0.4, Stroke: screen.Line, Width: 2,
		}},
		Needle: &screen.Needle{
			Key: key, X: 170, Y: 100, Degrees: 90,
			Shapes: []screen.Shape{{Path: "M170 30L180 100L160 100Z", Fill: screen.Red}},
		},
		Labels: []screen.Label{
			{Text: "Dud", X: 170, Y: 165, Size: 13},
			{Text: "Rolled 70", X: 170, Y: 130, Size: 20, Bold: true, Result: true},
		},
	}
}

var longNames = []string{
	"Wolfeschlegelsteinhausen", "Maria de los Ángeles Paz", "WWWWWWWWWWWWWWWWWWWWWWWW", "<b>José</b> =1+1 🎲",
	"Bartholomew Featherstone", "Αλέξανδρος Παπαδόπουλος", "Bo", "Анастасия Владимировна",
}

// crowded has every kind of block, each with more in it than a game would put.
func crowded() scene.Frame {
	names := choices(longNames...)
	sentence := longNames[0] + " strikes " + longNames[2] + " with everything that is left in the silo."
	marks := []screen.Mark{
		{
			Symbol: "missile", Label: "Missile", Tone: screen.Red,
		},
		{Symbol: "antimissile", Label: "Antimissile", Tone: screen.Blue},
		{Symbol: "range", Label: "Range", Tone: screen.Purple},
		{Symbol: "money", Label: "Money", Tone: screen.Green},
		{Symbol: "command", Label: "Command", Tone: screen.Yellow},
	}
	column := screen.Column{
		Title:    "Vladivostok",
		Subtitle: "Defence",
		Footer:   []string{"strike up to 3", "shield 1–3"},
		Tap:      screen.Open("city"),
		Cells: []screen.Cell{
			{Marks: marks[:1], Certain: true},
			{Marks: marks},
			{Marks: marks[:2], Truth: &marks[0]},
			{Text: "?"},
			{Outline: screen.Accent},
			{},
		},
	}
	frame := withPad(
		screen.Pad{
			Prompt: "Whom does " + longNames[0] + " attack?", Hint: sentence,
			Warning: "That is more than the carrier holds.", Rule: "game/attack",
			Links: choices("Secret", "Propaganda", "Back"), Rows: screen.InRows(4, names),
		},
		screen.Heading{Text: sentence},
		screen.Secret{Label: "Your people", Value: "40", Unit: "million"},
		screen.Note{
			Title: sentence, Verdict: "Cannot win", Tone: screen.Bad, Detail: sentence, Lines: longNames[:2],
			Rule: "game/why", Buttons: names[:3],
		},
		screen.Note{Title: longNames[2] + " wins", Detail: sentence, Banner: true, Rule: "game/end"},
		screen.Tiles{Tiles: names},
		screen.List{Rows: []screen.Row{
			{
				Lead: "12", Marks: marks, Text: sentence, Detail: sentence, Problem: sentence, Trail: longNames[1],
				Rule: "game/row", Buttons: names[3:5],
			},
			{Text: "Undone", Struck: true},
		}},
		screen.Table{
			Caption: "Scores",
			Rule:    "game/score",
			Rows: [][]string{
				{"Power", "GDP", "Territories", "Reputation"},
				{longNames[2], "28", "11", "Threat to Peace"},
			},
		},
		screen.Grid{Columns: []screen.Column{column, column, column, column}},
		screen.Standing{
			Title:  "1 " + longNames[4],
			Tone:   screen.Blue,
			Badges: []string{"Blessing", "Trade Agreement"},
			Figure: "28",
			Unit:   "GDP",
			Detail: sentence,
			Meters: []screen.Meter{
				{
					Label: "Threat to Peace", Value: 4, Max: 12, Group: 3,
				},
				{Label: "11 territories", Value: 11, Max: 24},
				{Label: "aggression", Value: 1, Max: 3, Dots: true},
			},
		},
		screen.Ring{Middle: marks[0], Chairs: names},
		wheel(""),
		screen.Article{
			Kicker: "Defcon",
			Title:  screen.Text{{Text: "Who goes "}, {Text: "first", Match: true}, {Text: "?"}},
			Source: "A ruling",
			Parts: []screen.Part{
				{
					Paragraph: screen.Text{{Text: sentence}},
				},
				{Items: []screen.Text{{{Text: sentence}}}},
				{Table: [][]screen.Text{{{{Text: "Roll"}}, {{Text: "Result"}}}, {{{Text: "0–4"}}, {{Text: sentence}}}}},
			},
		},
	)
	frame.Title, frame.Subtitle, frame.Flag, frame.Tone = "Nuclear War", longNames[2], "at war", screen.Bad
	frame.Back = screen.Tap{Leave: true}
	frame.Actions = append(choices("Undo"), screen.Button{
		Label: "Cover", Symbol: "lock", Tap: screen.Open(room.CoverPage),
	})
	frame.Tabs = choices("Consensus", "War room", "Log", "Rules", "Table")
	frame.Tabs[0].Selected = true
	return frame
}
