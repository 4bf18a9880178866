package arena

import (
	"math/rand/v2"

	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/planner"
	"hotline/trackers/deterrence/internal/playout"
)

// Anyone makes up an entrant for the styles of play to be fitted to: a habit, a player
// who tries each choice by playouts of a habit, or Hotline's own planner.
func Anyone(random *rand.Rand) Entrant {
	habit := NewHabit(random)
	level := planner.Following(habit, 1)
	switch kind := random.Float64(); {
	case kind < 0.24:
		level = planner.Following(carelessHabit(random), 1)
	case kind < 0.45:
		warlike := warlikeHabit(random)
		if random.IntN(2) == 0 {
			habit = warlikeHabit(random)
		}
		warlike.peeks = random.IntN(3) > 0
		habit.peeks = warlike.peeks
		return withQuickEndings(playingOut(150, warlike, habit), random)
	case kind < 0.53:
		habit.foresight, habit.pieceFirst, level.Worlds = 4+12*random.Float64(), false, 12
	case kind < 0.56:
		level = planner.Hard
		level.Worlds = 200
		return withQuickEndings(level, random)
	case kind < 0.59:
		level = planner.Following(playout.Trained{}, 16)
	case kind < 0.6:
		level = planner.Easy
	}
	return Amateur(level)
}

// withQuickEndings plays out only its builds, since nothing is fitted to its other moves.
func withQuickEndings(level planner.Level, random *rand.Rand) Entrant {
	entrant := Amateur(level)
	entrant.Optional = new(planner.Following(NewHabit(random), 5))
	return entrant
}

// AnyHabit makes up an entrant whose games are quick to play.
func AnyHabit(random *rand.Rand) Entrant {
	habit := NewHabit(random)
	switch kind := random.Float64(); {
	case kind < 0.29:
		habit = carelessHabit(random)
	case kind < 0.47:
		habit = stubbornHabit(random)
	case kind < 0.78:
		habit = warlikeHabit(random)
		habit.foresight, habit.eager, habit.whim = 4+12*random.Float64(), 8+20*random.Float64(), 0.2+0.8*random.Float64()
		habit.likes[board.Money] += 4 * random.Float64()
		share := random.Float64()
		habit.aims, habit.arms, habit.commands, habit.shields = share*habit.aims, share*habit.arms, share*habit.commands, share*habit.shields
	}
	return Amateur(planner.Following(habit, 1))
}
