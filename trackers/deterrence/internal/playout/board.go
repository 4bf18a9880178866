package playout

import "hotline/trackers/deterrence/internal/board"

// City is a city's pieces, with what follows from them.
type City struct {
	board.Tally
	// Target is where its Ranges point, even if it has no Missile.
	Target    board.City
	Commanded bool
	// The figures include the city's bonus. Strength is 0 if there is no target.
	Size, Strength, Defence, Wealth int8
}

// CityOf works out what a city does with some pieces.
func CityOf(city board.City, t board.Tally) City {
	ranges := t.Of(board.Range)
	return City{
		Tally: t, Target: city.Target(ranges), Commanded: city.Commanded(t), Size: int8(t.Size()),
		Strength: int8(city.Fire(t.Of(board.Missile), ranges).Strength), Defence: int8(city.Defence(t)), Wealth: int8(city.Wealth(t)),
	}
}

// Board is all eight cities.
type Board board.PerCity[City]

// Set gives a city its pieces.
func (b *Board) Set(city board.City, t board.Tally) { b[city] = CityOf(city, t) }

// Wealth is what a side's cities count for at Détente.
func (b *Board) Wealth(side board.Side) (total int) {
	for _, city := range side.Cities() {
		total += int(b[city].Wealth)
	}
	return total
}

// Lacks is how many pieces a side must still build to have so many in every city.
func (b *Board) Lacks(side board.Side, inEach int) (total int) {
	for _, city := range side.Cities() {
		total += max(inEach-int(b[city].Size), 0)
	}
	return total
}

// Wins reports whether an attack from one of this board's cities would beat the
// enemy's cities on another board, which may be a guess.
func (b *Board) Wins(from board.City, enemy *Board) bool {
	target := b[from].Target
	if !b[from].Commanded || b[from].Strength <= enemy[target].Defence {
		return false
	}
	for city := max(target-1, board.SanDiego); city <= min(target+1, board.Vladivostok); city++ {
		reply := &enemy[city]
		if reply.Strength > b[reply.Target].Defence && (city == target || reply.Commanded && city.Borders(target)) {
			return false
		}
	}
	return true
}
