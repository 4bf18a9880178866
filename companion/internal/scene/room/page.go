package room

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/screen"
)

// Page is what a path leads to. Its parts are made only when they are needed.
type Page struct {
	// Parent is where Back goes. It is empty for a top page.
	Parent string
	// Parting, if it is set, is sent on the way there.
	Parting screen.Tap
	Blocks  func() []screen.Block
	// Columns, if it is set, takes the place of Blocks on a wide screen.
	Columns func() (left, right []screen.Block)
	// Ask is the pad, if there is one.
	Ask func(answers []string) trackers.Step
	// Next is the page to go to once this page's move is accepted. If it is empty, the device stays here.
	Next string
	// OwnBack leaves the Back link off the pad. It is for a pad whose answers change settings, and
	// are not steps to take back.
	OwnBack bool
	// File is set for a page that is never shown. Opening that page gives the player the file.
	File func() File
}

// Content returns the page's blocks. The second column is empty unless the screen is wide.
func (p Page) Content(wide bool) (blocks, aside []screen.Block) {
	if wide && p.Columns != nil {
		return p.Columns()
	}
	return p.Blocks(), nil
}

// InColumns returns a page whose second column goes under the first on a narrow screen.
func InColumns(columns func() (left, right []screen.Block)) Page {
	return Page{Columns: columns, Blocks: func() []screen.Block {
		left, right := columns()
		return slices.Concat(left, right)
	}}
}

// Step is the pad's reply to some answers.
func (p Page) Step(answers []string) trackers.Step {
	if p.Ask == nil {
		return trackers.Step{}
	}
	return p.Ask(answers)
}

// Question returns the step to show. If the game has changed so that the answers now
// make a whole move, the last question is asked again, because only a tap may send a move.
func (p Page) Question(answers []string) trackers.Step {
	step := p.Step(answers)
	for step.Move != nil && len(answers) > 0 {
		answers = answers[:len(answers)-1]
		step = p.Step(answers)
	}
	return step
}

// Showing is the Blocks of a page whose blocks are ready.
func Showing(blocks ...screen.Block) func() []screen.Block {
	return func() []screen.Block { return blocks }
}

// Fixed is the Ask of a page whose buttons need no answers.
func Fixed(pad screen.Pad) func([]string) trackers.Step {
	return func([]string) trackers.Step { return trackers.Step{Pad: &pad} }
}

// Section is a heading over a list, or nothing if the list is empty.
func Section(heading string, rows []screen.Row) []screen.Block {
	if len(rows) == 0 {
		return nil
	}
	return []screen.Block{screen.Heading{Text: heading}, screen.List{Rows: rows}}
}

// File is something that a tap gives the player to keep. The app asks where to
// save it, and the guests' page downloads it.
type File struct {
	Name string
	// Type is the media type.
	Type    string
	Content []byte
	// Picture takes the place of Content in a PNG, which each front end draws itself.
	Picture *screen.Picture
}

// PictureScale is how many pixels of a PNG stand for one unit of its picture.
const PictureScale = 3

// FilePage is a page that cannot be visited: opening it gives a file.
func FilePage(file func() File) Page { return Page{File: file, Blocks: Showing()} }
