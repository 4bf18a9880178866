package board

// Shot is Missiles in flight. The zero Shot is a city that cannot fire.
type Shot struct {
	Target   City
	Strength int
}

// Destroys reports whether the shot gets through a defence.
func (s Shot) Destroys(defence int) bool { return s.Strength > defence }

// bonus adds one to a count of two or more pieces, if the city is the given kind of centre.
func (c City) bonus(centre Centre, pieces int) int {
	if c.Centre() == centre && pieces >= 2 {
		return pieces + 1
	}
	return pieces
}

// Fire returns the shot that so many Missiles and Ranges make. It does not check for a Command.
func (c City) Fire(missiles, ranges int) Shot {
	target := c.Target(ranges)
	if target == 0 || missiles == 0 {
		return Shot{}
	}
	return Shot{target, c.Strength(missiles)}
}

// Strength is what so many Missiles count for when the city fires them.
func (c City) Strength(missiles int) int { return c.bonus(AttackCentre, missiles) }

// Commanded reports whether the city may fire without having been attacked.
func (c City) Commanded(t Tally) bool { return c.Centre() == CommandCentre || t.Of(Command) > 0 }

// Strike is the city's attack with all its Missiles.
func (c City) Strike(t Tally) Shot {
	if !c.Commanded(t) {
		return Shot{}
	}
	return c.Fire(t.Of(Missile), t.Of(Range))
}

// Retaliation returns the shot that the city can fire when a city of its side has been destroyed.
func (c City) Retaliation(t Tally, attacked City) Shot {
	switch {
	case c == attacked:
		return c.Fire(t.Of(Missile), t.Of(Range))
	case c.Borders(attacked):
		return c.Strike(t)
	default:
		return Shot{}
	}
}

// Shield is the defence that so many revealed pieces give the city.
func (c City) Shield(pieces int) int { return c.bonus(DefenceCentre, pieces) }

// Defenders are the kinds of piece that defend the city.
func (c City) Defenders() Set {
	if c.Centre() == CommandCentre {
		return SetOf(Antimissile, Command)
	}
	return SetOf(Antimissile)
}

// Defence is how many Missiles the city stops.
func (c City) Defence(t Tally) int {
	if c.Centre() == CommandCentre {
		return c.Shield(t.Of(Antimissile) + t.Of(Command))
	}
	return c.Shield(t.Of(Antimissile))
}

// Worth is what so many Money pieces count for at Détente.
func (c City) Worth(pieces int) int { return c.bonus(FinancialCentre, pieces) }

// Wealth is what the city counts for at Détente.
func (c City) Wealth(t Tally) int { return c.Worth(t.Of(Money)) }

// WinsDetente reports whether the side's Money beats the enemy's.
func (s Side) WinsDetente(own, enemy int) bool { return own > enemy || own == enemy && s == USSR }

// Position is what every city really holds.
type Position PerCity[Tally]

// WinningAttackers lists a side's cities whose attack would win, were it allowed.
func (p Position) WinningAttackers(side Side) (cities []City) {
	destroys := func(shot Shot) bool { return shot.Destroys(shot.Target.Defence(p[shot.Target])) }
	for _, city := range side.Cities() {
		shot := city.Strike(p[city])
		wins := destroys(shot)
		for _, enemy := range side.Enemy().Cities() {
			wins = wins && !destroys(enemy.Retaliation(p[enemy], shot.Target))
		}
		if wins {
			cities = append(cities, city)
		}
	}
	return cities
}
