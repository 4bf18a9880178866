package flow

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Scroller is a part of a sheet that scrolls, and stays where it was when redrawn.
type Scroller struct {
	scroll *container.Scroll
	sheet  *Sheet
	near   []fyne.CanvasObject
	nearTo float32 // the offset for which near was chosen
}

// NewScroller returns an empty scroller.
func NewScroller() *Scroller {
	c := &Scroller{sheet: NewSheet(fyne.Size{}, nil)}
	c.sheet.scroller = c
	c.scroll = container.NewVScroll(c.sheet)
	c.scroll.OnScrolled = func(fyne.Position) { c.sheet.root.describe() }
	return c
}

// ToTop scrolls back to the start.
func (c *Scroller) ToTop() { c.scroll.ScrollToOffset(fyne.Position{}) }

// By scrolls down by a share of the visible height, or up for a negative one.
func (c *Scroller) By(share float32) { c.drag(-share * c.scroll.Size().Height) }

// Showing is a box that scrolls its content if that is taller than its room.
func (c *Scroller) Showing(content Box) Box {
	content = OrEmpty(content)
	return Painter(func(s *Sheet, at Rect) {
		height := content.Measure(at.W).Height
		c.sheet.root, c.near = s.root, nil
		c.sheet.least = fyne.NewSize(0, height*s.zoom-1) // less what rounding may take from the room
		c.sheet.draw(content, s.zoom, Rect{W: at.W, H: max(height, at.H)})
		s.place(c.scroll, at)
		c.scroll.Refresh()
	})
}

func (c *Scroller) drag(down float32) {
	c.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, down)})
}

// reveal scrolls just far enough to show one of the sheet's objects.
func (c *Scroller) reveal(object fyne.CanvasObject) {
	top := object.Position().Y - c.scroll.Offset.Y - theme.Padding()
	below := top + object.Size().Height + 2*theme.Padding() - c.scroll.Size().Height
	if move := min(top, max(below, 0)); move != 0 {
		c.drag(-move)
	}
}

// nearView leaves out the objects that are several screens away, since Fyne would
// otherwise paint all of a long log.
func (c *Scroller) nearView() []fyne.CanvasObject {
	const reach = 4 // screens
	offset, screen := c.scroll.Offset.Y, c.scroll.Size().Height
	if c.near == nil || max(offset-c.nearTo, c.nearTo-offset) > screen {
		c.nearTo = offset
		c.near = slices.DeleteFunc(slices.Clone(c.sheet.objects), func(object fyne.CanvasObject) bool {
			if _, takesFocus := object.(fyne.Focusable); takesFocus {
				return false
			}
			top := object.Position().Y
			return top > offset+reach*screen || top+object.Size().Height < offset-reach*screen
		})
	}
	return c.near
}
