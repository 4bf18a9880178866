package board

import "hotline/trackers/text"

// Phase is one of the six phases of a round. The zero Phase is none.
type Phase int

// The phases, in the order of play.
const (
	USSRAttack Phase = iota + 1
	USSRTreaty
	USSRBuild
	USATreaty
	USABuild
	USAAttack
)

// Phases lists a round.
var Phases = [...]Phase{USSRAttack, USSRTreaty, USSRBuild, USATreaty, USABuild, USAAttack}

// Side is the side that acts in the phase.
func (p Phase) Side() Side {
	switch {
	case p == 0:
		return ""
	case p <= USSRBuild:
		return USSR
	default:
		return USA
	}
}

// ID is the phase's word in a view, which is the same for both sides.
func (p Phase) ID() string {
	return [...]string{"", "attack", "treaty", "build", "treaty", "build", "attack"}[p]
}

// Message says what happens in the phase.
func (p Phase) Message() text.Message {
	switch p {
	case USSRAttack, USAAttack:
		return text.New("The %v may attack or declare Détente", p.Side())
	case USSRTreaty, USATreaty:
		return text.New("The %v may make a treaty", p.Side())
	default:
		return text.New("The %v must build", p.Side())
	}
}

// ShortName names the phase in a word or two. The first of each side's three has that side's name.
func (p Phase) ShortName() text.Message {
	switch p {
	case USSRAttack:
		return text.New("phase|%v attack", USSR)
	case USATreaty:
		return text.New("phase|%v treaty", USA)
	case USSRTreaty:
		return text.New("phase|treaty")
	case USAAttack:
		return text.New("phase|attack")
	default:
		return text.New("phase|build")
	}
}

// Builds reports whether it is a Construction Phase.
func (p Phase) Builds() bool { return p == USSRBuild || p == USABuild }
