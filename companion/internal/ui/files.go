package ui

import (
	"errors"
	"fmt"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"hotline/companion/internal/table"
	"hotline/trackers/screen"
)

func (w *window) chooseImport() {
	w.showFileDialog(dialog.NewFileOpen(w.importFrom, w.frame), "Import")
}

// importFrom is given no file when the choice is cancelled.
func (w *window) importFrom(file fyne.URIReadCloser, err error) {
	if err != nil || file == nil {
		w.report(err)
		return
	}
	defer file.Close()
	record, err := io.ReadAll(io.LimitReader(file, table.MaxRecord+1)) // the table refuses the extra byte
	if err == nil {
		err = w.table.Import(record)
	}
	if err != nil {
		w.report(fmt.Errorf("could not import %s. %s", file.URI().Name(), table.Sentence(err)))
		return
	}
	w.invitation.hide()
	w.redraw()
	w.view.Tell("Imported "+file.URI().Name()+".", screen.Good)
}

// chooseExport takes the record first, so that a refusal leaves no empty file.
func (w *window) chooseExport() {
	name, record, err := w.table.Export()
	if err != nil {
		w.report(err)
		return
	}
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil || file == nil {
			w.report(err)
			return
		}
		w.exportTo(file, record)
	}, w.frame)
	chooser.SetFileName(name)
	w.showFileDialog(chooser, "Export")
}

func (w *window) exportTo(file fyne.URIWriteCloser, record []byte) {
	_, err := file.Write(record)
	if err = errors.Join(err, file.Close()); err != nil {
		w.report(fmt.Errorf("the record could not be saved: %w", err))
		return
	}
	w.view.Tell("Exported to "+file.URI().Name()+".", screen.Good)
}

func (w *window) showFileDialog(chooser *dialog.FileDialog, verb string) {
	chooser.SetTitleText(verb + " a record")
	chooser.SetConfirmText(verb)
	chooser.SetView(dialog.ListView)
	w.chooser = chooser
	chooser.Show()
	chooser.Resize(fyne.NewSize(760, 560))
}

// closeChooser reports whether there was a file dialog to close.
func (w *window) closeChooser() bool {
	if w.chooser == nil || w.frame.Canvas().Overlays().Top() == nil {
		return false
	}
	w.chooser.Hide()
	return true
}
