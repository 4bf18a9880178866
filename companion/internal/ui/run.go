// Package ui is the Fyne app. It draws scene's frames and hands back the taps.
package ui

import "errors"

// Run opens the app's window and returns when it is closed.
func Run(_ string) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	return errors.New("the window is not built yet; run `hotline serve`")
}
