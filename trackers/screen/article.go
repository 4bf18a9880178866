package screen

// Article is an entry of the rules reference, to be read in place.
type Article struct {
	Kicker string // the game that it belongs to
	Title  Text
	Parts  []Part
	Source string // where it comes from, when not from the rulebook
}

// Part is a paragraph, a list or a table whose first row is its header.
type Part struct {
	Paragraph Text
	Items     []Text
	Table     [][]Text
}

// Text is a run of words, some of which a search has matched.
type Text []Span

// Span is a stretch of Text.
type Span struct {
	Text  string
	Match bool
}
