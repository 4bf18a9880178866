package flow

import "slices"

const (
	smallestType = 10
	mostShrink   = 0.75
)

// typeset breaks spans into lines. If the setting limits the number of lines, it tries to stay within that.
func (set Setting) typeset(spans []Span, width float32) []line {
	lines, split := wrap(spans, width)
	if set.Lines == 0 {
		return lines
	}
	fits := func() bool { return !split && len(lines) <= set.Lines }
	full := line(spans).size()
	for size := full - 1; !fits() && size >= max(smallestType, full*mostShrink); size-- {
		lines, split = wrap(scaled(spans, size/full), width)
	}
	if !fits() {
		// Shrinking was not enough. The type wraps, and stays small only if that keeps a word whole.
		if roomy, split := wrap(spans, width); !split {
			return roomy
		}
	}
	return lines
}

func scaled(spans []Span, factor float32) []Span {
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Size = max(smallestType, spans[i].points(factor))
	}
	return spans
}
