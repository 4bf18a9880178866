package nuclearwar

import (
	"fmt"
	"strconv"

	"hotline/trackers/nuclearwar/internal/arsenal"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/screen"
)

// loneWheel is the wheel with no game around it. It does not know the warhead,
// so it gives the loss for each.
func loneWheel(key string, roll int) []screen.Block {
	if key == "" {
		return []screen.Block{fallout.Wheel(), screen.Note{
			Title: "Spin for fallout", Detail: "The sectors have the odds of two ten-sided dice.", Rule: rule.Fallout, Banner: true,
		}}
	}
	outcome := fallout.ByRoll(roll)
	result := screen.Note{Title: outcome.Name, Detail: fmt.Sprintf("Rolls %02d to %02d.", outcome.First, outcome.Last), Rule: rule.Fallout, Banner: true}
	switch outcome {
	case fallout.FailedLaunch:
		result.Detail, result.Rule = "A missile's owner takes the base loss. A bomber is discarded.", rule.Booster
	case fallout.Stockpile:
		result.Detail, result.Rule = "Triple the loss. With 100 megatons the world ends.", rule.EndOfWorld
	}
	sizes, bases, losses := []string{"Megatons"}, []string{"Base loss"}, []string{"Target loses"}
	for _, warhead := range arsenal.Warheads {
		loss := strconv.Itoa(outcome.Loss(warhead))
		if outcome.EndsWorld(warhead) {
			loss = "all"
		}
		sizes, bases, losses = append(sizes, fmt.Sprint(warhead)), append(bases, strconv.Itoa(warhead.BaseLoss())), append(losses, loss)
	}
	return []screen.Block{
		fallout.Spun(key, roll), result,
		screen.Table{Caption: "In millions", Rows: [][]string{sizes, bases, losses}, Rule: rule.Warheads},
	}
}
