package screen

import (
	"slices"

	"hotline/trackers/text"
)

// Block is one part of a page. The set is closed, since each front end must draw them all. Anything else that depends
// on the kind of block is a method here, so that a new kind cannot miss it.
type Block interface {
	controls() []Button
	readOnly() Block
	lines(*text.Printer) []string
}

// Controls lists what can be tapped on a block. Some may be disabled, or have no tap.
func Controls(block Block) []Button { return block.controls() }

// ReadOnly takes the controls out of the blocks of a past game, since they would act
// on the game in play. Links to the rules stay.
func ReadOnly(blocks []Block) []Block {
	return edited(blocks, func(block *Block) { *block = (*block).readOnly() })
}

func (Heading) controls() []Button { return nil }
func (b Heading) readOnly() Block  { return b }

func (Secret) controls() []Button { return nil }
func (b Secret) readOnly() Block  { return b }

func (Table) controls() []Button { return nil }
func (b Table) readOnly() Block  { return b }

func (Article) controls() []Button { return nil }
func (b Article) readOnly() Block  { return b }

func (b Feature) controls() []Button { return []Button{{Label: b.Title, Tap: b.Tap}} }
func (b Feature) readOnly() Block    { b.Tap = Tap{}; return b }

func (b Standing) controls() []Button { return []Button{{Label: b.Title, Tap: b.Tap}} }
func (b Standing) readOnly() Block    { b.Tap = Tap{}; return b }

func (b Note) controls() []Button {
	return append(slices.Clip(b.Buttons), Button{Label: b.Title, Tap: Explain(b.Rule)})
}
func (b Note) readOnly() Block { b.Buttons = nil; return b }

func (b Tiles) controls() []Button { return b.Tiles }
func (b Tiles) readOnly() Block {
	return Tiles{edited(b.Tiles, func(tile *Button) { tile.Tap = Explain(tile.Tap.Rule) })}
}

func (b Ring) controls() []Button { return b.Chairs }
func (b Ring) readOnly() Block {
	b.Chairs = edited(b.Chairs, func(chair *Button) { chair.Tap = Tap{} })
	return b
}

func (b List) controls() (controls []Button) {
	for _, row := range b.Rows {
		controls = append(append(controls, Button{Label: row.Text, Tap: row.Tapped()}), row.Buttons...)
	}
	return controls
}
func (b List) readOnly() Block {
	return List{edited(b.Rows, func(row *Row) { row.Tap, row.Buttons = Explain(row.Tap.Rule), nil })}
}

func (b Grid) controls() (controls []Button) {
	for _, column := range b.Columns {
		controls = append(controls, Button{Label: column.Title, Tap: column.Tap})
	}
	return controls
}
func (b Grid) readOnly() Block {
	return Grid{edited(b.Columns, func(column *Column) { column.Tap = Tap{} })}
}

func (Picture) controls() []Button { return nil }
func (b Picture) readOnly() Block {
	if b.Needle != nil {
		still := *b.Needle
		still.Key, b.Needle = "", &still // Stepping through a past game does not wait for a spin.
	}
	return b
}

// edited returns a copy of a list, with each item changed.
func edited[T any](items []T, edit func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}
