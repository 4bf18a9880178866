// Package app is the Fyne app. It draws scene's frames and hands back the taps,
// and does what only the host's own device can: invite, import and export.
package app

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"

	"hotline/assets"
	"hotline/companion/internal/app/look"
	"hotline/companion/internal/library/disk"
	"hotline/companion/internal/table"
	"hotline/companion/internal/table/local"
	"hotline/trackers/text"
)

// The app's name and id, as in FyneApp.toml, which only a packaged build reads.
const (
	appName = "Hotline"
	appID   = "app.hotline.companion"
)

// Run opens the app's window and returns when it is closed.
func Run(version string) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: appID, Name: appName, Version: version, Release: true,
		Icon:       fyne.NewStaticResource("hotline.png", assets.Icon()),
		Migrations: map[string]bool{"fyneDo": true},
	})
	hotline := app.NewWithID(appID)
	hotline.Settings().SetTheme(look.Theme{})
	frame, err := firstWindow(hotline)
	if err != nil {
		return err
	}
	frame.SetPadded(false)
	frame.SetMaster()

	// Until a phone's app has started, fyne.Do runs its function on the caller's goroutine, so do waits for the start.
	started := make(chan struct{})
	hotline.Lifecycle().SetOnStarted(sync.OnceFunc(func() { close(started) }))
	do := func(f func()) {
		<-started
		fyne.Do(f)
	}
	mobile := fyne.CurrentDevice().IsMobile()
	system := platform{
		await: func(work, then func()) {
			go func() {
				work()
				do(then)
			}()
		},
		do: do, clock: systemClock{do}, mobile: mobile, keepAwake: hotline.Driver().SetDisableScreenBlanking,
		speaker: playSound, memory: hotline.Preferences(),
		printer: text.For(lang.SystemLocale().LanguageString()),
	}
	l := launch(frame, system, func() (*table.Table, error) { return openTable(hotline, mobile) })
	hotline.Lifecycle().SetOnExitedForeground(l.leftForeground)
	hotline.Lifecycle().SetOnEnteredForeground(l.enteredForeground)
	frame.Resize(rememberedSize(system.memory, mainWindow, fyne.NewSize(1200, 720)))
	frame.ShowAndRun()
	return l.close()
}

// openTable uses the folder that `hotline serve` does, or on a phone the app's sandbox.
func openTable(hotline fyne.App, mobile bool) (*table.Table, error) {
	if mobile {
		dir, err := sandboxDir(runtime.GOOS, hotline.Storage().RootURI().Path())
		if err != nil {
			return nil, err
		}
		return local.Open(dir)
	}
	dir, err := disk.DefaultDir()
	if err != nil {
		return nil, err
	}
	return local.Open(dir)
}

// systemClock is the real time. Its timers run through do, on the window's goroutine.
type systemClock struct{ do func(func()) }

func (systemClock) Now() time.Time { return time.Now() }

func (c systemClock) After(wait time.Duration, run func()) {
	time.AfterFunc(wait, func() { c.do(run) })
}

var (
	errNoWindow  = text.Errorf("this build has no window; run `hotline serve` to host a game from the terminal")
	errNoDisplay = text.Errorf(
		"there is no display to open a window on; run `hotline serve` to host a game from the terminal",
	)
)

// checkDisplay returns an error if no window can open. Fyne itself would panic.
func checkDisplay() error {
	if !builtWithWindow {
		return errNoWindow
	}
	switch runtime.GOOS {
	case "android", "darwin", "ios", "windows":
		return nil
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errNoDisplay
	}
	return nil
}

// firstWindow creates the window. Fyne panics here if the display does not answer, and that becomes an error.
func firstWindow(hotline fyne.App) (frame fyne.Window, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = text.Errorf(
				"the display did not open (%v); run `hotline serve` to host a game from the terminal", cause,
			)
		}
	}()
	return hotline.NewWindow(appName), nil
}

// sandboxDir is the data folder on a phone, given Fyne's storage. Android copies that storage to the cloud, secrets and
// all, so there the games are kept in no_backup. If they are still in the storage, it moves them.
func sandboxDir(system, storage string) (string, error) {
	dir := filepath.Join(storage, "table")
	if system != "android" {
		return dir, nil
	}
	kept := filepath.Join(storage, "..", "..", "no_backup", "table") // The storage is files/fyne.
	if _, err := os.Stat(kept); err == nil {
		return kept, nil
	}
	err := os.MkdirAll(filepath.Dir(kept), 0o700)
	if err == nil {
		err = os.Rename(dir, kept)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return kept, nil
	}
	return kept, disk.WriteError(kept, err)
}
