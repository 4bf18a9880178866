package scene

import (
	"cmp"
	"fmt"
	"slices"

	"hotline/companion/internal/library/stats"
	"hotline/companion/internal/scene/gamepage"
	"hotline/companion/internal/scene/lobbypage"
	"hotline/companion/internal/scene/logpage"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/seatpage"
	"hotline/companion/internal/scene/tablepage"
	"hotline/companion/internal/scene/television"
	"hotline/trackers"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// appName is the same in every language.
const appName = "Hotline"

// headerButtons is how many buttons a small phone's header holds.
const headerButtons = 3

// composer puts a scene's page into a frame, with the header and the tabs around it.
type composer struct{ scene }

func (c composer) frame() Frame {
	frame := c.surroundings()
	switch {
	case c.draft.Languages:
		c.addLanguages(&frame)
	case c.draft.Rule != "" && !c.wide():
		frame.Back, frame.Actions = screen.Tap{Leave: true}, nil
		frame.Blocks = c.rules().Rule(c.draft.Rule, c.draft.Choice)
	case c.showsEnding():
		c.addEnding(&frame)
		c.addRule(&frame)
	default:
		c.addPage(&frame)
		c.addRule(&frame)
	}
	// The language button is left out while the header is full, as the host's is when it has
	// Redo, so that Undo still fits.
	if !c.draft.Languages && len(frame.Actions) < headerButtons && (!c.Television || c.draft.Controls) {
		frame.Language = LanguageButton(c.Printer)
	}
	if c.Television {
		c.addTelevision(&frame)
	}
	if frame.Pad != nil {
		frame.Pad = new(withKeys(*frame.Pad))
	}
	frame.Question = frame.questionKey()
	return frame
}

// surroundings is the frame with nothing between its header and its tabs.
func (c composer) surroundings() Frame {
	d, navigator := c.draft, navigator(c)
	frame := Frame{
		Title: appName, Subtitle: c.Sprintf("Cold War table companion"),
		Tabs: navigator.tabs(), Previous: navigator.previous(),
		Game: c.Game, Place: fmt.Sprint(d.Game, " ", d.Seat, " ", d.Page, " ", d.Fix.ID, " ", d.Rule),
		Private: c.Seated() && c.Box().Secret != "", Guest: c.Seated() && !c.Host,
		Sound: c.Preferences.Sound, Aspect: c.stage.aspect, Printer: c.Printer,
	}
	if c.HasGame {
		frame.Seen = c.Seen()
	}
	switch top := room.Top(d.Page); {
	case top == room.HistoryPage: // It has no Undo, which would seem to act on the past game.
		frame.Title, frame.Subtitle = c.Sprintf("History"), ""
	case top == room.LobbyPage:
		frame.Title, frame.Subtitle = c.Sprintf("Who is playing?"), c.Games.Box(c.Printer, c.Lobby.Box).Title
	case c.HasGame && top != room.ShelfPage && top != room.BoxPage:
		c.addStatus(&frame)
		c.addActions(&frame)
	}
	return frame
}

func (c composer) addStatus(frame *Frame) {
	status, news := c.View.Status(), c.News()
	frame.Title, frame.Subtitle, frame.Flag, frame.Tone = c.Box().Title, status.Text, status.Flag, status.Tone
	frame.Playing, frame.News = !status.Over, News{Key: news.Key, Text: c.Print(news.Text), Urgent: news.Urgent}
	if id, receipt := c.Receipt(); !c.Practising() { // Against Hotline, the sheet shows each decision at once.
		frame.Recorded = Recorded{Key: id, Text: c.Print(receipt), InSight: c.inGame(c.draft.Page) && c.Log().Shows(id)}
	}
	if !c.Picking() {
		frame.Subtitle, frame.Moments = text.Join(" · ", c.whose(), status.Text), c.View.Moments()
	}
	if !c.Picking() && !inSetUp(c.draft.Page) {
		frame.Turn = c.View.Turn()
	}
	switch {
	case seatpage.Reveal{Device: c.Device}.Done() && !c.Practising():
		frame.Flag, frame.Tone = c.Sprintf("revealed"), screen.Accent
	case c.Abandoned():
		frame.Flag, frame.Tone = c.Sprintf("abandoned"), screen.Bad
	}
}

// whose names the device's seat and person, in the little room that the header has.
func (c composer) whose() string {
	if !c.Seated() {
		return c.Sprintf("Table")
	}
	person, side := c.Setup().ShortPlayer(c.Seat()), c.Setup().Names.Short(c.Seat())
	if person == side {
		return side
	}
	return stats.WithSide(c.Printer, person, side)
}

func (c composer) addActions(frame *Frame) {
	if c.draft.fixing() {
		return
	}
	if c.Acts() && !c.Picking() {
		var undo, redo screen.Button
		undo, frame.UndoText = logpage.Undo{Device: c.Device}.UndoButton()
		redo, frame.RedoText = logpage.Undo{Device: c.Device}.RedoButton()
		frame.Undo, frame.Redo = undo.Tap, redo.Tap
		for _, button := range []screen.Button{redo, undo} {
			if !button.Tap.IsZero() {
				frame.Actions = append(frame.Actions, button)
			}
		}
	}
	switch {
	case c.Television:
		frame.Actions = append(frame.Actions, tablepage.SoundSwitch(c.Device))
	case !c.Host || c.Picking() || c.Practising():
	case c.Box().Secret != "" && len(c.Mine()) > 0:
		cover := screen.Button{Label: c.Sprintf("verb|Cover"), Symbol: "lock", Tap: screen.Open(room.CoverPage)}
		frame.Actions = append(frame.Actions, cover)
	case c.Invites():
		frame.Actions = append(frame.Actions, room.InviteButton(c.Printer))
	}
}

func (c composer) addPage(frame *Frame) {
	d := c.draft
	if c.page.Parent != "" {
		frame.Back = screen.Tap{Leave: true}
	}
	if inRules(d.Page) {
		frame.Search = &Search{Label: c.Sprintf("Search the rules"), Query: d.Query}
	}
	blocks, aside := c.page.Content(c.wide())
	switch {
	case c.wide() && c.inGame(d.Page):
		frame.Desk, frame.PadBeside = true, c.stage.widest
	case c.wide() && inRules(d.Page) && c.inGame(c.Home()) && !d.fixing():
		aside = blocks // The rules move over, so that the game stays in sight.
		blocks, _ = c.View.Spread(c.Home())
	}
	if frame.Desk && !d.fixing() {
		frame.Turn.Players = nil // The columns show them.
	}
	frame.Blocks, frame.Aside, frame.Pad = slices.Concat(c.notices(), blocks), aside, c.pad()
	if frame.PadBeside && frame.Pad != nil {
		frame.Pad = new(upright(*frame.Pad))
	}
}

func (c composer) notices() []screen.Block {
	notices := seatpage.Notices{Device: c.Device}.Blocks()
	if room.Top(c.draft.Page) != room.LobbyPage {
		notices = append(notices, lobbypage.Notice(c.Device)...)
	}
	return notices
}

// addRule puts the open rule, if there is one, in the second column. The page beside it stays in use.
func (c composer) addRule(frame *Frame) {
	if c.draft.Rule != "" {
		frame.Back, frame.Aside = screen.Tap{Leave: true}, c.rules().Rule(c.draft.Rule, c.draft.Choice)
	}
}

// pad is the page's question, with a way back, and without coaching where that is not wanted.
func (c composer) pad() *screen.Pad {
	step := c.page.Question(c.draft.Answers)
	if step.Pad == nil {
		return nil
	}
	pad := *step.Pad
	if len(step.Answers) > 0 && !c.page.OwnBack {
		back := screen.Button{Label: c.Sprintf("Back"), Tap: screen.Tap{Back: true}, Repeatable: true}
		pad.Links = append(slices.Clip(pad.Links), back)
	}
	if c.Preferences.NoCoaching || c.draft.fixing() {
		pad.Coaching = ""
	}
	return &pad
}

// upright sets a pad out for a tall, narrow column. Long rows are split, and links become buttons, if that leaves it
// short enough to fit.
func upright(pad screen.Pad) screen.Pad {
	const perRow, mostRows = 3, 7
	var rows [][]screen.Button
	for _, row := range pad.Rows {
		if !slices.ContainsFunc(row, func(b screen.Button) bool { return len(b.Label) > len("+25") }) {
			rows = append(rows, row) // A keypad keeps its shape.
		} else {
			rows = append(rows, screen.InRows(perRow, row)...)
		}
	}
	var back, links []screen.Button
	for _, link := range pad.Links {
		if link.Tap.Back {
			back = append(back, link)
		} else {
			link.Tone = cmp.Or(link.Tone, screen.Accent)
			links = append(links, link)
		}
	}
	if rows = append(rows, screen.InRows(perRow, links)...); len(rows)+len(pad.Steppers)/2 <= mostRows {
		pad.Rows, pad.Links = rows, back
	}
	return pad
}

// addEnding shows the last screen of a game. The game's own page is its Lead, so that the
// last spin or flight is seen first.
func (c composer) addEnding(frame *Frame) {
	ending := gamepage.Ending{Device: c.Device}
	frame.Place += " ending"
	frame.Lead, frame.Turn = new(composer{c.pastEnding()}.frame()), trackers.Turn{}
	frame.Moments = ending.Moments(frame.Moments)
	blocks, aside := room.InColumns(ending.Columns).Content(c.wide())
	frame.Blocks, frame.Aside = slices.Concat(c.notices(), blocks), aside
	frame.Pad = ending.Pad(c.draft.Page)
}

// LanguageButton opens the choice of languages.
func LanguageButton(p *text.Printer) screen.Button {
	return screen.Button{Label: p.Sprintf("Language"), Symbol: "globe", Tap: room.Do(room.ShowLanguages)}
}

func chooseLanguage(d room.Device, p *text.Printer) screen.Tap {
	wanted := d.Preferences
	wanted.Language = p.Language().String()
	return d.Prefer(wanted)
}

// addLanguages shows the choice of languages over the page, which keeps whatever is half entered on it.
func (c composer) addLanguages(frame *Frame) {
	frame.Place += " languages"
	frame.Back, frame.Previous, frame.Actions = screen.Tap{Leave: true}, screen.Tap{Leave: true}, nil
	frame.Blocks = []screen.Block{screen.Note{
		Title: c.Sprintf("Each device has its own language"),
		Detail: c.Sprintf(
			"The translations are model-made. Where they differ from your rulebook, follow the rulebook.",
		),
	}}
	frame.Pad = &screen.Pad{Prompt: c.Sprintf("Language")}
	for _, p := range text.Printers() {
		choice := screen.Button{
			Label: p.Name(), Selected: p.Language() == c.Language(), Tap: chooseLanguage(c.Device, p),
		}
		frame.Pad.Rows = append(frame.Pad.Rows, []screen.Button{choice})
	}
}

// addTelevision puts the rest of the frame beside the television's picture, or out of sight.
func (c composer) addTelevision(frame *Frame) {
	if !c.draft.Controls {
		frame.Actions, frame.Search, frame.Blocks, frame.Pad, frame.Tabs = nil, nil, nil, nil, nil
		frame.Undo, frame.Redo, frame.Back = screen.Tap{}, screen.Tap{}, screen.Tap{}
	} else if frame.Back.IsZero() {
		frame.Back = room.Do(room.LeaveTelevision)
	}
	// The television's picture already shows the game, so a block with a needle would be a second one.
	frame.Blocks = slices.DeleteFunc(slices.Clone(frame.Blocks), hasNeedle)
	frame.Turn, frame.Previous = trackers.Turn{}, screen.Tap{}
	picture := television.Television{Device: c.Device, Canvas: c.stage.canvas, PastEnding: !c.endingIsNew()}.Picture()
	frame.Television = &Television{Picture: picture, Controls: c.draft.Controls, Toggle: room.Do(room.ToggleControls)}
}
