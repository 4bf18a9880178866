package nuclearwar

import (
	"fmt"

	"hotline/trackers/internal/english"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/screen"
)

// captionLetters of a name fit in a corner beside the wheel.
const captionLetters = 11

// wheel shows the latest entry if that was an attack settled on the chart, and
// is idle otherwise.
func (v view) wheel() screen.Picture {
	if v.Latest == nil {
		return fallout.Wheel()
	}
	attack, _ := v.Latest.Action.(move.Attack)
	outcome, charted := attack.Outcome()
	if !charted {
		return fallout.Wheel()
	}
	var wheel screen.Picture
	if attack.Roll == nil {
		wheel = fallout.Set(outcome)
	} else {
		// An entry's id could tell how many private entries came before it.
		wheel = fallout.Spun(fmt.Sprintf("attack-%d-roll-%d", v.Latest.Attacks, *attack.Roll), *attack.Roll)
	}
	wheel.Labels = append(wheel.Labels, caption(2, screen.Start, v.Names.Of(attack.By), fmt.Sprintf("fires %d Mt", attack.Warhead))...)
	wheel.Labels = append(wheel.Labels, caption(wheel.Width-2, screen.End, v.Names.Of(attack.Target), "target")...)
	return wheel
}

// caption tells those who tapped nothing whose spin this is.
func caption(x float64, align screen.Align, name, role string) []screen.Label {
	return []screen.Label{
		{Text: english.Shortened(name, captionLetters), X: x, Y: 12, Size: 14, Bold: true, Align: align},
		{Text: role, X: x, Y: 30, Size: 12, Tone: screen.Muted, Align: align},
	}
}
