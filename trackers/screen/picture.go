package screen

import (
	"math"
	"strconv"
	"strings"
)

// Picture is a drawing, laid out once for both front ends. Its units are
// pixels on a small phone, so Width is about 340; it is scaled to fit. Its parts
// are drawn in the order of the fields.
type Picture struct {
	Width, Height float64
	Shapes        []Shape
	Flights       []Flight
	Insets        []Inset
	Icons         []Icon
	Needle        *Needle
	Labels        []Label
	Alt           string // the picture in words
	Rule          string
	// Tint colours the whole screen behind a display.
	Tint Tone
}

// Shape is an SVG path of absolute M, L, C, Q and Z commands.
type Shape struct {
	Path         string
	Fill, Stroke Tone
	Opacity      float64 // of the fill; 0 stands for opaque
	Width        float64 // of the stroke
	Dashed       bool
	// Result shapes are hidden while the needle spins.
	Result bool
}

// Label is text on a picture. Y is its middle.
type Label struct {
	Text  string
	X, Y  float64
	Size  float64
	Tone  Tone
	Bold  bool
	Align Align
	// Room is the width that the text must keep within, if it is not zero.
	// Typefaces differ, so a front end narrows text that would be wider.
	Room float64
	// Cut is set if Fit had to shorten the text.
	Cut bool
	// Result labels are hidden while the needle spins.
	Result bool
	// CountsUp marks a whole number that counts up from zero once the needle rests.
	CountsUp bool
}

// Align says which part of a label is at its X.
type Align int

// The alignments.
const (
	Middle Align = iota
	Start
	End
)

// Icon is one of the symbols in assets, with its middle at X and Y.
type Icon struct {
	Symbol     string
	X, Y, Size float64
	Tone       Tone
	// Result icons are hidden while the needle spins.
	Result bool
}

// Inset is a picture within another, with its origin at X and Y. It has no
// needle or flights. One that has a Key slides when it gets a new place.
type Inset struct {
	Key     string
	X, Y    float64
	Scale   float64 // 0 stands for 1
	Picture Picture
	When    When
}

// When says at which times an inset shows.
type When string

// The times. The zero When is always.
const (
	DuringSpin When = "suspense"
	AfterSpin  When = "result"
)

// Point is a place on a picture.
type Point struct{ X, Y float64 }

// Flight is the path of a shot: a dashed quadratic curve from From to To, bent towards Via. A front end that
// is already showing the game animates each flight whose Key is new, one after another. A flight with an
// empty Key is never animated.
type Flight struct {
	Key           string
	From, Via, To Point
	Tone          Tone
	Width         float64 // of the line
}

// Needle turns about a point of its picture. When a front end that is already
// showing the game meets a new Key, it spins the needle to rest. Until then it
// shows nothing new but the picture, without its Result parts. An empty Key
// never spins.
type Needle struct {
	Key     string
	Shapes  []Shape // drawn pointing straight up
	X, Y    float64 // the pivot
	Degrees float64 // clockwise, at rest
}

// Oval is the path of an ellipse about a point, clockwise from its top. It is
// made of four cubic curves, which every renderer draws alike.
func Oval(x, y, radiusX, radiusY float64) string {
	const handle = 4 * (math.Sqrt2 - 1) / 3 // the length that best fits a quarter circle
	point := func(right, down float64) string {
		return strconv.FormatFloat(x+radiusX*right, 'f', 1, 64) + " " + strconv.FormatFloat(y+radiusY*down, 'f', 1, 64)
	}
	var path strings.Builder
	path.WriteString("M" + point(0, -1))
	for _, from := range []Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		to := Point{-from.Y, from.X}
		path.WriteString(
			"C" + point(from.X+handle*to.X, from.Y+handle*to.Y) + " " + point(
				to.X+handle*from.X, to.Y+handle*from.Y,
			) + " " + point(to.X, to.Y),
		)
	}
	return path.String() + "Z"
}

// Canvas is the size of a picture that fills a whole screen. It is scaled to fit.
type Canvas struct{ Width, Height float64 }

// Canvases lists the shapes of screen that a display is laid out for: a
// television, and a tablet on its side and upright.
func Canvases() []Canvas { return []Canvas{{1920, 1080}, {1440, 1080}, {1080, 1440}} }

// DisplayText is the size of the smallest text on a Canvas.
const DisplayText = 24

// Corner is the size of the top right corner of a canvas, which is kept for the invitation.
func (Canvas) Corner() (width, height float64) { return 380, 190 }
