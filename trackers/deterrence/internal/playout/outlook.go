package playout

import "hotline/trackers/deterrence/internal/board"

// Outlook is what a side makes of its guesses. Each figure is summed over them.
type Outlook struct {
	// Wins counts the guesses in which a city's attack wins, and Best is the highest of those.
	Wins board.PerCity[int8]
	Best int8
	// Threat counts those in which the enemy has a winning attack, and Ahead those in which a Détente is won.
	Threat, Ahead int8
	// Lead is the side's Money less the enemy's.
	Lead int
	// Defence is that of each enemy city.
	Defence board.PerCity[int8]
	// For each of the side's cities: Pierced counts the attacks that destroy it, Tight those that it
	// only just stops, and Answered the retaliations that would destroy it from a city with no Command.
	Pierced, Tight, Answered board.PerCity[int8]
}

// Outlook is that of the side whose phase it is.
func (g *Game) Outlook() *Outlook {
	if side := g.Phase.Side(); g.outlookOf != side {
		g.outlook, g.outlookOf = Outlook{}, side
		wealth := g.Board.Wealth(side)
		for i := range g.Guessed {
			g.outlook.add(side, wealth, &g.Board, &g.Guessed[i])
		}
	}
	return &g.outlook
}

func (o *Outlook) add(side board.Side, wealth int, own, guess *Board) {
	for _, city := range side.Cities() {
		if own[city].Strength > 0 && own.Wins(city, guess) {
			o.Wins[city]++
			o.Best = max(o.Best, o.Wins[city])
		}
	}
	theirs, threatened := 0, false
	for _, city := range side.Enemy().Cities() {
		enemy := &guess[city]
		o.Defence[city] += enemy.Defence
		theirs += int(enemy.Wealth)
		switch margin := enemy.Strength - own[enemy.Target].Defence; {
		case enemy.Target == 0 || margin < 0:
		case margin > 0 && enemy.Commanded:
			o.Pierced[enemy.Target]++
			threatened = threatened || guess.Wins(city, own)
		case margin > 0:
			o.Answered[enemy.Target]++
		case enemy.Commanded:
			o.Tight[enemy.Target]++
		}
	}
	if threatened {
		o.Threat++
	}
	if o.Lead += wealth - theirs; side.WinsDetente(wealth, theirs) {
		o.Ahead++
	}
}
