package app

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// menu is the desktop's menu bar, which also gives the shortcuts their keys.
type menu struct {
	bar        *fyne.MainMenu
	undo, redo *fyne.MenuItem
}

func newMenu(w *window) *menu {
	p := w.printer
	// Fyne sends an item its shortcut even while a question or a file dialog is open, so the item checks.
	item := func(label string, shortcut fyne.KeyboardShortcut, action func()) *fyne.MenuItem {
		return withShortcut(p, shortcut, &fyne.MenuItem{Label: label, Action: func() {
			if w.frame.Canvas().Overlays().Top() == nil {
				action()
			}
		}})
	}
	open := func(page string) func() { return func() { w.play(screen.Open(page), nil) } }
	command := func(name string) func() { return func() { w.tap(screen.Tap{Command: name}) } }
	m := &menu{
		undo: item(p.Sprintf("Undo"), &fyne.ShortcutUndo{}, func() {
			w.undoOrRedo(&fyne.ShortcutUndo{}, w.shown.Undo)
		}),
		redo: item(p.Sprintf("Redo"), &fyne.ShortcutRedo{}, func() {
			w.undoOrRedo(&fyne.ShortcutRedo{}, w.shown.Redo)
		}),
	}
	m.bar = fyne.NewMainMenu(
		fyne.NewMenu(p.Sprintf("menu|Game"),
			item(p.Sprintf("New game…"), key(fyne.KeyN), open(room.ShelfPage)),
			item(p.Sprintf("Invite…"), key(fyne.KeyI), command(room.Invite)),
			fyne.NewMenuItemSeparator(),
			item(p.Sprintf("Import a record…"), key(fyne.KeyO), command(room.Import)),
			item(p.Sprintf("Export the record…"), key(fyne.KeyS), open(room.ExportPage)),
			fyne.NewMenuItemSeparator(),
			// Without this item, Fyne would add a Quit of its own in the system's language. On macOS, Fyne gives this
			// item no action, so it is set here.
			&fyne.MenuItem{Label: p.Sprintf("Quit"), IsQuit: true, Action: w.frame.Close},
		),
		fyne.NewMenu(p.Sprintf("menu|Edit"), m.undo, m.redo),
		fyne.NewMenu(p.Sprintf("menu|View"),
			item(p.Sprintf("Log"), key(fyne.KeyL), open(room.LogPage)),
			item(p.Sprintf("Table"), key(fyne.KeyT), open(room.TablePage)),
			item(p.Sprintf("History"), nil, open(room.HistoryPage)),
			item(p.Sprintf("Cover the seat"), key(fyne.KeyK), open(room.CoverPage)),
			fyne.NewMenuItemSeparator(),
			item(p.Sprintf("Big screen"), key(fyne.KeyD), command(room.OpenTelevision)),
			item(p.Sprintf("Full screen"), nil, w.toggleFullScreen),
			fyne.NewMenuItemSeparator(),
			w.languageMenu(),
		),
		fyne.NewMenu(p.Sprintf("Help"),
			item(p.Sprintf("Find a rule"), key(fyne.KeyF), w.findRule),
			item(p.Sprintf("About Hotline"), nil, w.about),
		),
	)
	w.frame.SetMainMenu(m.bar)
	w.frame.Canvas().AddShortcut(shifted(fyne.KeyZ), func(fyne.Shortcut) { m.redo.Action() })
	// This shortcut is not in the menu. On macOS a menu's shortcuts apply to the whole app, so it would enlarge this
	// window even while the television has the focus.
	w.frame.Canvas().AddShortcut(shifted(fyne.KeyF), func(fyne.Shortcut) { w.toggleFullScreen() })
	return m
}

// withShortcut gives an item its shortcut. Fyne's own menus draw one too faintly to read, whatever the theme, so there
// it goes in the label. Only macOS has the system's menus.
func withShortcut(p *text.Printer, shortcut fyne.KeyboardShortcut, item *fyne.MenuItem) *fyne.MenuItem {
	if item.Shortcut = shortcut; shortcut != nil && runtime.GOOS != "darwin" {
		item.Label = p.Sprintf("%[1]s (Ctrl+%[2]s)", item.Label, string(shortcut.Key()))
		item.Shortcut = struct{ fyne.Shortcut }{shortcut} // It still works, but has no key for Fyne to draw.
	}
	return item
}

func key(name fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

func shifted(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// update greys out Undo and Redo when they have nothing to do.
func (m *menu) update(frame scene.Frame) {
	if noUndo, noRedo := frame.Undo.IsZero(), frame.Redo.IsZero(); noUndo != m.undo.Disabled ||
		noRedo != m.redo.Disabled {
		m.undo.Disabled, m.redo.Disabled = noUndo, noRedo
		m.bar.Refresh()
	}
}

// undoOrRedo acts on the typing while a field has the keyboard, and otherwise on the game.
func (w *window) undoOrRedo(typing fyne.Shortcut, entry screen.Tap) {
	if field, ok := w.frame.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(typing)
	} else if !entry.IsZero() {
		w.view.PressKey(typing.ShortcutName(), screen.Button{Tap: entry})
	}
}

func (w *window) findRule() {
	w.play(screen.Open(room.RulesPage), func(scene.Result) { w.view.FocusSearch() })
}

func (w *window) about() {
	version := fyne.CurrentApp().Metadata().Version
	about := w.printer.Sprintf(
		"Hotline %[1]s is an unofficial companion for %[2]v. You need the box to play.", version,
		text.And(w.table.Games().Titles()),
	)
	w.view.Tell(about, screen.Muted)
}

// followLanguage puts the app's own menus and pages into the language of the frames.
func (w *window) followLanguage(p *text.Printer) {
	if p == w.printer {
		return
	}
	w.printer, w.invitation.printer = p, p
	if w.menu != nil {
		w.menu = newMenu(w)
	}
	if w.television != nil {
		w.television.frame.SetTitle(p.Sprintf("Hotline display"))
	}
}

func (w *window) languageMenu() *fyne.MenuItem {
	languages := fyne.NewMenu("")
	for _, p := range text.Printers() {
		languages.Items = append(languages.Items, &fyne.MenuItem{
			Label: p.Name(), Checked: p.Language() == w.printer.Language(),
			Action: func() { w.try(func() error { return w.stage.Choose(p) }, nil) },
		})
	}
	return &fyne.MenuItem{Label: w.printer.Sprintf("Language"), ChildMenu: languages}
}
