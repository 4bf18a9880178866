package trackers

import "context"

// Adviser is a View that can suggest its seat's next move.
type Adviser interface {
	// Advise uses nothing but the view. If that lacks something, the error says what.
	Advise(context.Context, Question) (Advice, error)
}

// Question is what a player wants advice on.
type Question struct {
	// Level says how well to play, in the game's own word.
	Level string
	// Drawn names what the player has drawn. It is nil if they have not drawn yet.
	Drawn []string
}

// BadQuestion is the error for a Question that makes no sense in any state of the game.
type BadQuestion struct{ Cause error }

func (e BadQuestion) Error() string { return e.Cause.Error() }

// Advice is a suggested move.
type Advice struct {
	// Facts marshals to the JSON object of `hint --json`.
	Facts any
	// Lines say it for people, with the reason.
	Lines []string
}
