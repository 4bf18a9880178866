// Package story tells how a game went: its ending, its chart and its recap.
package story

import (
	"cmp"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/deterrence/internal/replay"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Teller tells the story from the public board, and from whatever has been revealed.
type Teller struct {
	*text.Printer
	Board *replay.Board
	Setup trackers.Setup
	// Truth holds the pieces that their owners have revealed, and those entered from the table.
	Truth map[*replay.PlacedPiece]board.Piece
}

// Ending says who won and why. It returns false while the game goes on.
func (t Teller) Ending() (trackers.Ending, bool) {
	if t.Board.Ending == nil {
		return trackers.Ending{}, false
	}
	result := t.Board.Ending.Result()
	ending := trackers.Ending{
		Winners: []trackers.Seat{trackers.Seat(result.Winner)},
		Title:   t.Sprintf("%v wins", result.Winner), Reason: t.Print(result.Reason),
		Scenery: screen.Riches, Tone: style.Side(result.Winner), Way: "detente", WayName: t.Sprintf("Détente"),
		Results: []screen.Player{t.result(result.Winner), t.result(result.Winner.Enemy())},
	}
	if person := style.Person(t.Setup, result.Winner); person != "" {
		ending.Title = t.Sprintf("%[1]s wins for the %[2]v", person, result.Winner)
	}
	if t.fought() {
		ending.Scenery, ending.Way, ending.WayName = screen.Strike, "attack", t.Sprintf("Attack")
	}
	return ending, true
}

// result is how a side did: its Money at a Détente, or else the Missiles that it fired.
func (t Teller) result(side board.Side) screen.Player {
	piece, figure := board.Missile, t.missilesFired
	if !t.fought() {
		piece, figure = board.Money, t.wealth
	}
	player := screen.Player{
		Name: style.Player(t.Setup, side), Tone: style.Side(side), Symbol: "person",
		State: t.Sprintf("a player’s result|lost"), Figure: t.Print(piece.Times(figure(side))),
		Share: float64(figure(side)) / float64(max(1, figure(side), figure(side.Enemy()))),
	}
	if t.Board.Ending.Result().Winner == side {
		player.Symbol, player.State, player.Active = "flag", t.Sprintf("winner"), true
	}
	return player
}

// wealth is what a side's Money counted for at the Détente, with its bonus.
func (t Teller) wealth(side board.Side) (total int) {
	detente, _ := t.Board.Ending.(moves.Detente)
	for _, city := range side.Cities() {
		total += city.Worth(detente.Money[city])
	}
	return total
}

// KindOf is what a piece really was, if everyone knows.
func (t Teller) KindOf(placed *replay.PlacedPiece) board.Piece {
	if placed.Treaty != nil {
		return placed.Treaty.Piece
	}
	return cmp.Or(t.Truth[placed], placed.Candidates.Only())
}

func (t Teller) fought() bool {
	_, fought := t.Board.Ending.(moves.Attack)
	return fought
}
