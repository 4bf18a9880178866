package moves

import (
	"errors"
	"fmt"

	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/words"
)

// FullBasket is the most items in one purchase: twice what any GDP pays for.
const FullBasket = 40

// Buy is an investment in one item, or in a basket of them.
type Buy struct {
	Side
	Item  board.Item   `json:"item,omitempty"`
	Items board.Basket `json:"items,omitempty"`
}

// Basket is what was bought, whichever way it was written.
func (b Buy) Basket() board.Basket {
	if b.Item != "" {
		return board.Basket{b.Item}
	}
	return b.Items
}

func (Buy) do() string { return "buy" }

func (b Buy) check() error {
	if (b.Item == "") == (len(b.Items) == 0) {
		return errors.New(`give either an "item" or a list of "items"`)
	}
	if len(b.Items) > FullBasket {
		return fmt.Errorf("a basket holds at most %d items, not %d", FullBasket, len(b.Items))
	}
	for _, item := range b.Basket() {
		if err := checkWord("item", item, board.Items); err != nil {
			return err
		}
	}
	return nil
}

func (b Buy) apply(on *board.Board) {
	on.Buy(on.Power(b.By), b.Basket())
}

// Sentence is the purchase's line in the log.
func (b Buy) Sentence(names trackers.Names) string {
	return fmt.Sprintf("%s buys %s for %d GDP.", names.Of(b.By), words.Basket(b.Basket()), b.Basket().Price())
}
