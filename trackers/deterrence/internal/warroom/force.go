package warroom

import "hotline/trackers/deterrence/internal/board"

// force is what one of my cities can do, at worst and at best. The two differ
// only where I have not entered its pieces.
type force struct {
	defence, wealth board.Span
	strike          battery // and a reply for a neighbour
	reply           battery // for itself
}

// battery bounds a city's shot.
type battery struct {
	sure board.Shot
	best board.PerCity[int] // the strongest on each target
}

func forceOf(city board.City, tallies []board.Tally) force {
	return force{
		defence: board.SpanOf(tallies, city.Defence),
		wealth:  board.SpanOf(tallies, city.Wealth),
		strike:  batteryOf(tallies, city.Strike),
		reply:   batteryOf(tallies, func(t board.Tally) board.Shot { return city.Retaliation(t, city) }),
	}
}

func batteryOf(tallies []board.Tally, fire func(board.Tally) board.Shot) battery {
	b := battery{sure: fire(tallies[0])}
	for _, tally := range tallies {
		shot := fire(tally)
		b.best[shot.Target] = max(b.best[shot.Target], shot.Strength)
		b.sure.Strength = min(b.sure.Strength, shot.Strength)
		if shot.Target != b.sure.Target {
			b.sure = board.Shot{}
		}
	}
	return b
}

func (b battery) atWorst() battery {
	worst := battery{sure: b.sure}
	worst.best[b.sure.Target] = b.sure.Strength
	return worst
}

func (f force) atWorst() force {
	f.defence.Most, f.wealth.Most = f.defence.Least, f.wealth.Least
	f.strike, f.reply = f.strike.atWorst(), f.reply.atWorst()
	return f
}

// forces are my four cities. Questions take each at its best.
type forces board.PerCity[force]

func (f forces) atWorst() forces {
	for city := range f {
		f[city] = f[city].atWorst()
	}
	return f
}

func (f forces) with(city board.City, changed force) forces {
	f[city] = changed
	return f
}

// shields is the defence of each of my cities.
type shields board.PerCity[int]

func (f forces) shields() (s shields) {
	for city, force := range f {
		s[city] = force.defence.Most
	}
	return s
}

func (s *shields) pierced(shot board.Shot) bool { return shot.Destroys(s[shot.Target]) }

// stance is all that an enemy first strike runs into.
type stance struct {
	shields shields
	// replies is my strongest retaliation on each enemy city, by the city attacked.
	replies board.PerCity[board.PerCity[int8]]
}

func (f forces) stance(side board.Side) stance {
	s := stance{shields: f.shields()}
	for _, attacked := range side.Cities() {
		for _, city := range side.Cities() {
			var guns battery
			switch {
			case city == attacked:
				guns = f[city].reply
			case city.Borders(attacked):
				guns = f[city].strike
			}
			for target, strength := range guns.best {
				s.replies[attacked][target] = max(s.replies[attacked][target], int8(strength))
			}
		}
	}
	return s
}
