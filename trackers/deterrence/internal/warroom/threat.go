package warroom

import (
	"cmp"
	"fmt"
	"slices"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/odds"
)

// Threat is the verdict on the enemy having a winning first strike.
type Threat struct {
	Verdict
	Routes []Route // the likeliest first
	// Brewing is a build that may give the USA a winning strike in the same
	// turn. It is looked for when there is none now.
	Brewing *Build
	// Closes is the build of mine that does most against the threat, if any helps.
	Closes *Advice
}

// Route is an enemy strike that may win.
type Route struct {
	From, To board.City
	Chance   float64
}

// raid is the enemy's first strike against my stance.
type raid struct {
	stance   stance
	after    Build      // an extra piece of theirs, if any
	from, to board.City // one route alone, if any
}

// A raid's score flags each city of mine that can be destroyed, and, higher up,
// each whose loss I can avenge.
const avengedShift = 16

func (a *raid) score(city board.City, t board.Tally) int {
	if city == a.after.City {
		t = t.Plus(a.after.Piece)
	}
	score := 0
	if shot := city.Strike(t); a.stance.shields.pierced(shot) && (a.from == 0 || a.from == city && a.to == shot.Target) {
		score = 1 << shot.Target
	}
	defence := city.Defence(t)
	for _, attacked := range city.Side().Enemy().Cities() {
		if int(a.stance.replies[attacked][city]) > defence {
			score |= 1 << attacked << avengedShift
		}
	}
	return score
}

func destroyed(score int) int { return score & (1<<avengedShift - 1) }

func unavenged(score int) bool { return destroyed(score)&^(score>>avengedShift) != 0 }

func (r *room) raidChance(a raid) float64 {
	chance, asked := r.threats[a]
	if !asked {
		chance = r.ask(odds.Question{Score: a.score, Join: odds.Either}, unavenged)
		r.threats[a] = chance
	}
	return chance
}

func (r *room) threatChance(f forces) float64 { return r.raidChance(raid{stance: f.stance(r.side)}) }

func (r *room) threat() Threat {
	threat := Threat{Verdict: r.judge(r.threatChance)}
	if !threat.unexplained() {
		return threat
	}
	stance := r.forces.atWorst().stance(r.side)
	threat.Reason = "No city of theirs can destroy one of yours."
	var likeliest float64
	for _, from := range r.side.Enemy().Cities() {
		for _, to := range r.side.Cities() {
			conditions, possible := r.conditions(from, func(t board.Tally) bool {
				shot := from.Strike(t)
				return shot.Target == to && stance.shields.pierced(shot)
			})
			if !possible {
				continue
			}
			route := Route{from, to, r.raidChance(raid{stance: stance, from: from, to: to})}
			if route.Chance > 0 {
				threat.Routes = append(threat.Routes, route)
			}
			if route.Chance > likeliest || likeliest == 0 {
				likeliest, threat.Reason = route.Chance, route.explain(conditions)
			}
		}
	}
	slices.SortStableFunc(threat.Routes, func(a, b Route) int { return cmp.Compare(b.Chance, a.Chance) })
	return threat
}

func (r Route) explain(conditions string) string {
	switch {
	case r.Chance == 0:
		return "Whatever they destroy, your retaliation gets through."
	case r.Chance == 1:
		return fmt.Sprintf("%s destroys %s, and no retaliation of yours gets through.", r.From, r.To)
	case conditions != "":
		return fmt.Sprintf("%s beats %s only if %s.", r.From, r.To, conditions)
	default:
		return fmt.Sprintf("%s may destroy %s with no retaliation getting through.", r.From, r.To)
	}
}
