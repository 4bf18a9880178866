package screen

// Picture is a drawing, laid out once for both front ends. Its units are
// pixels on a small phone, so Width is about 340; it is scaled to fit.
type Picture struct {
	Width, Height float64
	Shapes        []Shape
	Needle        *Needle
	Labels        []Label // drawn last
	Alt           string  // the picture in words
	Rule          string
}

// Shape is an SVG path of absolute M, L, C, Q and Z commands.
type Shape struct {
	Path         string
	Fill, Stroke Tone
	Opacity      float64 // of the fill; 0 stands for opaque
	Width        float64 // of the stroke
	Dashed       bool
}

// Label is text on a picture. Y is its middle.
type Label struct {
	Text  string
	X, Y  float64
	Size  float64
	Tone  Tone
	Bold  bool
	Align Align
	// Result labels are hidden while the needle spins.
	Result bool
}

// Align says which part of a label is at its X.
type Align int

// The alignments.
const (
	Middle Align = iota
	Start
	End
)

// Needle turns about a point of its picture. When a front end that is already
// showing the game meets a new Key, it spins the needle to rest, and until then
// hides the blocks after the picture. An empty Key never spins.
type Needle struct {
	Key     string
	Shapes  []Shape // drawn pointing straight up
	X, Y    float64 // the pivot
	Degrees float64 // clockwise, at rest
}
