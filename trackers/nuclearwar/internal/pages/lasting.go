package pages

import (
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// lasting keeps Nuclear Escalation's cards in sight while they are in play.
func (g page) lasting() []screen.Block {
	var rows []screen.Row
	for _, card := range g.inPlay() {
		rows = append(rows, screen.Row{
			Side: g.Tones[card.Holder], Text: g.p.Print(card.Card.Title()), Trail: g.whereabouts(card),
			Tone: screen.Muted, Rule: card.Card.Rule(),
		})
	}
	if rows == nil {
		return nil
	}
	return []screen.Block{screen.List{Rows: rows}}
}

func (g page) inPlay() []board.Lasting {
	if g.Over() {
		return nil
	}
	return g.Lasting
}

func (g page) whereabouts(card board.Lasting) string {
	holder := g.Names.Short(card.Holder)
	switch {
	case card.Card == board.Volley:
		return g.p.Plural(card.Due, "%d shot left", "%d shots left")
	case card.Card == board.CruiseMissile && card.Other != card.Holder:
		return g.p.Sprintf("%[1]s, over %[2]s", holder, g.Names.Short(card.Other))
	}
	return holder
}

// drawLasting lists the same cards along the top of a display.
func (g page) drawLasting(picture *screen.Picture) {
	const left, right = 300, 400 // The code for joining is in the right corner.
	var cards []string
	for _, card := range g.inPlay() {
		cards = append(cards, g.p.Sprintf("%[1]s: %[2]s", card.Card.Title(), g.whereabouts(card)))
	}
	if cards != nil {
		label := screen.Label{
			Text: text.Join(" · ", cards...), X: left, Y: 52, Size: 32, Tone: screen.Accent,
			Align: screen.Start, Result: true,
		}
		picture.Labels = append(picture.Labels, label.Fit(picture.Width-left-right, screen.DisplayText))
	}
}
