package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

// menu is the desktop's menu bar, which also gives the shortcuts their keys.
type menu struct {
	bar        *fyne.MainMenu
	undo, redo *fyne.MenuItem
}

func newMenu(w *window) *menu {
	// An item does nothing under a question or a file dialog, though its key still reaches it.
	item := func(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
			if w.frame.Canvas().Overlays().Top() == nil {
				action()
			}
		}}
	}
	open := func(page string) func() { return func() { w.play(screen.Open(page)) } }
	command := func(name string) func() { return func() { w.tap(screen.Tap{Command: name}) } }
	m := &menu{
		undo: item("Undo", &fyne.ShortcutUndo{}, func() { w.edit(&fyne.ShortcutUndo{}, w.shown.Undo) }),
		redo: item("Redo", &fyne.ShortcutRedo{}, func() { w.edit(&fyne.ShortcutRedo{}, w.shown.Redo) }),
	}
	m.bar = fyne.NewMainMenu(
		fyne.NewMenu("Game",
			item("New game…", key(fyne.KeyN), open(scene.ShelfPage)),
			item("Invite…", key(fyne.KeyI), command(scene.Invite)),
			fyne.NewMenuItemSeparator(),
			item("Import a record…", key(fyne.KeyO), command(scene.Import)),
			item("Export the record…", key(fyne.KeyS), command(scene.Export)),
		),
		fyne.NewMenu("Edit", m.undo, m.redo),
		fyne.NewMenu("View",
			item("Log", key(fyne.KeyL), open(scene.LogPage)),
			item("Table", key(fyne.KeyT), open(scene.TablePage)),
			item("Cover the seat", key(fyne.KeyK), open(scene.CoverPage)),
			fyne.NewMenuItemSeparator(),
			item("Full screen", shifted(fyne.KeyF), w.toggleFullScreen),
		),
		fyne.NewMenu("Help",
			item("Find a rule", key(fyne.KeyF), w.findRule),
			item("About Hotline", nil, w.about),
		),
	)
	w.frame.SetMainMenu(m.bar)
	w.frame.Canvas().AddShortcut(shifted(fyne.KeyZ), func(fyne.Shortcut) { m.redo.Action() })
	return m
}

func key(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

func shifted(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// update greys out Undo and Redo when they have nothing to do.
func (m *menu) update(frame scene.Frame) {
	if noUndo, noRedo := frame.Undo.IsZero(), frame.Redo.IsZero(); noUndo != m.undo.Disabled || noRedo != m.redo.Disabled {
		m.undo.Disabled, m.redo.Disabled = noUndo, noRedo
		m.bar.Refresh()
	}
}

// edit undoes or redoes typing while a field has the keyboard, and otherwise an entry.
func (w *window) edit(typing fyne.Shortcut, entry screen.Tap) {
	if field, ok := w.frame.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(typing)
	} else if !entry.IsZero() {
		w.play(entry)
	}
}

func (w *window) findRule() {
	w.play(screen.Open(scene.RulesPage))
	w.view.FocusSearch()
}

func (w *window) about() {
	version := fyne.CurrentApp().Metadata().Version
	w.view.Tell(appName+" "+version+" is an unofficial companion for Deterrence, Defcon and Nuclear War. You need the box to play.", screen.Muted)
}
