package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"hotline/trackers/text"
)

// Lines is a block as plain text, with its secrets shown. Some of the lines may be empty.
func Lines(p *text.Printer, block Block) []string { return block.lines(p) }

func (b Heading) lines(*text.Printer) []string { return []string{b.Text} }

func (b Picture) lines(*text.Printer) []string { return []string{b.Alt} }

func (b Table) lines(*text.Printer) []string { return append([]string{b.Caption}, columns(b.Rows)...) }

func (b Note) lines(*text.Printer) []string {
	return append([]string{text.Join(": ", b.Title, b.Verdict)}, indented(b.Detail, b.Lines)...)
}

func (b Feature) lines(*text.Printer) []string {
	return append([]string{b.Title}, indented(b.Detail, []string{b.Note})...)
}

func (b Secret) lines(*text.Printer) []string {
	lines := slices.Clone(b.Lines)
	for _, card := range b.Cards {
		lines = append(lines, text.Join(": ", card.Title, text.Join(" · ", labels(card.Marks), card.Caption)))
	}
	return append([]string{text.Join(": ", b.Label, text.Join(" ", b.Value, b.Unit))}, indented("", lines)...)
}

func (b Article) lines(*text.Printer) []string {
	lines := []string{text.Join(": ", b.Kicker, words(b.Title))}
	for _, part := range b.Parts {
		lines = append(lines, words(part.Paragraph))
		for _, item := range part.Items {
			lines = append(lines, "- "+words(item))
		}
		cells := make([][]string, len(part.Table))
		for r, row := range part.Table {
			for _, cell := range row {
				cells[r] = append(cells[r], words(cell))
			}
		}
		lines = append(lines, columns(cells)...)
	}
	return append(lines, b.Source)
}

func words(spans Text) string {
	var out strings.Builder
	for _, span := range spans {
		out.WriteString(span.Text)
	}
	return out.String()
}

func (b Tiles) lines(*text.Printer) []string {
	var cells [][]string
	for _, tile := range b.Tiles {
		cells = append(cells, []string{tile.Label, tile.Preview})
	}
	return columns(cells)
}

func (b Ring) lines(p *text.Printer) []string {
	return append([]string{b.Middle.Label}, Tiles{b.Chairs}.lines(p)...)
}

func (b List) lines(*text.Printer) []string {
	var lines []string
	for _, row := range b.Rows {
		lines = append(lines, text.Join(": ", text.Join(" ", row.Lead, labels(row.Marks), row.Text), row.Trail))
		lines = append(lines, indented(row.Detail, []string{row.Problem})...)
	}
	return lines
}

func (b Standing) lines(p *text.Printer) []string {
	var meters []string
	for _, meter := range b.Meters {
		meters = append(meters, p.Sprintf("%[1]s (%[2]d of %[3]d)", meter.Label, meter.Value, meter.Max))
	}
	title := text.Join(
		", ",
		slices.Concat([]string{text.Join(": ", b.Title, text.Join(" ", b.Figure, b.Unit))}, b.Badges)...)
	return append([]string{title}, indented(text.Join(", ", meters...), []string{b.Detail, labels(b.Marks)})...)
}

func (b Grid) lines(p *text.Printer) []string {
	var cells [][]string
	put := func(row, column int, content string) {
		for len(cells) <= row {
			cells = append(cells, make([]string, 1+len(b.Columns)))
		}
		cells[row][column] = content
	}
	for c, column := range b.Columns {
		put(0, c+1, column.Title)
		for r, cell := range column.Cells {
			put(r+1, 0, strconv.Itoa(r+1))
			put(r+1, c+1, cellText(p, cell))
		}
		for f, line := range column.Footer {
			put(1+len(column.Cells)+f, c+1, line)
		}
	}
	return columns(cells)
}

func cellText(p *text.Printer, cell Cell) string {
	shown := cmp.Or(labels(cell.Marks), cell.Text, "·")
	if cell.Truth != nil {
		return p.Sprintf("%[1]s (was %[2]s)", shown, cell.Truth.Label)
	}
	return shown
}

func labels(marks []Mark) string {
	var names []string
	for _, mark := range marks {
		if mark.Minor {
			mark.Label = "(" + mark.Label + ")"
		}
		names = append(names, mark.Label)
	}
	return text.Join("/", names...)
}

func columns(rows [][]string) []string {
	var out strings.Builder
	aligned := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(aligned, text.Printable(cell), "\t")
		}
		fmt.Fprintln(aligned)
	}
	_ = aligned.Flush() // Writing to a strings.Builder never fails.
	return strings.Split(out.String(), "\n")
}

func indented(first string, rest []string) []string {
	lines := append([]string{first}, rest...)
	for i, line := range lines {
		lines[i] = "  " + line
	}
	return lines
}
