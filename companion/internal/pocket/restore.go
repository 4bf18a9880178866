package pocket

import (
	"bytes"
	"maps"
	"slices"

	"hotline/companion/internal/history"
	"hotline/trackers"
)

// placement is where a game from a backup belongs in the store.
type placement struct {
	from, to string // its ids there and here
	// known is set if the store has the game, and whole if it has all of its moves too.
	known, whole bool
}

// restore adds a backup's games, and returns how many it brought back or gave new
// moves. It takes no move away, and deletes no game that is here. Only a store that
// has no games also takes the backup's table.
func (s *store) restore(files map[string]File) (games int, err error) {
	if len(s.games()) == 0 {
		err := s.write(slices.Collect(maps.Values(files))...)
		return len(s.games()), err
	}
	var placed []placement
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, isGame := gameID(name); !isGame {
			continue
		}
		game := files[name]
		place, err := s.placeFor(game)
		if err == nil && !place.whole {
			err = s.write(File{gameFile(place.to), game.Data, game.Changed})
		}
		if err != nil {
			return 0, err
		}
		placed = append(placed, place)
	}
	return s.restoreRegister(files[history.RegisterFile].Data, placed)
}

// placeFor finds a game's place. A game that has gone two ways is kept both ways.
func (s *store) placeFor(game File) (placement, error) {
	var place placement
	place.from, _ = gameID(game.Name)
	for n := 1; ; n++ {
		place.to = numbered(place.from, n, "")
		if place.known = s.has(gameFile(place.to)); !place.known {
			return place, nil
		}
		kept, err := s.Read(place.to)
		if place.whole = bytes.HasPrefix(kept, game.Data); err != nil || place.whole || bytes.HasPrefix(game.Data, kept) {
			return place, err
		}
	}
}

// restoreRegister copies who played each game and whether it is deleted, and returns how many games have changed.
func (s *store) restoreRegister(backup []byte, placed []placement) (changed int, err error) {
	theirs, err := history.ParseRegister(backup)
	if err != nil {
		return 0, err
	}
	kept, err := s.File(history.RegisterFile)
	if err != nil {
		return 0, err
	}
	ours, err := history.ParseRegister(kept)
	if err != nil {
		return 0, err
	}
	for _, place := range placed {
		if merge(&ours, theirs, place) {
			changed++
		}
	}
	merged, err := ours.Bytes()
	if err != nil || changed == 0 {
		return 0, err
	}
	return changed, s.SaveFile(history.RegisterFile, merged)
}

// merge brings one game's part of a register over, and reports whether the game has changed.
func merge(ours *history.Register, theirs history.Register, place placement) bool {
	deletedThere, deletedHere := slices.Contains(theirs.Deleted, place.from), slices.Contains(ours.Deleted, place.to)
	switch {
	case deletedHere && !deletedThere:
		ours.Restore(place.to)
	case place.whole:
		return false
	case deletedThere && !deletedHere && !place.known:
		ours.Deleted = append(ours.Deleted, place.to)
	}
	if people := theirs.Games[place.from]; people != nil && ours.Games[place.to] == nil {
		if ours.Games == nil {
			ours.Games = map[string]trackers.Names{}
		}
		ours.Games[place.to] = people
	}
	return true
}
