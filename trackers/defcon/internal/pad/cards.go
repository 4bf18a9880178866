package pad

import (
	"cmp"
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/owned"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

const (
	playsKind   = "plays"
	cardKind    = "card"
	onKind      = "on"
	ownKind     = "own"
	newCardKind = "new-card"
	excusesKind = "excuses"
)

func (a Asker) cardAnswer(player trackers.Seat) string { return a.begun(playsKind, player) }

func (a Asker) cardButton(player trackers.Seat) screen.Button {
	return screen.Button{Label: a.text.Sprintf("Card"), Tap: screen.Answer(a.cardAnswer(player))}
}

func (d dialogue) card(actor trackers.Seat) trackers.Step {
	chosen, ok := d.Choose(d.whichCard(actor))
	if !ok {
		return d.Step()
	}
	kind, name := split(chosen)
	switch kind {
	case fundsKind:
		return d.funds()
	case newCardKind:
		return d.learn(owned.Action, 1)
	case ownKind:
		return d.ownCard(actor, name)
	}
	card := moves.Card{Side: moves.Side{By: actor}, Card: moves.CardName(name)}
	if card.Card == moves.CasusBelli {
		return d.casusBelli(card)
	}
	if !card.Card.HasTarget() {
		return d.send(card)
	}
	effect := func(seat trackers.Seat) string {
		card.Target = seat
		return d.cardEffect(card)
	}
	chosen, ok = d.Choose(screen.Pad{
		Prompt: d.text.Sprintf("%v on whom?", card.Card.Title()),
		Rule:   card.Card.Rule(),
		Rows:   screen.InRows(3, d.powerButtons(onKind, d.board.Seats(), effect)),
	})
	if !ok {
		return d.Step()
	}
	card.Target = seatIn(chosen)
	return d.send(card)
}

// ownCard plays one of the owner's Action cards.
func (d dialogue) ownCard(actor trackers.Seat, name string) trackers.Step {
	cards := d.ownCards()
	card := cards[slices.IndexFunc(cards, func(card trackers.Card) bool { return card.Name == name })]
	play := owned.Play(card)
	if play.By = actor; !owned.HasTarget(card) {
		return d.send(play)
	}
	chosen, ok := d.Choose(screen.Pad{
		Prompt: d.text.Sprintf("%v on whom?", text.Shorten(name, cardLetters)), Hint: card.Words,
		Rows: screen.InRows(3, d.powerButtons(onKind, d.board.Seats(), nil)),
	})
	if !ok {
		return d.Step()
	}
	play.Target = seatIn(chosen)
	return d.send(play)
}

// ownCards lists the owner's Action cards. The one that is being corrected is there even if it has been taken out.
func (d dialogue) ownCards() []trackers.Card {
	cards := d.setup.CardsOf(owned.Action)
	if was, is := d.was.(moves.OwnCard); is {
		cards = slices.DeleteFunc(cards, func(card trackers.Card) bool { return card.Name == was.Name })
		cards = append(cards, owned.Played(was))
	}
	return cards
}

// cardLetters is how many letters of the name of one of the owner's cards fit on a button.
const cardLetters = 20

// casusBelli asks which attack the card is for, if its player's last one could use it.
func (d dialogue) casusBelli(card moves.Card) trackers.Step {
	attack, land := d.history.Excusable(card.By)
	if card.Of = attack; attack == "" {
		return d.send(card)
	}
	last := screen.Button{
		Label: d.text.Sprintf("The last one"), Preview: d.text.Sprintf("against %s", d.setup.Names.Short(land.Target)),
		Tap: screen.Answer(answer(excusesKind, true)),
	}
	next := screen.Button{Label: d.text.Sprintf("The next one"), Tap: screen.Answer(answer(excusesKind, false))}
	chosen, ok := d.Choose(screen.Pad{
		Prompt: d.text.Sprintf("Which attack does it excuse?"), Rule: rule.CasusBelli,
		Rows: [][]screen.Button{{last, next}},
	})
	if !ok {
		return d.Step()
	}
	if chosen == next.Tap.Answer {
		card.Of, card.Next = "", true
	}
	return d.send(card)
}

func (d dialogue) whichCard(actor trackers.Seat) screen.Pad {
	var buttons []screen.Button
	for _, name := range moves.CardNames {
		card := moves.Card{Side: moves.Side{By: actor}, Card: name}
		button := screen.Button{
			Label: d.text.Print(name.Title()), Preview: d.text.Print(name.Effect()),
			Tap: screen.Answer(answer(cardKind, name)),
		}
		button.Warning, button.Rule = d.warning(d.board, card)
		if name == moves.Blessing {
			button.Preview = cmp.Or(d.cardEffect(card), button.Preview)
		}
		if phase := name.Phase(); phase != "" {
			button.Preview = d.text.Print(words.Phase(phase)) + " · " + button.Preview
		}
		buttons = append(buttons, button)
	}
	for _, card := range d.ownCards() {
		buttons = append(buttons, screen.Button{
			Label: text.Shorten(card.Name, cardLetters), Preview: owned.Action.Fields[0].Value(d.text, card),
			Tap: screen.Answer(answer(ownKind, card.Name)),
		})
	}
	var links []screen.Button
	if !d.correcting {
		links = []screen.Button{{Label: d.text.Sprintf("New card"), Tap: screen.Answer(newCardKind)}}
	}
	return screen.Pad{
		Prompt: d.text.Sprintf("%s plays", d.setup.Names.Short(actor)),
		Links:  links,
		Hint:   d.text.Sprintf("For any other card, follow its text and enter what it changes."),
		Rule:   rule.MissingCards,
		Rows: append(screen.InRows(3, buttons), []screen.Button{
			{Label: d.text.Sprintf("Change a budget"), Tap: screen.Answer(fundsKind)},
			{Label: d.text.Sprintf("Move a marker"), Tap: screen.Open(pages.Markers)},
		}),
	}
}

// cardEffect says what a card would do to the power that it is played on.
func (a Asker) cardEffect(card moves.Card) string {
	after, err := moves.Play(a.board, card)
	switch {
	case err != nil:
		return ""
	case card.Card == moves.SpeculativeBubble:
		return a.text.Print(words.Balance(after.Power(card.Target).Budget.Left()))
	default:
		return a.effects(after, cmp.Or(card.Target, card.By))
	}
}
