package scene

import (
	"slices"

	"hotline/companion/internal/scene/logpage"
	"hotline/companion/internal/scene/room"
	"hotline/companion/internal/scene/shelfpage"
	"hotline/trackers"
	"hotline/trackers/screen"
)

// navigator works out the draft that follows from going to a page, or from an action.
type navigator struct{ scene }

func (n navigator) goTo(path string) DeviceDraft {
	d, parts := n.draft, room.Parts(path)
	switch {
	case parts[0] == room.CoverPage && n.Host:
		return d.covered()
	case parts[0] == room.ActionPage:
		return n.act(room.Action(parts[1]), parts[2])
	case n.inGame(path) && n.showsEnding():
		d = n.pastEnding().draft
	}
	keep := n.inGame(d.Page) && !d.fixing()
	d.Paused = n.pauseFor(path)
	if n.draft = d; d.fixing() && !n.keepsFix(path) {
		d.Fix, d.Paused = logpage.Fix{}, pause{}
	}
	return d.moved(path, keep)
}

// pauseFor is the place to come back to after going to a page.
func (n navigator) pauseFor(path string) pause {
	d := n.draft
	switch {
	case path == d.Paused.Page:
		return d.Paused
	case n.inGame(path), inSetUp(path):
		return pause{}
	case n.inGame(d.Page), inSetUp(d.Page), inRules(path) && (len(d.Answers) > 0 || room.Top(d.Page) == room.LobbyPage):
		return pause{d.Page, unfinished{d.Answers, d.Seen}}
	}
	return d.Paused
}

func (n navigator) act(action room.Action, argument string) DeviceDraft {
	d := n.draft
	switch action {
	case room.Lock:
		if d.Peeking = false; n.Seated() && len(n.Mine()) > 1 {
			covered := d.covered()
			covered.Locked = &d
			return covered
		}
	case room.OpenSeat:
		if d.Locked != nil && d.Locked.Seat == trackers.Seat(argument) {
			return *d.Locked
		}
		return d.seated(trackers.Seat(argument))
	case room.OpenPublic:
		return DeviceDraft{Game: d.Game, Display: true}
	case room.Correct, room.Insert:
		return n.turnBack(logpage.Fix{ID: argument, Insert: action == room.Insert})
	case room.Spin:
		if gadget := n.Games.Box(n.Printer, argument).Gadget; gadget != nil {
			d.Throw = shelfpage.Throw{Count: d.Throw.Count + 1, Roll: n.stage.table.Roll(gadget.Sides)}
		}
	case room.EnterTelevision:
		return TelevisionDraft()
	case room.LeaveTelevision:
		// Everyone is looking at this screen, so the host's seat stays covered.
		return DeviceDraft{Game: d.Game, Covered: len(n.Mine()) > 0 && n.Box().Secret != ""}
	case room.ToggleControls:
		d.Controls = !d.Controls
	case room.ShowLanguages:
		d.Languages = true
	case room.TogglePeek:
		d.Peeking = !d.Peeking && room.Top(d.Page) == room.LogPage
	case room.ShowEnding:
		d.EndingSeen = ""
	case room.LeaveSetUp:
		n.draft.SetUpDone = n.HasGame
		return n.goTo(n.Home())
	}
	return d
}

// turnBack opens the pad as it was just before an entry.
func (n navigator) turnBack(fix logpage.Fix) DeviceDraft {
	d := n.draft
	correction, possible := n.log().Correct(fix)
	if !possible {
		return d
	}
	page, answers := correction.Start()
	d.Fix, d.Paused = fix, pause{}
	if d = d.moved(page, false); len(answers) > 0 {
		d.Answers, d.Seen = answers, n.Seen()
	}
	return d
}

func (n navigator) search(query string) DeviceDraft {
	d := n.draft
	if !inRules(d.Page) {
		d = n.goTo(room.RulesPage)
	}
	letters := []rune(query)
	d.Rule, d.Query = "", string(letters[:min(len(letters), MaxQuery)])
	return d
}

// previous is what the Back of the browser or the system does. It takes back an
// answer, or goes up a page, or else from a tab to the game. It is zero on the home page.
func (n navigator) previous() screen.Tap {
	switch d := n.draft; {
	case d.Rule == "" && len(d.Answers) > 0 && !n.page.OwnBack:
		return screen.Tap{Back: true}
	case d.Rule != "" || n.page.Parent != "":
		return screen.Tap{Leave: true}
	case d.Paused.Page != "":
		return screen.Open(d.Paused.Page)
	case d.Page != n.Home() && (!inSetUp(d.Page) || !n.showsSetUp()):
		return screen.Open(n.Home())
	}
	return screen.Tap{}
}

func (n navigator) tabs() []screen.Button {
	logTab := trackers.Tab{Page: room.LogPage, Label: n.Sprintf("Log")}
	rulesTab := trackers.Tab{Page: room.RulesPage, Label: n.Sprintf("Rules")}
	tableTab := trackers.Tab{Page: room.TablePage, Label: n.Sprintf("Table")}
	var tabs []trackers.Tab
	switch {
	case !n.HasGame:
		tabs = []trackers.Tab{{Page: n.Home(), Label: n.Sprintf("Games")}, rulesTab}
	case n.draft.fixing():
		tabs = append(slices.Clip(n.View.Tabs()), rulesTab, trackers.Tab{
			Page: room.LogPage, Label: n.Sprintf("Cancel"),
		})
	case n.Television:
		tabs = append(slices.Clip(n.View.Tabs()), logTab, rulesTab)
	case n.Picking():
		tabs = []trackers.Tab{{Page: room.CoverPage, Label: n.Sprintf("Seats")}, logTab, rulesTab, tableTab}
	default:
		tabs = append(slices.Clip(n.View.Tabs()), logTab, rulesTab, tableTab)
	}
	buttons := make([]screen.Button, len(tabs))
	for i, tab := range tabs {
		buttons[i] = screen.Button{
			Label: tab.Label, Tap: screen.Open(tab.Page), Selected: tab.Page == n.tabOf(n.draft.Page),
		}
		if paused := n.draft.Paused.Page; paused != "" && tab.Page == n.tabOf(paused) && !buttons[i].Selected {
			buttons[i].Tap = screen.Open(paused)
		}
	}
	return buttons
}

// tabOf is the top page of the tab that a page is under.
func (n navigator) tabOf(path string) string {
	switch top := room.Top(path); {
	case top == room.SetUpPage:
		return n.Home()
	case top != room.ShelfPage && top != room.LobbyPage && top != room.GadgetPage && top != room.HistoryPage && top != room.BoxPage:
		return top
	case n.HasGame:
		return room.TablePage
	default:
		return n.Home()
	}
}
