package warroom

import (
	"fmt"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/intel"
)

// Build is one more piece in a city.
type Build struct {
	City  board.City
	Piece board.Piece
}

func (b Build) String() string { return fmt.Sprint(b.Piece.One(), " in ", b.City) }

// Advice is a build of mine, and the chance that it leaves.
type Advice struct {
	Build
	Chance float64
	From   board.City // the city that would strike, for a build that opens a win
	// Reopens is set if the USA's own next build may undo it.
	Reopens bool
}

// arms are the pieces that bear on a war.
var arms = []board.Piece{board.Antimissile, board.Missile, board.Range, board.Command}

// builds lists where the side could next build each of some pieces.
func builds(side board.Side, hasRoom func(board.City) bool, pieces ...board.Piece) []Build {
	var builds []Build
	for _, city := range side.Cities() {
		for _, piece := range pieces {
			if hasRoom(city) {
				builds = append(builds, Build{city, piece})
			}
		}
	}
	return builds
}

// savings lists my next builds that bear on a Détente.
func savings(a *intel.Analysis) []Build {
	return builds(a.Side, func(city board.City) bool { return !a.Board.Finished() && a.Size(city) < board.Spaces }, board.Money)
}

func (r *room) lookAhead(b *Briefing, a *intel.Analysis) {
	// Only the USA builds before it attacks. A treaty could free a space in a
	// full city; what the treaty costs is left out, which errs towards warning.
	var theirs []Build
	if r.side == board.USSR {
		theirs = builds(board.USA, func(city board.City) bool {
			return a.Size(city) < board.Spaces || a.Board.TreatiesOf(board.USA) < board.MaxTreaties
		}, arms...)
	}
	if b.Threat.Known() && b.Threat.Chance == 0 {
		b.Threat.Brewing = r.brewing(r.forces, theirs)
	}
	best := 0.0
	for _, strike := range b.Strikes {
		best = max(best, r.strikeChance(strike.From, r.forces))
	}
	closes, opens := Advice{Chance: b.Threat.Chance, Reopens: b.Threat.Brewing != nil}, Advice{Chance: best}
	for _, build := range builds(r.side, func(city board.City) bool { return a.Size(city) < board.Spaces }, arms...) {
		after := r.after(build)
		if b.Threat.Known() && (closes.Chance > 0 || closes.Reopens) {
			closes = r.safer(closes, build, after, theirs)
		}
		for _, from := range r.side.Cities() {
			chance := r.strikeChance(from, after.atWorst())
			if chance > opens.Chance && !same(chance, opens.Chance) && same(chance, r.strikeChance(from, after)) {
				opens = Advice{Build: build, Chance: chance, From: from}
			}
		}
	}
	if closes.City != 0 {
		b.Threat.Closes = &closes
	}
	if opens.City != 0 {
		b.Opens = &opens
	}
}

func (r *room) after(build Build) forces {
	tallies := make([]board.Tally, len(r.held[build.City]))
	for i, tally := range r.held[build.City] {
		tallies[i] = tally.Plus(build.Piece)
	}
	return r.forces.with(build.City, forceOf(build.City, tallies))
}

// safer is the better of the advice so far and another build.
func (r *room) safer(sofar Advice, build Build, after forces, theirs []Build) Advice {
	advice := Advice{Build: build, Chance: r.threatChance(after.atWorst())}
	if advice.Chance == 0 {
		advice.Reopens = r.brewing(after, theirs) != nil
	}
	lower := advice.Chance < sofar.Chance && !same(advice.Chance, sofar.Chance) && same(advice.Chance, r.threatChance(after))
	if lower || advice.Chance == 0 && !advice.Reopens {
		return advice
	}
	return sofar
}

// brewing finds one of their builds after which a first strike may win.
func (r *room) brewing(f forces, theirs []Build) *Build {
	stance := f.atWorst().stance(r.side)
	for _, build := range theirs {
		if r.raidChance(raid{stance: stance, after: build}) > 0 {
			return &build
		}
	}
	return nil
}
