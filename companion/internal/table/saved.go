package table

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"hotline/companion/internal/match"
	"hotline/trackers/text"
)

// SavedPerPage is how many saved games are listed, and so replayed, at a time.
const SavedPerPage = 20

// sameID ignores case, since the words of a move arrive in lower case.
func sameID(a, b string) bool { return strings.EqualFold(a, b) }

// loadGames opens the current game, lists the others, and reads their first page.
func (t *Table) loadGames() error {
	if err := t.listSaved(); err != nil {
		return err
	}
	if current := t.pairing.Current; current != "" {
		if m, err := t.load(current); err != nil {
			t.currentError = currentGameError(err)
		} else if err := t.switchTo(current, m, t.seatingOf(current, m)); err != nil {
			return err
		}
	}
	if !t.solo {
		t.savedPage(0)
	}
	return nil
}

// listSaved lists the games on the shelf, and reads none of them.
func (t *Table) listSaved() error {
	changed, err := t.store.Games()
	if err != nil {
		return err
	}
	delete(changed, t.pairing.Current)
	for _, id := range t.register.Deleted {
		delete(changed, id)
	}
	t.saved = newestFirst(changed)
	return nil
}

func newestFirst(changed map[string]time.Time) []Saved {
	type dated struct {
		id string
		at time.Time
	}
	// A Saved is large, and slow to move about in a sort.
	order := make([]dated, 0, len(changed))
	for id, at := range changed {
		order = append(order, dated{id, at})
	}
	slices.SortFunc(order, func(a, b dated) int { return cmp.Or(b.at.Compare(a.at), strings.Compare(a.id, b.id)) })
	saved := make([]Saved, len(order))
	for i, game := range order {
		saved[i] = Saved{ID: game.id, Changed: game.at}
	}
	return saved
}

// SavedPage returns a page of the saved games, the last changed first, and
// whether there are more. Pages count from 0.
func (t *Table) SavedPage(p *text.Printer, device Device, page int) (games []Saved, more bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed || !t.mayChoose(device) || page < 0 || page > len(t.saved) {
		return nil, false
	}
	for _, saved := range t.savedPage(page) {
		games = append(games, t.savedIn(p, saved))
	}
	return games, len(t.saved) > (page+1)*SavedPerPage
}

func (t *Table) savedPage(page int) []Saved {
	var games []Saved
	for i := page * SavedPerPage; i < len(t.saved) && len(games) < SavedPerPage; {
		if t.loadSummary(i) {
			games = append(games, t.saved[i])
			i++
		}
	}
	return games
}

// ReadAhead reads one more game of the first page for a language, and reports whether
// there was one. A solo table leaves them unread when it opens, since a phone is slow.
func (t *Table) ReadAhead(p *text.Printer) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.IndexFunc(t.saved, func(s Saved) bool { return !s.loaded() })
	if t.closed || i < 0 || i >= SavedPerPage {
		return false
	}
	if t.loadSummary(i) {
		t.savedIn(p, t.saved[i])
	}
	return true
}

// loadSummary fills in a saved game. One that does not open leaves the list.
func (t *Table) loadSummary(i int) (listed bool) {
	saved := t.saved[i]
	if saved.loaded() {
		return true
	}
	m, err := t.load(saved.ID)
	if err == nil {
		t.saved[i] = summary(saved.ID, t.withPeople(saved.ID, m), saved.Changed)
	}
	return err == nil
}

// seatingOf returns a saved game's seating. If that was lost, each seat counts as
// having been taken, so that its secrets go to nobody without a handover. At a
// solo table they can only have been the host's.
func (t *Table) seatingOf(id string, m *match.Match) seating {
	if seats, known := t.pairing.Seatings[id]; known {
		return seats
	}
	if t.solo {
		return hostSeating(m)
	}
	return everySeat(m, holding{})
}

var errUnreadable = refuse(Storage, text.Errorf("That game can no longer be read from the host’s disk. The host’s screen says why."))

func (t *Table) resume(client Client, c Command) error {
	if sameID(c.Saved, t.gameID()) && t.game != nil {
		return nil
	}
	if !t.mayChoose(client.Device) && !t.mayGoBack(client.Device, c.Saved) {
		return errNotSeated
	}
	i := slices.IndexFunc(t.saved, func(s Saved) bool { return sameID(s.ID, c.Saved) })
	if i < 0 {
		return errNoSaved(c.Saved)
	}
	id := t.saved[i].ID
	m, err := t.load(id)
	if err != nil {
		return errUnreadable
	}
	m, seats, err := t.logHandovers(id, m, t.seatingOf(id, m))
	if err != nil {
		return err
	}
	return t.switchTo(id, m, seats)
}
