package pocket

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"hotline/companion/internal/history"
	"hotline/trackers"
)

// restored is where a game from a backup has gone.
type restored struct {
	name string
	// isNew is false if the game only brought more moves to one that was here.
	isNew bool
}

// restore adds a backup's games, and returns how many brought new moves. It takes
// no move away. Only a store that has no games also takes the backup's table.
func (s *store) restore(files map[string]File) (games int, err error) {
	if len(s.games()) == 0 {
		err := s.write(slices.Collect(maps.Values(files))...)
		return len(s.games()), err
	}
	added := map[string]restored{} // by the id in the backup
	for _, name := range slices.Sorted(maps.Keys(files)) {
		id, isGame := gameID(name)
		if !isGame {
			continue
		}
		game := files[name]
		if game.Name, err = s.placeFor(game); err == nil && game.Name != "" {
			added[id] = restored{name: game.Name, isNew: !s.has(game.Name)}
			err = s.write(game)
		}
		if err != nil {
			return 0, err
		}
	}
	return len(added), s.restorePeople(files[history.RegisterFile].Data, added)
}

// restorePeople copies who played each added game, and whether a new one was deleted.
func (s *store) restorePeople(backup []byte, added map[string]restored) error {
	theirs, err := history.ParseRegister(backup)
	if err != nil || backup == nil || len(added) == 0 {
		return err
	}
	kept, err := s.File(history.RegisterFile)
	if err != nil {
		return err
	}
	ours, err := history.ParseRegister(kept)
	if err != nil {
		return err
	}
	if ours.Games == nil {
		ours.Games = map[string]trackers.Names{}
	}
	for from, game := range added {
		to, _ := gameID(game.name)
		if people := theirs.Games[from]; people != nil && ours.Games[to] == nil {
			ours.Games[to] = people
		}
		if game.isNew && slices.Contains(theirs.Deleted, from) && !slices.Contains(ours.Deleted, to) {
			ours.Deleted = append(ours.Deleted, to)
		}
	}
	merged, err := ours.Bytes()
	if err != nil {
		return err
	}
	return s.SaveFile(history.RegisterFile, merged)
}

// placeFor returns the name under which to restore a game, or "" if the store
// has all of its moves. A game that has gone two ways is kept both ways.
func (s *store) placeFor(game File) (string, error) {
	for n := 1; ; n++ {
		name := numbered(strings.TrimSuffix(game.Name, extension), n, extension)
		if !s.has(name) {
			return name, nil
		}
		switch kept, err := s.read(name); {
		case err != nil || bytes.HasPrefix(kept, game.Data):
			return "", err
		case bytes.HasPrefix(game.Data, kept):
			return name, nil
		}
	}
}
