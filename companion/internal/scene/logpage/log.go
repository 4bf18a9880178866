// Package logpage is the Log tab and the ways to mend a game: Undo, voiding an entry,
// correcting one, and putting in a forgotten one.
package logpage

import (
	"cmp"
	"slices"
	"strconv"

	"hotline/companion/internal/game/log"
	"hotline/companion/internal/scene/room"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// The pages under the log.
const (
	logEntry   = "entry"   // id
	logEarlier = "earlier" // how many entries to skip
	logUndo    = "undo"
)

// Log is the list of entries, and the page of each.
type Log struct {
	room.Device
	// Peeking shows the private entries.
	Peeking bool
	// Narrow is set for a phone's page, which lists fewer entries at a time.
	Narrow bool
}

const (
	logLength = 40
	// phoneLogLength is about three screens. A slow phone takes too long to lay out more.
	phoneLogLength = 20
	// tweakable is how many of the newest entries show their one-tap changes.
	tweakable = 3
)

// Page returns the log, or a page under it.
func (s Log) Page(sub, arg string) (room.Page, bool) {
	switch sub {
	case "":
		return room.Page{Blocks: func() []screen.Block { return s.blocks(0) }}, true
	case logEarlier:
		skip, err := strconv.Atoi(arg)
		return room.Page{
				Parent: room.LogPage,
				Blocks: func() []screen.Block { return s.blocks(skip) },
			}, err == nil &&
				skip > 0
	case logUndo:
		return Undo{s.Device}.page()
	case logEntry:
		logged, found := s.Log().Find(arg)
		return s.entryPage(logged), found && logged.ID != "" && s.Acts()
	}
	return room.Page{}, false
}

func (s Log) blocks(skip int) []screen.Block {
	length := logLength
	if s.Narrow {
		length = phoneLogLength
	}
	sections, more := s.sections(skip, length)
	if len(sections) == 0 {
		return []screen.Block{screen.Note{
			Title:  s.Sprintf("Nothing recorded yet"),
			Detail: s.Sprintf("Each entry appears here as a sentence. Tap one, however old, to correct it or void it."),
		}}
	}
	if more {
		earlier := room.Path(room.LogPage, logEarlier, strconv.Itoa(skip+length))
		last := &sections[len(sections)-1]
		last.rows = append(last.rows, screen.Row{Text: s.Sprintf("Earlier entries"), Tap: screen.Open(earlier)})
	}
	heading := s.Sprintf("Newest first")
	if s.Acts() && !s.Practising() {
		heading = s.Sprintf("Newest first. Tap an entry to correct it")
	}
	sections[0].title = text.Join(" · ", sections[0].title, heading)
	var blocks []screen.Block
	if s.Seated() && s.Box().Secret != "" && !s.Setup().Shows(s.Seat()) && !s.Practising() {
		peek := screen.Button{
			Label: s.Sprintf("Show private entries"), Selected: s.Peeking, Switch: true, Tap: room.Do(room.TogglePeek),
		}
		blocks = append(blocks, screen.Tiles{Tiles: []screen.Button{peek}})
	}
	for _, part := range sections {
		blocks = append(blocks, room.Section(part.title, part.rows)...)
	}
	return blocks
}

// logSection is the entries of one round or turn.
type logSection struct {
	title string
	rows  []screen.Row
}

func (s Log) sections(skip, count int) (sections []logSection, more bool) {
	position := 0
	for logged := range s.Log().Rows() {
		position++
		if position <= skip {
			continue
		}
		if position > skip+count {
			return sections, true
		}
		row := s.row(logged)
		if s.Acts() && logged.ID != "" {
			row.Tap = room.Open(room.LogPage, logEntry, logged.ID)
		}
		if s.Acts() && position <= tweakable {
			row.Buttons = s.tweaks(logged)
		}
		sections = withRow(sections, logged.Section, row)
	}
	return sections, false
}

// withRow adds a row to its section. One that names none, such as an undo, joins its neighbours.
func withRow(sections []logSection, title string, row screen.Row) []logSection {
	if last := len(sections) - 1; last >= 0 && (title == "" || cmp.Or(sections[last].title, title) == title) {
		sections[last] = logSection{cmp.Or(sections[last].title, title), append(sections[last].rows, row)}
		return sections
	}
	return append(sections, logSection{title, []screen.Row{row}})
}

func (s Log) row(logged log.Entry) screen.Row {
	row := screen.Row{
		Text:    s.Print(logged.Text),
		Detail:  logged.Details(s.Printer),
		Problem: cmp.Or(s.Print(logged.Problem), logged.Remark.Problem),
		Struck:  logged.VoidedBy != "",
		Rule:    logged.Remark.Rule,
	}
	if logged.Move.By != trackers.Nobody {
		row.Side = s.Setup().Tones[logged.Move.By]
	}
	if s.covers(logged) {
		row.Text, row.Detail, row.Rule = s.Print(logged.Cover), "", ""
		if row.Problem != "" {
			row.Problem = s.Sprintf("This entry needs a look.")
		}
	}
	if logged.Private {
		row.Trail, row.Tone = s.Sprintf("private"), screen.Muted
	}
	return row
}

// covers reports whether an entry's text is hidden, so that a neighbour cannot read it.
func (s Log) covers(logged log.Entry) bool { return !logged.Cover.IsZero() && !s.Peeking }

func (s Log) tweaks(logged log.Entry) []screen.Button {
	var buttons []screen.Button
	if s.covers(logged) || s.Practising() {
		return nil
	}
	for _, entry := range append([]log.Entry{logged}, logged.Parts...) {
		for _, tweak := range entry.Remark.Tweaks {
			buttons = append(buttons, screen.Button{
				Label: tweak.Label, Selected: tweak.On, Tap: s.SendMove(trackers.Amend(entry.ID, tweak.With)),
			})
		}
	}
	return buttons
}

// entryPage offers what can be done to one entry.
func (s Log) entryPage(logged log.Entry) room.Page {
	row := s.row(logged)
	row.Buttons = s.tweaks(logged)
	pad := screen.Pad{
		Prompt: s.Sprintf("Change this entry"), Hint: s.Sprintf("Later entries are kept, and everyone is told."),
	}
	if logged.Private {
		pad.Hint = s.Sprintf("Later entries are kept.")
	}
	choices := []screen.Button{{Label: s.Sprintf("Void"), Symbol: "cross", Tap: s.void(logged.ID)}}
	if row.Struck {
		choices = []screen.Button{{Label: s.Sprintf("Restore"), Symbol: "check", Tap: s.void(logged.VoidedBy)}}
	}
	replayable := logged.Action != nil && !s.Picking()
	if replayable && !row.Struck {
		choices = slices.Insert(choices, 0, screen.Button{
			Label: s.Sprintf("verb|Correct"), Symbol: "pencil", Tap: room.Do(room.Correct, logged.ID),
		})
	}
	pad.Rows = [][]screen.Button{choices}
	if replayable {
		pad.Rows = append(pad.Rows, []screen.Button{{
			Label: s.Sprintf("Add a forgotten entry before it"), Tap: room.Do(room.Insert, logged.ID),
		}})
	}
	var parts []screen.Row
	for _, part := range logged.Parts {
		if part.VoidedBy == "" {
			parts = append(parts, screen.Row{
				Text: s.Print(part.Text), Trail: s.Sprintf("Change"), Tap: room.Open(room.LogPage, logEntry, part.ID),
			})
		}
	}
	blocks := append(
		[]screen.Block{screen.List{Rows: []screen.Row{row}}},
		room.Section(s.Sprintf("This goes with it"), parts)...)
	if s.covers(logged) {
		lines := []string{
			s.Print(logged.Text), logged.Details(s.Printer), cmp.Or(s.Print(logged.Problem), logged.Remark.Problem),
		}
		blocks = append(blocks, screen.Secret{
			Label: s.Sprintf("What it says"),
			Lines: slices.DeleteFunc(lines, func(line string) bool { return line == "" }),
		})
	}
	return room.Page{Parent: room.LogPage, Next: room.LogPage, Blocks: room.Showing(blocks...), Ask: room.Fixed(pad)}
}

// void is the tap that undoes an entry, or an undo.
func (s Log) void(id string) screen.Tap { return s.Send(trackers.DoUndo, map[string]any{"move": id}) }
