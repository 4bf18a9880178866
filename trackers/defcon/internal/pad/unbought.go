package pad

import (
	"cmp"
	"slices"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
)

// The ways to settle a basket that was not bought in time.
const (
	buyLateKind = "buy-late"
	carryKind   = "carry"
	discardKind = "discard"
)

// investTab is the pad of the Invest tab. A guided game can also fill a basket on
// the Consensus tab, and the two must not both be bought.
func (d dialogue) investTab(onConsensus basket) trackers.Step {
	switch own := d.board.Power(d.seat); {
	case len(d.answers) > 0:
	case len(onConsensus.Items) > 0:
		return trackers.Step{Pad: new(d.basketElsewhere(onConsensus, pages.Consensus))}
	case d.board.Guiding() && own != nil && !d.purchase(d.seat, nil).Done:
		return trackers.Step{Pad: &screen.Pad{
			Prompt: d.text.Sprintf("Your Investment is over"),
			Rule:   rule.Unspent,
			Rows: [][]screen.Button{{
				{Label: d.text.Sprintf("Buy more"), Tap: screen.Answer(moreKind)},
				{Label: d.text.Sprintf("Back to the game"), Primary: true, Tap: screen.Open(pages.Consensus)},
			}},
		}}
	}
	return d.invest()
}

// invest fills a basket. It first settles one that was left in another round,
// or that End round found unbought.
func (d dialogue) invest() trackers.Step {
	b, rest := d.basketIn(d.answers)
	if len(b.Items) == 0 {
		switch d = d.over(slices.Concat(b.answers, rest)); {
		case d.board.Over:
			return trackers.Step{}
		case d.first() == moreKind:
			return d.afterFirst(dialogue.emptyBasket)
		}
		return d.emptyBasket()
	}
	d = d.over(rest)
	question := d.whichItems(b.By, b.Items)
	if d.outdated(b) || d.first() == buyLateKind {
		question = d.outdatedBasket(b, screen.Answer)
	}
	chosen, _ := d.Choose(question)
	step := d.Step()
	switch chosen {
	case buyKind:
		step = d.send(d.purchase(b.By, b.Items))
	case d.cardAnswer(b.By):
		step = d.card(b.By)
		step.Resume = b.answers
	case carryKind:
		return d.over(d.basketAnswers(b.Buy)).invest()
	case buyLateKind:
		// Aid changes how an attack on its buyer is judged, so it goes in front of the attacks.
		step = d.send(b.Buy)
		step.Before = d.history.AfterInvestment(b.round)
	}
	step.Answers = slices.Concat(b.answers, step.Answers)
	return step
}

// basketElsewhere points to a basket that this device has filled on another page.
func (a Asker) basketElsewhere(b basket, page string) screen.Pad {
	return screen.Pad{
		Prompt: a.text.Sprintf("%s's basket has not been bought", a.setup.Names.Short(b.By)),
		Hint:   a.text.Sprintf("Basket: %v.", words.Basket(b.Items)),
		Rule:   rule.Unspent,
		Rows:   [][]screen.Button{{{Label: a.text.Sprintf("Open the basket"), Primary: true, Tap: screen.Open(page)}}},
	}
}

// outdatedBasket asks what to do with a basket from another round. tap makes
// the tap that gives an answer.
func (a Asker) outdatedBasket(b basket, tap func(string) screen.Tap) screen.Pad {
	var choices []screen.Button
	if end, ended := a.history.EndOf(b.round); ended || !a.outdated(b) {
		budgets := cmp.Or(end.Before, a.board)
		late := screen.Button{
			Label: a.text.Sprintf("Buy it in round %d", b.round), Primary: true, Tap: tap(buyLateKind),
		}
		late.Warning, late.Rule = a.warning(budgets, b.Buy)
		choices = append(choices, late)
	}
	if !a.board.Over {
		choices = append(choices, screen.Button{
			Label: a.text.Sprintf("Keep it for round %d", a.board.Round), Tap: tap(carryKind),
		})
	}
	return screen.Pad{
		Prompt: a.text.Sprintf("%[1]s's basket from round %[2]d was never bought", a.setup.Names.Of(b.By), b.round),
		Hint:   a.text.Sprintf("Basket: %v.", words.Basket(b.Items)),
		Rule:   rule.Unspent,
		Rows: [][]screen.Button{
			append(choices, screen.Button{Label: a.text.Sprintf("Discard it"), Tap: tap(discardKind)}),
		},
	}
}

// tapOnInvest opens the Invest page and gives one more answer to the basket there.
func (b basket) tapOnInvest(answer string) screen.Tap {
	return screen.Open(pages.Invest, append(slices.Clone(b.answers), answer)...)
}

// remindOfBasket replaces the first question of the Consensus pad when someone
// else has ended the round of this device's basket. A device that ended the
// round itself was asked about its basket then.
func (d dialogue) remindOfBasket(step trackers.Step) trackers.Step {
	if !d.outdated(d.basket) || len(step.Answers) > 0 {
		return step
	}
	if end, ended := d.history.EndOf(d.basket.round); !ended || end.Action.Actor() == d.seat {
		return step
	}
	return trackers.Step{Pad: new(d.outdatedBasket(d.basket, d.basket.tapOnInvest))}
}
