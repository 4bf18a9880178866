package intel

import (
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/history"
	"hotline/trackers/deterrence/internal/odds"
	"hotline/trackers/deterrence/internal/words"
	"hotline/trackers/internal/english"
)

// Fallbacks that no further entry mends.
const (
	Miscounted = "The draws do not add up."
	sixAlike   = "The bag's last six pieces were alike, which the count cannot follow."
)

// bag gathers all that counting needs, or says why there is no counting.
func (d *Dossier) bag() (bag *odds.Bag, whyNot string) {
	if needs := d.countingNeeds(); needs != nil {
		return nil, "Counting needs " + english.And(needs) + "."
	}
	bag = &odds.Bag{Pool: board.Box}
	for _, lot := range d.Board.Lots {
		switch own := lot.City.Side() == d.Side; {
		case lot.Origin == history.Printed:
			bag.Pool[d.Board.First[lot.City]]--
		case lot.Origin == history.Dealt && own:
			bag.Pool[d.own[lot].Only()]--
		case lot.Origin == history.Built && own:
			bag.Kept[lot.Turn] = d.own[lot].Only()
		}
	}
	for turn, lot := range d.Board.Builds {
		for _, redraw := range d.Board.Redraws[turn] {
			if redraw.Six {
				return nil, sixAlike
			}
			alike := slices.Repeat([]board.Piece{redraw.Piece}, board.DrawSize)
			bag.Draws = append(bag.Draws, odds.Draw{Turn: turn, Pieces: board.TallyOf(alike...), PutBack: true})
		}
		if lot != nil {
			bag.Draws = append(bag.Draws, odds.Draw{Turn: turn, Pieces: board.TallyOf(lot.Drawn...)})
		}
	}
	return bag, ""
}

func (d *Dossier) countingNeeds() []string {
	var unprinted, undealt []board.City
	var undrawn, unkept []int
	for _, lot := range d.Board.Lots {
		switch unknown := lot.City.Side() == d.Side && d.own[lot].Only() == 0; {
		case lot.Origin == history.Printed && d.Board.First[lot.City] == 0:
			unprinted = append(unprinted, lot.City)
		case lot.Origin == history.Dealt && unknown:
			undealt = append(undealt, lot.City)
		case lot.Origin == history.Built && unknown:
			unkept = append(unkept, lot.Turn)
		}
	}
	for turn := 1; turn <= board.LastTurn; turn++ {
		passed := turn <= d.Board.Played || turn < board.LastTurn && d.Board.Redraws[turn+1] != nil
		if lot := d.Board.Builds[turn]; passed && (lot == nil || lot.Drawn == nil) {
			undrawn = append(undrawn, turn)
		}
	}
	var needs []string
	if unprinted != nil {
		needs = append(needs, "the first piece of "+english.And(unprinted))
	}
	if undrawn != nil {
		needs = append(needs, "the draw of "+words.Turns(undrawn))
	}
	if undealt != nil {
		needs = append(needs, "your second piece in "+english.And(undealt))
	}
	if unkept != nil {
		needs = append(needs, "what you kept in "+words.Turns(unkept))
	}
	return needs
}

// maybeSixAlike reports whether a draw that fits no count follows a redraw
// from the bag's last six pieces, which would explain it.
func (d *Dossier) maybeSixAlike(draw odds.Draw) bool {
	for _, turn := range []int{draw.Turn - 1, draw.Turn} {
		if board.NextToLast(turn) && d.Board.Redraws[turn] != nil {
			return true
		}
	}
	return false
}

// tooLarge says which entries would bring counting within reach.
func (d *Dossier) tooLarge() string {
	var unspied []int
	for _, lot := range d.Board.Builds {
		if lot != nil && lot.City.Side() != d.Side && len(d.clues[lot].Markers().Pieces()) == board.DrawSize {
			unspied = append(unspied, lot.Turn)
		}
	}
	if unspied == nil {
		return "There are too many arrangements to count. It needs some spaces marked by hand."
	}
	return "There are too many arrangements to count. It needs the reject you saw in " + words.Turns(unspied) + "."
}
