package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hotline/companion/internal/game/names"
	"hotline/companion/internal/game/record"
	"hotline/companion/internal/library/stats"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Confirm is a page that asks before a move that Undo cannot take back.
func Confirm(d Device, note screen.Note, label text.Message, send screen.Tap) Page {
	pad := screen.Pad{Prompt: note.Title, Rows: [][]screen.Button{{
		{Label: d.Sprintf("Not now"), Tap: screen.Tap{Leave: true}},
		{Label: d.Print(label), Primary: true, Tap: send},
	}}}
	return Page{Parent: TablePage, Next: d.Home(), Blocks: Showing(note), Ask: Fixed(pad)}
}

// Failure is a page that says why another cannot be shown.
func Failure(p *text.Printer, parent string, err error) Page {
	return Page{Parent: parent, Blocks: Showing(screen.Note{Title: p.Sentence(err), Tone: screen.Bad})}
}

// Exporter returns what the device may know of a game, as a file. An empty id stands for the game in play.
type Exporter func(id string) (table.File, error)

// Export is the page that gives a game's record.
func Export(d Device, export Exporter, id, parent string) Page {
	file, err := export(id)
	if err != nil {
		return Failure(d.Printer, parent, err)
	}
	saved := File{Name: file.Name, Type: "application/jsonl", Content: file.Content}
	if !d.Host {
		saved.Name, saved.Type = file.Name+table.AsText, "text/plain"
	}
	return FilePage(func() File { return saved })
}

// AskName is a pad that sends a command with the name that is typed.
func AskName(p *text.Printer, prompt, do string, command table.Command) func([]string) trackers.Step {
	const prefix = "name:"
	return func(answers []string) trackers.Step {
		dialogue := trackers.Draft{Answers: answers}.Begin(p)
		field := screen.Field{Label: p.Sprintf("Name"), Prefix: prefix, Submit: p.Sprintf("Save"), MaxLength: names.Max}
		answer, ok := dialogue.Choose(screen.Pad{Prompt: prompt, Field: &field})
		if !ok {
			return dialogue.Step()
		}
		// An empty name would put nobody in the seat. A space is sent instead, which the table refuses with a message.
		command.Name = cmp.Or(strings.TrimPrefix(answer, prefix), " ")
		return dialogue.Finish(trackers.NewMove(trackers.Nobody, do, command))
	}
}

// ProblemNotes tell of the files that could not be used.
func ProblemNotes(d Device) (notes []screen.Block) {
	for _, err := range d.Problems() {
		notes = append(notes, screen.Note{
			Title: d.Sprintf("A file could not be used"), Tone: screen.Bad, Detail: d.Error(err),
		})
	}
	return notes
}

// BoxArt is a box's art, in the middle of a phone's width.
func BoxArt(box trackers.Box) screen.Picture {
	const width, scale = 340, 1.3
	art := box.Art()
	return screen.Picture{
		Width: width, Height: art.Height * scale, Alt: box.Title,
		Insets: []screen.Inset{{X: (width - art.Width*scale) / 2, Scale: scale, Picture: art}},
	}
}

// InviteButton shows the host's QR code.
func InviteButton(p *text.Printer) screen.Button {
	return screen.Button{Label: p.Sprintf("Invite"), Symbol: "phone", Tap: screen.Tap{Command: Invite}}
}

// SeatLabel names a seat together with its person, as in "Ana (USSR)". If both have the same name, it gives that once.
func SeatLabel(p *text.Printer, setup trackers.Setup, seat trackers.Seat) string {
	if person, name := setup.People[seat], setup.Names.Of(seat); person != name {
		return stats.WithSide(p, person, name)
	}
	return setup.People[seat]
}

var months = [...]text.Message{
	time.January: text.New("Jan"), time.February: text.New("Feb"), time.March: text.New("Mar"),
	time.April: text.New("Apr"), time.May: text.New("month|May"), time.June: text.New("Jun"),
	time.July: text.New("Jul"), time.August: text.New("Aug"), time.September: text.New("Sep"),
	time.October: text.New("Oct"), time.November: text.New("Nov"), time.December: text.New("Dec"),
}

// DateAndTime is the Date and the time of day. The year is passed as a string,
// because a number would have its thousands grouped.
func DateAndTime(t time.Time) text.Message {
	return text.New("%[1]d %[2]v %[3]s %[4]s", t.Day(), months[t.Month()], strconv.Itoa(t.Year()), t.Format("15:04"))
}

// Date is the day, the month and the year.
func Date(t time.Time) text.Message {
	return text.New("%[1]d %[2]v %[3]s", t.Day(), months[t.Month()], strconv.Itoa(t.Year()))
}

// ShortAmong is the short form that sets a person apart from some other people.
func ShortAmong(people []string, person string) string {
	named := trackers.Names{}
	for _, other := range people {
		named[trackers.Seat(other)] = other
	}
	return named.Short(trackers.Seat(person))
}

// Sends reports whether a tap sends one of some commands.
func Sends(tap screen.Tap, commands ...string) bool {
	if !slices.ContainsFunc(commands, func(do string) bool { return strings.Contains(tap.Send, do) }) {
		return false
	}
	line, err := record.ParseLine([]byte(tap.Send))
	return err == nil && slices.Contains(commands, line.Do)
}

// Spaced is the six digits of a code, in two groups.
func Spaced(code string) string { return code[:3] + "\u00a0" + code[3:] }
