package pad

import (
	"slices"
	"strconv"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/moves"
	"hotline/trackers/defcon/internal/rule"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/internal/keypad"
	"hotline/trackers/screen"
)

const (
	itemKind = "item"
	buyKind  = "buy"
)

func (a Asker) budgetLeft(seat trackers.Seat) string {
	return a.text.Print(words.Balance(a.board.Power(seat).Budget.Left()))
}

// emptyBasket asks who invests, and shows that power's empty basket. The first
// item makes a basket, which is kept only in the draft until it is bought.
func (d dialogue) emptyBasket() trackers.Step {
	who := screen.Pad{
		Prompt: d.text.Sprintf("Who invests?"),
		Rows:   [][]screen.Button{d.powerButtons(byKind, d.board.Seats(), d.budgetLeft)},
	}
	actor, chosen, ok := d.askActor(who, func(seat trackers.Seat) screen.Pad { return d.whichItems(seat, nil) })
	if !ok {
		return d.Step()
	}
	return d.follow(actor, chosen)
}

// purchase is the move that buys a basket. In a guided game it also ends the buyer's Investment.
func (a Asker) purchase(buyer trackers.Seat, items board.Basket) moves.Buy {
	investing := a.board.Phase == board.Preparation ||
		a.board.Phase == board.Investment && !a.board.Power(buyer).Finished
	return moves.Buy{Side: moves.Side{By: buyer}, Items: items, Done: a.board.Guided && investing}
}

func (a Asker) whichItems(buyer trackers.Seat, items board.Basket) screen.Pad {
	budget := a.board.Power(buyer).Budget
	left, whole := budget.Left()-items.Price(), max(budget.GDP+budget.Cards, 0)
	pad := screen.Pad{
		Prompt:   a.text.Sprintf("%[1]s: %[2]v", a.setup.Names.Short(buyer), words.Balance(left)),
		Hint:     a.aidEffect(buyer, items),
		Coaching: a.basketCoaching(buyer, items),
		Rule:     rule.Prices,
		Links:    []screen.Button{a.cardButton(buyer)},
		Bar:      &screen.Meter{Value: budget.Bought.Price() + items.Price(), Max: whole},
		Rows:     [][]screen.Button{{a.restOnTroops(buyer, items, left), a.buyButton(buyer, items)}},
	}
	pad.Bar.Label = a.text.Sprintf("%[1]d of %[2]d GDP", pad.Bar.Value, whole)
	for _, item := range board.Items {
		pad.Steppers = append(pad.Steppers, a.itemStepper(buyer, items, item))
	}
	return pad
}

func (a Asker) itemStepper(buyer trackers.Seat, items board.Basket, item board.Item) screen.Stepper {
	name, count := words.Item(item), items.Count(item)
	key := func(label string, count int, disabled bool) screen.Button {
		return screen.Button{
			Label: label, Disabled: disabled, Repeatable: true,
			Tap: screen.Answer(pick{a.board.Round, buyer, item, count}.answer()),
		}
	}
	stepper := screen.Stepper{
		Label: a.text.Print(name),
		Value: strconv.Itoa(count),
		Note:  a.text.Sprintf("× %d GDP", item.Price()),
		Tone:  screen.Muted,
		Minus: key(a.text.Sprintf("Remove %v", name), -1, count == 0),
		Plus:  key(a.text.Sprintf("Add %v", name), 1, len(items) == moves.MaxItems),
	}
	if count > 0 {
		stepper.Tone = screen.Accent
	}
	return stepper
}

func (a Asker) restOnTroops(buyer trackers.Seat, items board.Basket, left int) screen.Button {
	// Each territory has a troop on it. The record does not say how many more the power has.
	p := a.board.Power(buyer)
	allowed := max(board.TroopsEach-p.Territories-p.Budget.Bought.Count(board.Troop)-items.Count(board.Troop), 0)
	troops := max(min(left/board.Troop.Price(), moves.MaxItems-len(items)), 0)
	preview := a.text.Plural(troops, "%d more troop", "%d more troops")
	if troops > allowed {
		troops, preview = allowed, a.text.Sprintf("%[1]d: the limit is %[2]d", allowed, board.TroopsEach)
	}
	return screen.Button{
		Label: a.text.Sprintf("The rest on troops"), Preview: preview, Disabled: troops == 0,
		Tap: screen.Answer(pick{a.board.Round, buyer, board.Troop, troops}.answer()),
	}
}

func (a Asker) buyButton(buyer trackers.Seat, items board.Basket) screen.Button {
	buy := a.purchase(buyer, items)
	if len(items) == 0 && buy.Done && a.board.Phase == board.Investment {
		return a.doneButton(buyer, a.text.Sprintf("Buy nothing"))
	}
	button := screen.Button{
		Label:    a.text.Sprintf("Buy"),
		Preview:  a.text.Sprintf("%d GDP", items.Price()),
		Primary:  true,
		Disabled: len(items) == 0,
		Tap:      screen.Answer(buyKind),
	}
	if len(items) > 0 {
		button.Warning, button.Rule = a.warning(a.board, buy)
	}
	if len(items) > 0 && button.Warning == "" && a.board.Guided && a.board.Phase == board.Preparation {
		button.Warning, button.Rule = a.text.Sprintf("Buying now ends Preparation for everyone."), rule.Preparation
	}
	return button
}

// aidEffect says what one more aid would do for its buyer.
func (a Asker) aidEffect(buyer trackers.Seat, items board.Basket) string {
	with := func(basket board.Basket) int {
		b := a.board.Clone()
		b.Buy(b.Power(buyer), basket)
		return b.AfterPenalty().Power(buyer).GDP()
	}
	now, aided := with(items), with(slices.Concat(items, board.Basket{board.Aid}))
	switch last := a.board.LastRound(); {
	case last && aided == now:
		return a.text.Sprintf("One more aid would leave the final GDP at %d.", now)
	case last:
		return a.text.Sprintf("One more aid would raise the final GDP to %d.", aided)
	case aided == now:
		return a.text.Sprintf("One more aid would leave next round's GDP at %d.", now)
	}
	return a.text.Sprintf("One more aid would raise next round's GDP to %d.", aided)
}

const (
	fundsKind = "funds"
	gainKind  = "gain"
)

// funds asks for a change of budget that none of the known cards makes.
func (d dialogue) funds() trackers.Step {
	chosen, ok := d.Choose(screen.Pad{
		Prompt: d.text.Sprintf("Whose budget?"),
		Rows:   [][]screen.Button{d.powerButtons(fundsKind, d.board.Seats(), d.budgetLeft)},
	})
	if !ok {
		return d.Step()
	}
	seat := seatIn(chosen)
	chosen, ok = d.Choose(
		screen.Pad{Prompt: d.text.Sprintf("%s's budget this round", d.setup.Names.Of(seat)), Rows: [][]screen.Button{{
			{Label: d.text.Sprintf("More GDP"), Tap: screen.Answer(answer(gainKind, true))},
			{Label: d.text.Sprintf("Less GDP"), Tap: screen.Answer(answer(gainKind, false))},
		}}},
	)
	if !ok {
		return d.Step()
	}
	sign, prompt := 1, d.text.Sprintf("How much more?")
	if chosen == answer(gainKind, false) {
		sign, prompt = -1, d.text.Sprintf("How much less?")
	}
	gdp, ok := keypad.Ask(d.Dialogue, screen.Pad{Prompt: prompt}, 1, moves.MaxFunds)
	if !ok {
		return d.Step()
	}
	return d.send(moves.Funds{Side: moves.Side{By: seat}, GDP: sign * gdp})
}
