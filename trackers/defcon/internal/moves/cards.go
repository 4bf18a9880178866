package moves

import (
	"errors"
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
)

// CardName is an Action card that moves a marker or a budget. Casus Belli is
// part of its attack, and the other four known cards touch no number.
type CardName string

// The cards.
const (
	TradeAgreement    CardName = "trade-agreement"
	SpeculativeBubble CardName = "speculative-bubble"
	Blessing          CardName = "blessing"
	CriminalCourt     CardName = "criminal-court"
)

// CardNames lists the cards.
var CardNames = []CardName{TradeAgreement, SpeculativeBubble, Blessing, CriminalCourt}

var cardTitles = map[CardName]string{
	TradeAgreement:    "Trade Agreement",
	SpeculativeBubble: "Speculative Bubble",
	Blessing:          "Blessing",
	CriminalCourt:     "Criminal Court",
}

// Title is the name that players know the card by.
func (c CardName) Title() string { return cardTitles[c] }

// Rule is the card's entry in the rules.
func (c CardName) Rule() string { return "defcon/" + string(c) }

// Aimed reports whether the card's player chooses a power for it.
func (c CardName) Aimed() bool { return c == SpeculativeBubble || c == CriminalCourt }

// Card is an Action card played. One that is not aimed ignores its target.
type Card struct {
	Side
	Target trackers.Seat `json:"target,omitempty"`
	Card   CardName      `json:"card"`
}

func (Card) do() string { return "card" }

func (c Card) check() error {
	if err := checkWord("card", c.Card, CardNames); err != nil {
		return err
	}
	if c.Card.Aimed() && c.Target == trackers.Nobody {
		return fmt.Errorf(`%s needs a "target"`, c.Card)
	}
	return nil
}

func (c Card) apply(b *board.Board) {
	switch c.Card {
	case TradeAgreement:
		b.Power(c.By).Budget.Cards += board.CardGDP
	case SpeculativeBubble:
		b.Power(c.Target).Budget.Cards -= board.CardGDP
	case Blessing:
		b.Bless(b.Power(c.By))
	case CriminalCourt:
		b.Shift(b.Power(c.Target), -1)
	}
}

// Sentence is the card's line in the log.
func (c Card) Sentence(names trackers.Names) string {
	if c.Card.Aimed() {
		return fmt.Sprintf("%s plays %s on %s.", names.Of(c.By), c.Card.Title(), names.Of(c.Target))
	}
	return fmt.Sprintf("%s plays %s.", names.Of(c.By), c.Card.Title())
}

// MostFunds is the largest change of budget in one entry.
const MostFunds = 99

// Funds changes a power's budget, for a card that our rulebook lacks.
type Funds struct {
	Side
	GDP int `json:"gdp"`
}

func (Funds) do() string { return "funds" }

func (f Funds) check() error {
	if f.GDP == 0 {
		return errors.New(`"gdp" must be a gain or a loss, not 0`)
	}
	return checkRange("gdp", f.GDP, -MostFunds, MostFunds)
}

func (f Funds) apply(b *board.Board) {
	b.Power(f.By).Budget.Cards += f.GDP
}

// Sentence is the change's line in the log.
func (f Funds) Sentence(names trackers.Names) string {
	if f.GDP < 0 {
		return fmt.Sprintf("%s has %d less GDP to spend this round.", names.Of(f.By), -f.GDP)
	}
	return fmt.Sprintf("%s has %d more GDP to spend this round.", names.Of(f.By), f.GDP)
}
