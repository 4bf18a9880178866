package history

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/english"
)

// Board is everything that both players know.
type Board struct {
	First board.PerCity[board.Piece] // the printed pieces, where known
	// Played is the number of turns known to have passed.
	Played      int
	Lots        []*Lot // in the order placed, including those given up
	Builds      [board.LastTurn + 1]*Lot
	Redraws     [board.LastTurn + 1][]Redraw
	Counters    [board.LastTurn + 1]bool
	Treaties    []*Treaty
	Disputes    []Dispute
	Ending      moves.Ending
	EndingEntry string
	// Copied is when the board was last copied, if ever.
	Copied Moment

	spaces           board.PerCity[[board.Spaces]*Lot]
	unlistedTreaties map[board.Side]int
	lastEntered      map[board.Side]int
}

// Treaty is a treaty that stands.
type Treaty struct {
	moves.Treaty
	Entry string
	Made  Moment
}

// Redraw is a redraw that stands.
type Redraw struct {
	moves.Redraw
	Entry string
}

// Account is one entry's word on a turn.
type Account struct {
	moves.Build
	Entry string
}

// Dispute is a turn entered in two ways. The first holds until they agree.
type Dispute struct{ First, Second Account }

func setUp(first board.PerCity[board.Piece]) *Board {
	b := &Board{First: first, unlistedTreaties: map[board.Side]int{}, lastEntered: map[board.Side]int{}}
	for _, city := range board.Cities {
		printed := board.AnyPiece
		if first[city] != 0 {
			printed = board.SetOf(first[city])
		}
		b.place(&Lot{City: city, Origin: Printed, Candidates: printed})
		b.place(&Lot{City: city, Origin: Dealt, Candidates: board.Weapons})
	}
	return b
}

// At is the lot on a space, or nil.
func (b *Board) At(city board.City, space int) *Lot { return b.spaces[city][space-1] }

// Standing lists a city's lots by space.
func (b *Board) Standing(city board.City) []*Lot {
	return slices.DeleteFunc(slices.Clone(b.spaces[city][:]), func(lot *Lot) bool { return lot == nil })
}

// Dealt lists a side's second pieces in ring order, including those given up.
func (b *Board) Dealt(side board.Side) []*Lot {
	return slices.DeleteFunc(slices.Clone(b.Lots), func(lot *Lot) bool { return lot.Origin != Dealt || lot.City.Side() != side })
}

// FreeSpace is where the city's next build goes, or 0 if it is full.
func (b *Board) FreeSpace(city board.City) int { return slices.Index(b.spaces[city][:], nil) + 1 }

// LastEntered is the side's build that was entered last, or nil.
func (b *Board) LastEntered(side board.Side) *Lot { return b.Builds[b.lastEntered[side]] }

// Missing lists the side's turns that passed unrecorded.
func (b *Board) Missing(side board.Side) []int { return b.missingUntil(side, b.Played) }

func (b *Board) missingUntil(side board.Side, last int) []int {
	var turns []int
	for turn := side.TurnAfter(b.Copied.TurnsPlayed()); turn <= last; turn += 2 {
		if b.Builds[turn] == nil {
			turns = append(turns, turn)
		}
	}
	return turns
}

// Numbered reports whether the lot's space is sure: no earlier build is missing.
func (b *Board) Numbered(lot *Lot) bool { return b.missingUntil(lot.City.Side(), lot.Turn) == nil }

// TreatiesOf counts a side's treaties.
func (b *Board) TreatiesOf(side board.Side) int {
	count := b.unlistedTreaties[side]
	for _, treaty := range b.Treaties {
		if treaty.By == side {
			count++
		}
	}
	return count
}

// TokensOf counts the counter-espionage tokens that a side has left.
func (b *Board) TokensOf(side board.Side) int {
	left := board.CounterTokens
	for turn, used := range b.Counters {
		if used && board.Builder(turn) == side {
			left--
		}
	}
	return max(left, 0)
}

// Finished reports whether no build is left to make.
func (b *Board) Finished() bool { return b.Ending != nil || b.Played == board.LastTurn }

func (b *Board) place(lot *Lot) {
	lot.Space = b.FreeSpace(lot.City)
	b.spaces[lot.City][lot.Space-1] = lot
	b.Lots = append(b.Lots, lot)
}

func (b *Board) build(build moves.Build, e event) error {
	if b.Builds[build.Turn] != nil {
		return b.buildAgain(Account{build, e.id})
	}
	if b.FreeSpace(build.City) == 0 {
		return fmt.Errorf("%s is full", build.City)
	}
	lot := &Lot{City: build.City, Origin: Built, Turn: build.Turn, Entry: e.id, Placed: e.when, Candidates: board.AnyPiece}
	lot.drawFrom(build.Drawn)
	b.place(lot)
	b.Builds[build.Turn] = lot
	if last := b.LastEntered(build.By); last == nil || last.Placed.line < e.when.line {
		b.lastEntered[build.By] = build.Turn
	}
	return nil
}

func (l *Lot) drawFrom(drawn []board.Piece) {
	if drawn != nil {
		l.Drawn, l.Candidates = drawn, board.SetOf(drawn...)
	}
}

// buildAgain takes a second account of a turn, which may add the draw.
func (b *Board) buildAgain(second Account) error {
	lot := b.Builds[second.Turn]
	first := Account{moves.Build{Actor: second.Actor, Turn: lot.Turn, City: lot.City, Drawn: lot.Drawn}, lot.Entry}
	switch {
	case second.addsNothingTo(first):
		return trackers.ErrRepeat
	case first.addsNothingTo(second):
		lot.drawFrom(second.Drawn)
	default:
		b.Disputes = append(b.Disputes, Dispute{first, second})
	}
	return nil
}

func (a Account) addsNothingTo(other Account) bool {
	return a.City == other.City && (a.Drawn == nil || board.TallyOf(a.Drawn...) == board.TallyOf(other.Drawn...))
}

func (b *Board) treaty(move moves.Treaty, e event) error {
	treaty := &Treaty{move, e.id, e.when}
	lot := b.At(move.City, move.Space)
	switch {
	case lot != nil:
		lot.Treaty, b.spaces[move.City][move.Space-1] = treaty, nil
	case slices.ContainsFunc(b.Treaties, treaty.repeats):
		return trackers.ErrRepeat
	case b.missingUntil(move.By, e.when.TurnsPlayed()) == nil: // or else a missing build may stand there
		return fmt.Errorf("%s %d is empty", move.City, move.Space)
	}
	b.Treaties = append(b.Treaties, treaty)
	return nil
}

func (t *Treaty) repeats(other *Treaty) bool {
	return t.City == other.City && t.Space == other.Space && t.Piece == other.Piece &&
		t.Made.TurnsPlayed() <= t.By.TurnAfter(other.Made.TurnsPlayed())
}

func (b *Board) counter(counter moves.Counter) error {
	if b.Counters[counter.Turn] {
		return trackers.ErrRepeat
	}
	b.Counters[counter.Turn] = true
	return nil
}

func (b *Board) catchUp(copied moves.CatchUp, e event) error {
	unlisted := func(side board.Side) int { return copied.Treaties[side] - b.TreatiesOf(side) }
	doubtful := func(lot *Lot) bool { return unlisted(lot.City.Side()) > 0 && lot.Candidates&board.Weapons != 0 }
	for _, city := range board.Cities {
		if sure := len(slices.DeleteFunc(b.Standing(city), doubtful)); sure > copied.Sizes[city] {
			return fmt.Errorf("%s already has %s recorded", city, english.Count(sure, "piece"))
		}
		if side := city.Side(); unlisted(side) < 0 {
			return fmt.Errorf("the %s already has %s recorded", side, english.Count(b.TreatiesOf(side), "treaty"))
		}
	}
	for _, city := range board.Cities {
		for _, lot := range b.Standing(city) {
			if doubtful(lot) {
				lot.Lost, b.spaces[city][lot.Space-1] = true, nil
			}
		}
		for range copied.Sizes[city] - len(b.Standing(city)) {
			b.place(&Lot{City: city, Origin: Found, Entry: e.id, Placed: e.when, Candidates: board.AnyPiece})
		}
	}
	for _, side := range board.Sides {
		b.unlistedTreaties[side] += unlisted(side)
	}
	b.Copied = e.when
	return nil
}
