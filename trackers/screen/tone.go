package screen

// Tone names a colour of the palette, which differs between dark and light.
// It may also be a fixed colour, such as "#ffa040".
// As the colour of text, the zero Tone is Ink; as a fill or stroke, it is none.
type Tone string

// Tones with a meaning. Each is legible as text on any of the surfaces.
const (
	Ink    Tone = "ink"
	Muted  Tone = "muted"
	Accent Tone = "accent" // also "maybe" and warnings
	Good   Tone = "green"
	Bad    Tone = "red"
)

// Hues, for telling sides and pieces apart. Each is legible as text too, and Ink is legible on any of them at
// an Opacity of up to 0.45.
const (
	Red    Tone = "red"
	Orange Tone = "orange"
	Yellow Tone = "yellow"
	Green  Tone = "green"
	Teal   Tone = "teal"
	Blue   Tone = "blue"
	Purple Tone = "purple"
	Pink   Tone = "pink"
)

// Surfaces, from the back forwards, and the hairline between them.
const (
	Ground Tone = "ground"
	Card   Tone = "card"
	Raised Tone = "raised"
	Line   Tone = "line"
)
