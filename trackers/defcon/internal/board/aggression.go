package board

// The levels of the Aggression Index.
const (
	LandAggression    = 1
	MissileAggression = 2
	NukeAggression    = 3
)

// The defender's extra dice.
const (
	FortDice    = 3
	CapitalDice = 2
)

// Verdict is how aggressive an action is, and why.
type Verdict struct {
	Level int
	Why   string // a clause
	Rule  string
}

// JudgeLand judges a land attack, won or lost. The target is nil for a
// territory that nobody holds.
func JudgeLand(target *Power, homeland, casusBelli bool) Verdict {
	const rule = "defcon/aggression-land"
	switch {
	case target == nil:
		return Verdict{0, "no rival is attacked", rule}
	case homeland:
		return Verdict{0, "retaking a starting territory is free", "defcon/homeland"}
	case casusBelli:
		return Verdict{0, "Casus Belli excuses the attack", "defcon/casus-belli"}
	case target.Reputation.State() <= ThreatToPeace:
		return Verdict{0, "invading a " + target.Reputation.State().String() + " is free", rule}
	}
	return Verdict{LandAggression, "a land attack is 1", rule}
}

// JudgeMissile judges a conventional missile.
func JudgeMissile(target *Power, atTroops bool) Verdict {
	const rule = "defcon/aggression-missile"
	if atTroops && target.Reputation.State() == Rogue {
		return Verdict{MissileAggression - 1, "a missile at a Rogue State's troops is only 1", rule}
	}
	return Verdict{MissileAggression, "a missile is 2", rule}
}

// JudgeNuke judges a nuclear missile.
func JudgeNuke(target *Power) Verdict {
	const rule = "defcon/aggression-nuke"
	if target.Reputation.State() == Rogue {
		return Verdict{NukeAggression - 1, "a nuke on a Rogue State is only 2", rule}
	}
	return Verdict{NukeAggression, "a nuke is 3", rule}
}

// InArmageddon reports whether aggression is pinned at 1 and costs nothing.
func (b *Board) InArmageddon() bool { return b.Armageddon && b.Round == Rounds && !b.Over }

// Offend raises a power's aggression: only the round's highest counts.
func (b *Board) Offend(p *Power, level int) { b.SetAggression(p, max(p.Aggression, level)) }

// SetAggression moves a power's marker on the Aggression Index.
func (b *Board) SetAggression(p *Power, level int) {
	if b.InArmageddon() {
		level = 1
	}
	p.Aggression = level
}
