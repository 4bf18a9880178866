package deduce

import "hotline/trackers/text"

// Help is the table's choices about what Hotline works out.
type Help struct {
	Level Level `json:"assist"`
	Enemy Enemy `json:"enemy"`
}

// Level is how much help the table has chosen.
type Level string

// The levels of help. Each includes the one before.
const (
	Sheet      Level = "sheet"
	Deductions Level = "deductions"
	Counting   Level = "counting"
	Advice     Level = "advice"
)

// Counts reports whether the level counts the bag.
func (l Level) Counts() bool { return l == Counting || l == Advice }

// Message names the level as a source of verdicts.
func (l Level) Message() text.Message {
	if l.Counts() {
		return text.New("counting")
	}
	return text.New("deductions")
}

// Enemy is how the chances take the enemy to choose.
type Enemy string

// The kinds of enemy.
const (
	Purposeful Enemy = "purposeful" // tries to win
	Random     Enemy = "random"     // keeps each drawn piece equally often
)

// Check names a choice that does not exist.
func (h Help) Check() error {
	switch {
	case h.Level != Sheet && h.Level != Deductions && !h.Level.Counts():
		return text.Errorf(`"assist" must be sheet, deductions, counting or advice, not %q`, string(h.Level))
	case h.Enemy != Purposeful && h.Enemy != Random:
		return text.Errorf(`"enemy" must be purposeful or random, not %q`, h.Enemy)
	}
	return nil
}
