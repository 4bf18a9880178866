package library

import (
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"hotline/companion/internal/game/match"
	"hotline/companion/internal/game/perspective"
	"hotline/companion/internal/library/stats"
	"hotline/trackers"
	"hotline/trackers/text"
)

// PerPage is how many games are listed at a time.
const PerPage = 20

// Reader looks through the library together with the game in play. It gives out public views only.
type Reader struct {
	library *Library
	present Save
}

// Reader returns a reader, given the game in play. The zero Save means that there is none.
func (l *Library) Reader(present Save) Reader { return Reader{l, present} }

func (r Reader) latest(count int, wanted func(*entry) bool) (found []entry, err error) {
	deleted := r.library.People().Deleted
	listed := func(e *entry) bool {
		return e.Game.ID != r.present.ID && !slices.Contains(deleted, e.Game.ID) && wanted(e)
	}
	err = r.library.index.latest(count, listed, func(entries []*entry) {
		for _, e := range entries {
			found = append(found, *e)
		}
	})
	return found, err
}

func every(*entry) bool { return true }

// Shelf returns a page of the games that are not in play, newest first, and whether there are more. Pages count from 0.
func (r Reader) Shelf(page int) (games []stats.Game, more bool) {
	if page < 0 || page >= math.MaxInt32/PerPage {
		return nil, false
	}
	found, err := r.latest((page+1)*PerPage+1, every)
	if err != nil {
		r.library.Report(err)
	}
	for _, e := range found[min(page*PerPage, len(found)):min((page+1)*PerPage, len(found))] {
		games = append(games, e.Game)
	}
	return games, len(found) > (page+1)*PerPage
}

// Recent lists those who played the games on the shelf's first page, the latest first.
func (r Reader) Recent() []string {
	games, _ := r.Shelf(0)
	return stats.New(games, nil, nil, nil).People
}

// Groups lists the people of recent games, each group once and the latest first. A game counts only if everyone was named.
func (r Reader) Groups() (groups [][]string) {
	games, _ := r.Shelf(0)
	if m := r.present.Match; m != nil {
		games = slices.Insert(games, 0, stats.Summarize(r.present.ID, m))
	}
	listed := map[string]bool{}
	for _, game := range stats.New(games, nil, nil, nil).Games {
		var people []string
		for _, player := range game.Players {
			people = append(people, player.Person)
		}
		key := strings.Join(slices.Sorted(slices.Values(people)), "\n")
		if !slices.Contains(people, "") && !listed[key] {
			groups, listed[key] = append(groups, people), true
		}
	}
	return groups
}

// Remembered gives the options that describe a physical box, as they last were. Each new
// game starts with them, so only the box's latest games are looked at.
func (r Reader) Remembered(box trackers.Box) map[string]json.RawMessage {
	options := map[string]json.RawMessage{}
	if len(box.Remembered) > 0 {
		// A game's id has its box in it, which saves reading those of other boxes.
		found, _ := r.latest(PerPage, func(e *entry) bool {
			return e.Game.Box == box.ID || e.Game.Box == "" && strings.Contains(e.Game.ID, box.ID)
		})
		for _, e := range slices.Backward(found) {
			maps.Copy(options, e.Options)
		}
	}
	if m := r.present.Match; m != nil && m.Box().ID == box.ID {
		maps.Copy(options, remembered(m))
	}
	return options
}

// cachedHistory is the last history that was put together, and what it was made from.
type cachedHistory struct {
	*stats.History
	version int
	of      *match.Match
	present stats.Game
}

// History returns every game. The first look replays those that the index lacks.
func (r Reader) History() (h *stats.History, err error) {
	x := &r.library.index
	if h = r.unchangedHistory(); h != nil {
		return h, nil
	}
	err = x.latest(-1, every, func(entries []*entry) {
		r.summarizePresent()
		people := x.people
		var games, deleted []stats.Game
		if r.present.Match != nil {
			games = append(games, x.history.present)
		}
		for _, e := range entries {
			if slices.Contains(people.Deleted, e.Game.ID) {
				deleted = append(deleted, e.Game)
			} else if e.Game.ID != r.present.ID {
				games = append(games, e.Game)
			}
		}
		slices.SortStableFunc(games, stats.NewestFirst)
		slices.SortFunc(deleted, func(a, b stats.Game) int {
			return slices.Index(people.Deleted, a.ID) - slices.Index(people.Deleted, b.ID)
		})
		h = stats.New(games, deleted, people.names(), people.namesOnPhones())
		for _, e := range x.order {
			if e.damage != nil {
				h.Damaged = append(h.Damaged, stats.Damage{ID: e.Game.ID, Err: e.damage})
			}
		}
		x.history.History, x.history.version = h, x.version
	})
	return h, err
}

// unchangedHistory returns the last history if it still holds, and otherwise nil.
func (r Reader) unchangedHistory() *stats.History {
	x := &r.library.index
	x.mu.Lock()
	defer x.mu.Unlock()
	r.summarizePresent()
	if x.refresh() != nil || x.version != x.history.version {
		return nil
	}
	return x.history.History
}

// summarizePresent needs the index's lock.
func (r Reader) summarizePresent() {
	cached := &r.library.index.history
	if m := r.present.Match; m != cached.of && m != nil {
		summary := stats.Summarize(r.present.ID, m).In(r.library.Zone)
		if !reflect.DeepEqual(summary, cached.present) {
			cached.History = nil
		}
		cached.of, cached.present = m, summary
	}
}

func (r *Register) names() (names []string) {
	for _, known := range r.People {
		names = append(names, known.Name)
	}
	return names
}

func (r *Register) namesOnPhones() (names []string) {
	for _, phone := range slices.Sorted(maps.Keys(r.Phones)) {
		names = append(names, r.Phone(phone).Name)
	}
	return names
}

// Find returns the id of a saved game as the folder spells it, since the words of a command arrive in lower case.
func (l *Library) Find(id string) (string, bool) {
	x := &l.index
	x.mu.Lock()
	defer x.mu.Unlock()
	// The game may have come into the folder since it was listed.
	if x.listed = x.listed && x.entries[id] != nil; x.refresh() != nil {
		return "", false
	}
	if x.entries[id] != nil {
		return id, true
	}
	for known := range x.entries {
		if strings.EqualFold(known, id) {
			return known, true
		}
	}
	return "", false
}

// Recall returns the public view of a game. The game in play is not disturbed.
func (r Reader) Recall(p *text.Printer, id string) (perspective.Perspective, error) {
	if id == r.present.ID {
		return perspective.Of(r.present.Match, trackers.Nobody, p), nil
	}
	m, err := r.library.Read(id)
	if err != nil {
		return perspective.Perspective{}, err
	}
	return perspective.Of(m, trackers.Nobody, p), nil
}

// ErrUnreadable leaves the cause to the Problems, since it may quote a private move.
var ErrUnreadable = text.Errorf("That game can no longer be read from the host’s disk. The host’s screen says why.")

// Read returns a saved game, with every secret in it.
func (l *Library) Read(id string) (*match.Match, error) {
	x := &l.index
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.refresh() != nil || x.entries[id] == nil || x.held[id] {
		return nil, ErrUnreadable
	}
	if m := x.recent.find(id); m != nil && !x.entries[id].unread {
		return m, nil
	}
	m, err := x.read(x.entries[id])
	if err != nil {
		return nil, ErrUnreadable
	}
	x.recent.add(id, m)
	return m, nil
}

// recentGames keeps the games that were read last, since a screen that shows one is drawn again at each move.
type recentGames []Save

func (r recentGames) find(id string) *match.Match {
	if i := slices.IndexFunc(r, func(s Save) bool { return s.ID == id }); i >= 0 {
		return r[i].Match
	}
	return nil
}

func (r *recentGames) add(id string, m *match.Match) {
	const most = 2 * PerPage
	*r = append((*r)[max(0, len(*r)+1-most):], Save{ID: id, Match: m})
}

func (r *recentGames) forget(id string) {
	*r = slices.DeleteFunc(*r, func(s Save) bool { return s.ID == id })
}
