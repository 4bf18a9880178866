package scene

import (
	"cmp"
	"slices"

	"hotline/companion/internal/scene/boxpage"
	"hotline/companion/internal/scene/gamepage"
	"hotline/companion/internal/scene/historypage"
	"hotline/companion/internal/scene/lobbypage"
	"hotline/companion/internal/scene/logpage"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/rulespage"
	"hotline/companion/internal/scene/seatpage"
	"hotline/companion/internal/scene/shelfpage"
	"hotline/companion/internal/scene/tablepage"
	"hotline/companion/internal/table"
	"hotline/trackers"
)

// scene is a stage at one moment, with a draft that fits it and the page that the draft is on.
type scene struct {
	room.Device
	stage Stage
	draft DeviceDraft
	page  room.Page
}

// open takes a view of the table, and adjusts the draft if the game or the device's
// seat has changed since the draft was made.
func (s Stage) open(d DeviceDraft) scene {
	p := s.Printer()
	if d.Television {
		d.Seat, d.Display = trackers.Nobody, true
	}
	view := s.table.View(p, s.client(d))
	if d.Game != view.Game {
		fresh := DeviceDraft{Game: view.Game, Television: d.Television, Display: d.Television}
		if inRules(d.Page) {
			fresh.Page, fresh.Rule, fresh.Query = d.Page, d.Rule, d.Query
		}
		if d.Seat != trackers.Nobody {
			return s.open(fresh)
		}
		d = fresh
	}
	switch {
	case !view.HasGame, view.Seat() == d.Seat:
	case view.Seat() == trackers.Nobody:
		d = d.covered()
	default:
		d = d.seated(view.Seat())
	}
	device := room.Device{DeviceView: view, Printer: p, Display: d.Display, Television: d.Television, InApp: s.inApp}
	if device.Host && device.Picking() && !d.Covered {
		switch mine := device.Mine(); {
		case len(mine) == 1 && !device.Covered:
			device.DeviceView, d.Seat = s.table.View(p, table.Client{Device: s.device, Seat: mine[0]}), mine[0]
		case len(mine) == 0:
			d.Display = device.Box().Secret == "" || !device.AnyFree()
			device.Display = d.Display
		default:
			d.Covered = true // It stays covered even if a handover leaves it one seat.
		}
	}
	return scene{Device: device, stage: s, draft: d}.settled()
}

// settled finds the draft's page. If there is no such page, it moves the draft to the home page.
func (s scene) settled() scene {
	if !s.keepsFix(s.draft.Page) {
		s.draft.Fix = logpage.Fix{}
	}
	if s.Lobby == nil && room.Top(s.draft.Paused.Page) == room.LobbyPage {
		s.draft.Paused = pause{}
	}
	var exists bool
	if s.page, exists = s.route(); !exists || len(s.draft.Answers) > maxAnswers {
		s.draft.Fix, s.draft.Page, s.draft.Answers = logpage.Fix{}, s.Home(), nil
		s.page, _ = s.route()
	}
	if s.draft.Page == s.Home() && len(s.draft.Answers) == 0 && !s.draft.fixing() && s.showsSetUp() {
		s.draft.Page = gamepage.StepPath(1)
		s.page, _ = s.route()
	}
	return s
}

// route gives each screen what it needs, and returns the page that the draft's path leads to.
func (s scene) route() (room.Page, bool) {
	d, parts := s.draft, room.Parts(s.draft.Page)
	top, first, second := parts[0], parts[1], parts[2]
	export := func(id string) (table.File, error) { return s.stage.table.Export(s.stage.client(d), id) }
	switch {
	case top == room.RulesPage:
		return s.rules().Page(first, second)
	case top == room.ShelfPage:
		return shelfpage.Shelf{Device: s.Device, Answers: d.Answers, Erasable: s.stage.erasable}.Page(first, second)
	case top == room.LobbyPage:
		return lobbypage.Page(s.Device, first)
	case top == room.GadgetPage:
		return shelfpage.Gadget{Device: s.Device, Last: d.Throw}.Page(first)
	case top == room.BoxPage:
		return boxpage.Page(s.Device, d.Page)
	case top == room.HistoryPage:
		return historypage.Page(s.Device, export, d.Page, d.Answers)
	case !s.HasGame:
	case top == room.CoverPage:
		return seatpage.Cover{Device: s.Device}.Page(), s.Picking()
	case top == room.SetUpPage:
		return gamepage.SetUp{Device: s.Device}.Page(first)
	case top == room.LogPage:
		return s.log().Page(first, second)
	case top == room.TablePage:
		return tablepage.Table{Device: s.Device, Export: export}.Page(first, second)
	case s.inGame(d.Page) && !d.fixing():
		return gamepage.Play{Device: s.Device, Kept: d.keptAnswers(), SatAt: d.SatAt}.Page(d.Page), true
	case s.inGame(d.Page):
		if correction, possible := s.log().Correct(d.Fix); possible {
			return correction.Page(d.Page), true
		}
	}
	return room.Page{}, false
}

func (s scene) rules() rulespage.Rules {
	return rulespage.Rules{
		Printer: s.Printer, Games: s.Games, Cards: s.Cards, Current: s.Box().ID, Query: s.draft.Query,
	}
}

func (s scene) log() logpage.Log {
	return logpage.Log{Device: s.Device, Peeking: s.draft.Peeking, Narrow: s.stage.narrow}
}

// inGame reports whether a page is one of the tracker's.
func (s scene) inGame(path string) bool {
	isTop := func(tab trackers.Tab) bool { return tab.Page == room.Top(path) }
	return s.HasGame && !s.Picking() && slices.ContainsFunc(s.View.Tabs(), isTop)
}

// wide reports whether the page has room for two columns. Beside a television's picture it has not.
func (s scene) wide() bool { return s.stage.wide && !s.Television }

func inRules(path string) bool { return room.Top(path) == room.RulesPage }

func inSetUp(path string) bool { return room.Top(path) == room.SetUpPage }

// keepsFix reports whether a correction stays open on a page. The rules may be
// needed for it, and any other page outside the game cancels it.
func (s scene) keepsFix(path string) bool {
	return s.inGame(path) || inRules(path) && s.inGame(s.draft.Paused.Page)
}

// showsSetUp reports whether the steps of the set-up take the place of the game's first page.
func (s scene) showsSetUp() bool { return !s.draft.SetUpDone && gamepage.SetUp{Device: s.Device}.Due() }

// showsEnding reports whether the ending takes the place of the game's own page.
func (s scene) showsEnding() bool {
	d := s.draft
	return s.inGame(d.Page) && !d.fixing() && (d.Rule == "" || s.wide()) && len(d.Answers) == 0 && s.endingIsNew()
}

// endingIsNew reports whether the game has an ending that the device has not dismissed.
func (s scene) endingIsNew() bool { return s.pastEnding().draft.EndingSeen != s.draft.EndingSeen }

// pastEnding is the scene once the device has dismissed the ending.
func (s scene) pastEnding() scene {
	if s.HasGame {
		s.draft.EndingSeen = cmp.Or(gamepage.Ending{Device: s.Device}.Key(), s.draft.EndingSeen)
	}
	return s
}
