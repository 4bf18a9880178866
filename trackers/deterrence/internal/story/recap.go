package story

import (
	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/moves"
	"hotline/trackers/internal/award"
)

// Recap gives the turning point and the awards, which come from public moves alone.
func (t Teller) Recap() trackers.Recap {
	return trackers.Recap{TurningPoint: t.turningPoint(), Awards: t.awards()}
}

func (t Teller) turningPoint() string {
	switch ending := t.Board.Ending.(type) {
	case moves.Attack:
		last := 0
		for _, placed := range t.Board.Standing(ending.City) {
			last = max(last, placed.Turn)
		}
		if last > 0 && t.Board.Missing(ending.By) == nil {
			return t.Sprintf(
				"In turn %[1]d the %[2]v finished arming %[3]v, from which it attacked %[4]v.", last, ending.By,
				ending.City, ending.Target(),
			)
		}
	case moves.Detente:
		usa, ussr := t.reached(board.USA, board.PiecesToAttack), t.reached(board.USSR, board.PiecesToAttack)
		if ending.By != "" && t.reached(ending.By, board.PiecesForDetente) > 0 {
			return t.Sprintf(
				"Turn %[1]d gave the %[2]v the pieces that it needed to declare Détente.",
				t.reached(ending.By, board.PiecesForDetente), ending.By,
			)
		}
		if usa > 0 && ussr > 0 {
			return t.Sprintf("By turn %d each side had built enough to attack, and neither dared.", max(usa, ussr))
		}
	default:
		return ""
	}
	return t.Print(t.Board.Ending.Result().Reason)
}

// reached returns the turn that first gave each of a side's cities so many pieces, or 0 if none is recorded.
func (t Teller) reached(side board.Side, pieces int) int {
	for turn := 1; turn <= t.Board.Played; turn++ {
		before, known := t.smallestCity(side, turn-1)
		if now, _ := t.smallestCity(side, turn); known && before < pieces && now >= pieces {
			return turn
		}
	}
	return 0
}

func (t Teller) smallestCity(side board.Side, turn int) (int, bool) {
	smallest := board.Spaces
	for _, city := range side.Cities() {
		pieces, known := t.Board.StoodAfter(city, turn)
		if !known {
			return 0, false
		}
		smallest = min(smallest, len(pieces))
	}
	return smallest, true
}

func (t Teller) awards() []trackers.Award {
	contest := func(title, symbol string, figure func(board.Side) int, least int, reason func(int) string) award.Contest {
		of := func(seat trackers.Seat) int { return figure(board.Side(seat)) }
		return award.Contest{Title: title, Symbol: symbol, Figure: of, Least: least, Reason: reason}
	}
	tokensSpent := func(side board.Side) int { return board.CounterTokens - t.Board.TokensOf(side) }
	return award.Give(t.Setup.Seats,
		contest(t.Sprintf("Biggest salvo"), board.Missile.ID(), t.missilesFired, 3, func(n int) string {
			return t.Plural(n, "Fired %d Missile.", "Fired %d Missiles.")
		}),
		contest(t.Sprintf("Banker"), board.Money.ID(), t.richestCity, 3, func(n int) string {
			return t.Sprintf("Saved %v in one city.", board.Money.Times(n))
		}),
		contest(t.Sprintf("Peacemaker"), "flag", t.Board.TreatiesOf, 2, func(n int) string {
			return t.Plural(n, "Made %d treaty.", "Made %d treaties.")
		}),
		contest(t.Sprintf("Spymaster"), "eye", tokensSpent, 2, func(n int) string {
			return t.Plural(n, "Spent %d counter-espionage token.", "Spent %d counter-espionage tokens.")
		}),
		contest(t.Sprintf("City builder"), "fort", t.largestCity, board.PiecesForDetente+1, func(n int) string {
			return t.Plural(n, "Had %d piece in one city.", "Had %d pieces in one city.")
		}),
	)
}

func (t Teller) missilesFired(side board.Side) int {
	if attack, fought := t.Board.Ending.(moves.Attack); fought {
		for _, salvo := range attack.Salvos() {
			if salvo.City.Side() == side {
				return salvo.Missiles
			}
		}
	}
	return 0
}

func (t Teller) richestCity(side board.Side) int {
	detente, _ := t.Board.Ending.(moves.Detente)
	return highest(side, func(city board.City) int { return detente.Money[city] })
}

func (t Teller) largestCity(side board.Side) int {
	return highest(side, func(city board.City) int { return len(t.Board.Standing(city)) })
}

func highest(side board.Side, figure func(board.City) int) (most int) {
	for _, city := range side.Cities() {
		most = max(most, figure(city))
	}
	return most
}
