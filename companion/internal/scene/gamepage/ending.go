package gamepage

import (
	"slices"

	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/seatpage"
	"hotline/companion/internal/scene/show"
	"hotline/companion/internal/table"
	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Ending is the last screen of a game, and what it offers next.
type Ending struct{ room.Device }

// Key names the result, so that a correction which changes it brings the ending back. It is
// empty while the game goes on.
func (s Ending) Key() string {
	ending, over := s.View.Ending()
	if !over {
		return ""
	}
	key := "won:" + ending.Way
	for _, seat := range ending.Winners {
		key += ":" + string(seat)
	}
	return key
}

// Columns show the result and how each player did, and then the awards and the course of the game.
func (s Ending) Columns() (left, right []screen.Block) {
	const width, emblemHeight = 340, 120
	ending, _ := s.View.Ending()
	emblem := screen.Picture{
		Width: width, Height: emblemHeight, Alt: ending.Title,
		Insets: []screen.Inset{draw.At(0, 0, width, emblemHeight).Holding(show.Emblem(ending.Scenery, ending.Tone))},
	}
	left = slices.Concat(
		[]screen.Block{
			emblem,
			screen.Note{Title: ending.Title, Detail: ending.Reason, Tone: ending.Tone, Banner: true},
		},
		ending.Blocks,
		[]screen.Block{draw.Players(ending.Results, width, 13)},
	)
	var awards []screen.Row
	for _, award := range s.View.Recap().Awards {
		awards = append(awards, screen.Row{
			Marks: []screen.Mark{{Symbol: award.Symbol, Tone: s.Setup().Tones[award.Seat]}},
			Text:  text.Join(" · ", award.Title, s.Setup().ShortPlayer(award.Seat)), Detail: award.Reason,
		})
	}
	if awards != nil {
		right = append(right, screen.List{Rows: awards})
	}
	if chart := s.View.Chart(); chart.Width > 0 {
		right = append(right, chart)
	}
	return left, right
}

// Moments adds the ending's own moment to those of the last move, unless the last of them has shown it already.
func (s Ending) Moments(moments []screen.Moment) []screen.Moment {
	ending, over := s.View.Ending()
	if !over || len(moments) > 0 && moments[len(moments)-1].Scenery == ending.Scenery {
		return moments
	}
	return append(slices.Clip(moments), screen.Moment{
		Key: s.Key(), Title: ending.Title, Detail: ending.Reason, Scenery: ending.Scenery, Tone: ending.Tone,
		Players: ending.Results,
	})
}

// Pad offers what to do next. back is the page that its "Back to the game" link opens.
func (s Ending) Pad(back string) *screen.Pad {
	pad := screen.Pad{
		Prompt: s.Sprintf("The game is over"),
		Links:  []screen.Button{{Label: s.Sprintf("Back to the game"), Tap: screen.Open(back)}},
	}
	if s.Acts() {
		pad.Hint, pad.Rows = s.waiting(), screen.InRows(3, s.buttons())
	}
	if s.MayChoose {
		pad.Rows = append(pad.Rows, s.rematchButtons())
	}
	return &pad
}

// reminder is a note with the ending's buttons, for the game's own pages once the ending has been dismissed.
func (s Ending) reminder() []screen.Block {
	if !s.Acts() || !s.View.Status().Over {
		return nil
	}
	note := screen.Note{Title: s.Sprintf("After the game"), Detail: s.waiting(), Buttons: s.buttons()}
	if s.Key() != "" {
		note.Buttons = append(note.Buttons, screen.Button{
			Label: s.Sprintf("See the ending"), Tap: room.Do(room.ShowEnding),
		})
	}
	return []screen.Block{note}
}

func (s Ending) waiting() string { return s.Print(seatpage.Reveal{Device: s.Device}.Waiting()) }

func (s Ending) buttons() (buttons []screen.Button) {
	if !s.Television {
		buttons = seatpage.Reveal{Device: s.Device}.Buttons()
	}
	if !s.Television && s.MayReadHistory {
		buttons = append(buttons, screen.Button{Label: s.Sprintf("Recap"), Tap: room.Open(room.RecapPage, s.Game)})
	}
	if s.MayChoose {
		buttons = append(buttons, screen.Button{Label: s.Sprintf("Next game"), Tap: screen.Open(room.ShelfPage)})
	}
	return buttons
}

// rematchButtons start the same box again in one tap, with the same people,
// devices and options.
func (s Ending) rematchButtons() []screen.Button {
	buttons := []screen.Button{{Label: s.Sprintf("Rematch"), Primary: true, Tap: s.Send(table.Rematch, nil)}}
	if s.Setup().Practice.Level == trackers.Lesson {
		buttons[0].Label, buttons[0].Preview = s.Sprintf("Play a real game"), s.Box().Levels[0].Label
		return buttons
	}
	if table.CanSwapSides(s.Box()) {
		buttons = append(buttons, screen.Button{
			Label: s.Sprintf("Swap sides"), Tap: s.Send(table.Rematch, table.Command{Swap: true}),
		})
	}
	return buttons
}
