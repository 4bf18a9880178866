package warroom

import (
	"fmt"
	"slices"
	"strings"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/odds"
	"hotline/trackers/internal/english"
)

// Strike is the verdict on firing all of one city's Missiles.
type Strike struct {
	Verdict
	From board.City
	Shot board.Shot // if it is sure of one
}

// sortie is a shot of mine, and my defences against the answer.
type sortie struct {
	shot    board.Shot
	shields shields
}

func (s *sortie) heldBy(city board.City, t board.Tally) bool {
	return city == s.shot.Target && !s.shot.Destroys(city.Defence(t))
}

func (s *sortie) avengedBy(city board.City, t board.Tally) bool {
	return !s.heldBy(city, t) && s.shields.pierced(city.Retaliation(t, s.shot.Target))
}

func (r *room) sortieChance(s sortie) float64 {
	chance, asked := r.strikes[s]
	if !asked {
		const lost = 1
		chance = r.ask(odds.Question{Join: odds.Either, Score: func(city board.City, t board.Tally) int {
			if s.heldBy(city, t) || s.avengedBy(city, t) {
				return lost
			}
			return 0
		}}, func(score int) bool { return score != lost })
		r.strikes[s] = chance
	}
	return chance
}

func (r *room) strikeChance(from board.City, f forces) float64 {
	chance := 0.0
	for _, target := range r.side.Enemy().Cities() {
		if strength := f[from].strike.best[target]; strength > 0 {
			chance = max(chance, r.sortieChance(sortie{board.Shot{Target: target, Strength: strength}, f.shields()}))
		}
	}
	return chance
}

func (r *room) strike(from board.City) Strike {
	s := Strike{From: from, Shot: r.forces[from].strike.sure}
	s.Verdict = r.judge(func(f forces) float64 { return r.strikeChance(from, f) })
	switch {
	case !s.unexplained():
	case s.Shot.Target == 0:
		s.Reason = r.whyNoShot(from)
	case s.Chance == 1:
		s.Reason = fmt.Sprintf("%s falls, and no retaliation gets through.", s.Shot.Target)
	case s.Chance == 0:
		s.Reason = r.whyHopeless(sortie{s.Shot, r.forces.shields()})
	default:
		s.Reason = r.risks(sortie{s.Shot, r.forces.atWorst().shields()})
	}
	return s
}

func (r *room) whyNoShot(from board.City) string {
	ever := func(test func(board.Tally) bool) bool { return slices.ContainsFunc(r.held[from], test) }
	var lacks []string
	if !ever(from.Commanded) {
		lacks = append(lacks, "Command")
	}
	for _, piece := range []board.Piece{board.Missile, board.Range} {
		if !ever(func(t board.Tally) bool { return t.Of(piece) > 0 }) {
			lacks = append(lacks, piece.String())
		}
	}
	switch {
	case lacks != nil:
		return fmt.Sprintf("%s has no %s.", from, english.Or(lacks))
	case !ever(func(t board.Tally) bool { return from.Target(t.Of(board.Range)) != 0 }):
		return fmt.Sprintf("%s has no aim at an enemy city.", from)
	default:
		return fmt.Sprintf("%s has no winning shot, whatever you have not entered.", from)
	}
}

func (r *room) whyHopeless(s sortie) string {
	target := s.shot.Target
	if _, falls := r.model.Markers(target, func(t board.Tally) bool { return !s.heldBy(target, t) }); !falls {
		return fmt.Sprintf("%s is sure to stop a strike of %d.", target, s.shot.Strength)
	}
	return fmt.Sprintf("If %s falls, a retaliation always gets through.", target)
}

// risks names each way to lose, by the spaces that it turns on where there are any.
func (r *room) risks(s sortie) string {
	var risks []string
	add := func(city board.City, loses func(board.City, board.Tally) bool, inGeneral string) bool {
		risk, possible := r.conditions(city, func(t board.Tally) bool { return loses(city, t) })
		if risk == "" {
			risk = inGeneral
		}
		if possible && !slices.Contains(risks, risk) {
			risks = append(risks, risk)
		}
		return possible
	}
	lead := ""
	if !add(s.shot.Target, s.heldBy, fmt.Sprintf("%s has a defence of %d or more", s.shot.Target, s.shot.Strength)) {
		lead = fmt.Sprint(s.shot.Target, " falls. ")
	}
	for _, city := range r.side.Enemy().Cities() {
		add(city, s.avengedBy, fmt.Sprint(city, "'s reply gets through"))
	}
	return lead + "You lose only if " + strings.Join(risks, ", or if ") + "."
}

// conditions says what some doubtful spaces of an enemy city must be, for it
// to pass a test: "Omsk 4 is a Range". It also reports whether it can pass.
func (r *room) conditions(city board.City, test func(board.Tally) bool) (string, bool) {
	const named = 2
	all, _ := r.model.Markers(city, func(board.Tally) bool { return true })
	needed, possible := r.model.Markers(city, test)
	var conditions []string
	for i, set := range needed {
		if set.Only() != 0 && set != all[i] && len(conditions) < named {
			conditions = append(conditions, fmt.Sprintf("%s %d is %s", city, i+1, set))
		}
	}
	return english.And(conditions), possible
}
