package screen

// Grid is a sheet of numbered rows. A player taps a whole column, never one cell.
type Grid struct{ Columns []Column }

// Column is one column of a Grid. All have the same number of cells.
type Column struct {
	Title, Subtitle string
	Cells           []Cell
	Footer          []string // short lines under the cells
	Tap             Tap
}

// Cell is one space of a Grid. With no marks and no text it is drawn empty.
type Cell struct {
	Marks   []Mark // up to five; they shrink to fit
	Text    string // a character or two, such as "?"
	Truth   *Mark  // what it really was, set apart from the marks
	Certain bool   // drawn on a raised ground
	Outline Tone   // draws the eye to it
	Alt     string // the cell in words
}

// Standing is one side's card on a score board.
type Standing struct {
	Title        string
	Tone         Tone
	Badges       []string
	Figure, Unit string // the headline: "28", "GDP"
	Detail       string
	Meters       []Meter // side by side; up to three fit a phone
	// Marks are small symbols, each with its label, beside the detail.
	Marks []Mark
	// Active outlines the card of the side whose turn it is.
	Active bool
	Tap    Tap
}

// Player is one of the players in the strip under the header, or on a card in a picture.
type Player struct {
	Name, Symbol string
	// State says in words what the symbol and the outline show: "out", "to play".
	State       string
	Tone        Tone
	Active, Out bool
	// Figure is a score for the card, and Share is how much of a bar it fills, from 0 to 1.
	Figure string
	Share  float64
}

// Ring is up to eight chairs, clockwise round a table. One with no Tap is only to be read.
type Ring struct {
	// Middle lies on the table.
	Middle Mark
	Chairs []Button
}

// Cell returns where a chair stands on three rows of three, counted from 0 as they are read.
func (r Ring) Cell(chair int) int {
	return [...][]int{
		1: {1}, 2: {3, 5}, 3: {1, 8, 6}, 4: {1, 5, 7, 3}, 5: {1, 5, 8, 6, 3}, 6: {0, 1, 2, 8, 7, 6},
		7: {1, 2, 5, 8, 6, 3, 0}, 8: {1, 2, 5, 8, 7, 6, 3, 0},
	}[len(r.Chairs)][chair]
}

// Meter is a track with a marker on it.
type Meter struct {
	Label      string
	Value, Max int
	Group      int  // steps between wider gaps; 0 for none
	Dots       bool // round steps, for a short track
}
