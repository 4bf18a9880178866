package log

import (
	"strconv"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/record"
	"hotline/trackers"
	"hotline/trackers/text"
)

// News is the latest public event. Its Key changes with each one.
type News struct {
	Key  string
	Text text.Message
	// Urgent is set if the event needs the reader's attention, as another player's correction does. An
	// ordinary move is not urgent.
	Urgent bool
}

// News returns the latest event. It leaves out the seat's own private moves, since it may be spoken aloud.
func (l Log) News() News {
	var latest *match.Item
	count := 0
	for _, it := range l.m.Items() {
		if it.Known() {
			latest, count = it, count+1
		}
	}
	if latest == nil {
		return News{}
	}
	news := News{Key: strconv.Itoa(count)}
	switch {
	case latest.Private():
		news.Text, news.Urgent = l.notice(latest), latest.Owner != l.reader.Seat
	case latest.Late:
		news.Text = text.New("%[1]v put in a forgotten entry: %[2]v", l.subject(latest), l.sentence(latest))
		news.Urgent = !l.own(latest)
	case respun(l.m, latest):
		news.Text, news.Urgent = text.New("%s spun again after an Undo.", l.names.Of(latest.Line.By)), true
	case latest.Line.Computer:
		news.Text = l.sentence(latest)
	default:
		news.Text, news.Urgent = l.sentence(latest), latest.Action == nil && !l.own(latest) && !incidental(latest)
	}
	return news
}

// incidental reports whether an item only notes who is playing, so that it needs no notice and no Undo.
func incidental(it *match.Item) bool {
	named, _ := it.Naming()
	return named.Auto || it.Line.Do == match.DoPhone ||
		it.Line.Do == trackers.DoIdentify && it.Line.Author() == named.Seat
}

// Shows reports whether the move with this id is one that the game's own pages show at once. A sealed one is not, since
// its figure is masked.
func (l Log) Shows(id string) bool {
	it := l.m.Lookup(l.reader.Seat, id)
	return it != nil && it.Action != nil && it.Action.Secrecy() != trackers.Sealed && !it.Late
}

// Confirmation says what the seat's move with this id did, without the contents
// of a private one. It is zero if the seat can see no such move.
func (l Log) Confirmation(id string) text.Message {
	it := l.m.Lookup(l.reader.Seat, id)
	if it == nil {
		return text.Message{}
	}
	switch change := it.Change.(type) {
	case *match.Undo:
		return undoConfirmation(it, change, l.summary(it.Root))
	case *match.Amend:
		if l.m.Void(it.Target) {
			return text.New(
				"Corrected, but the entry stays void until it is restored in the log: %v", l.summary(it.Target),
			)
		}
		return text.New("Corrected: %v", l.summary(it.Target))
	}
	return text.New("Recorded: %v", l.summary(it))
}

func undoConfirmation(it *match.Item, change *match.Undo, what text.Message) text.Message {
	switch {
	case change.Step && isStep(it.Target) && it.Target.Target == it.Root:
		return text.New("Redone: %v", what)
	case change.Restores:
		return text.New("Restored: %v", what)
	case change.Step && it.Target == it.Root:
		return text.New("Undone: %v", what)
	}
	return text.New("Voided: %v", what)
}

// Event is a public line of the record that is not void, with its amendments applied.
type Event struct {
	record.Line
	// Subject names who entered the line. It and the Sentence can be printed in any language.
	Subject, Sentence text.Message
	// Played is false for the table's own moves.
	Played bool
}

// Since lists the public lines after the one named, or all if there is no such line.
func Since(m *match.Match, seen string) (events []Event) {
	from := 0
	if it := m.Lookup(trackers.Nobody, seen); it != nil {
		from = it.Index + 1
	}
	later := func(say func(wording, *match.Item) text.Message, it *match.Item) text.Message {
		return text.Deferred(func(p *text.Printer) string {
			return p.Print(say(wording{m, m.Game().Box(p), m.Setup().In(p).Names}, it))
		})
	}
	for _, it := range m.Items()[from:] {
		if !it.Private() && !m.Void(it) {
			line := it.Line
			line.Move = m.Current(it).Move
			events = append(events, Event{
				line, later(wording.subject, it), later(wording.sentence, it), it.Action != nil,
			})
		}
	}
	return events
}
