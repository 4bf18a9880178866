package trackers

import "hotline/trackers/screen"

// Displayer is a View that can fill a television. Only the public view is asked.
type Displayer interface {
	// Display draws the game on one of screen.Canvases. It leaves the canvas's
	// Corner empty, and has no text smaller than screen.DisplayText.
	Display(screen.Canvas) screen.Picture
}

// Announcer is a View with events that deserve the whole screen for a moment.
type Announcer interface {
	// Moments lists what the latest public move brought about, in order. They
	// may differ with the view's seat, but follow from public facts alone.
	Moments() []screen.Moment
}

// Finisher is a View that can tell how its game ended.
type Finisher interface {
	// Ending returns false while the game goes on.
	Ending() (Ending, bool)
	// Chart tells the story of a game that has ended, from what the view may know.
	Chart() screen.Picture
}

// Ending is how a game came out.
type Ending struct {
	// Winners is empty if nobody won.
	Winners []Seat
	// Title says who won, and Reason says why.
	Title, Reason string
	Symbol        string
	Tone          screen.Tone
	// Way names the kind of win, such as "attack", for a game that has more
	// than one. WayName is the same for players.
	Way, WayName string
}

// Recapper is a View that can look back on its game.
type Recapper interface {
	Recap() Recap
}

// Recap is what was worth remembering about a game, from what the view may know.
type Recap struct {
	TurningPoint string
	Awards       []Award
	// Blocks holds anything more, such as what a reveal has shown.
	Blocks []screen.Block
}

// Award singles a seat out.
type Award struct {
	Seat                  Seat
	Title, Reason, Symbol string
}
