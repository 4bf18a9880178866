package pad

import (
	"hotline/trackers"
	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/pages"
	"hotline/trackers/screen"
)

// conflict is the main pad of an unguided game. It asks who acts, against whom, and how.
func (d dialogue) conflict() trackers.Step {
	actor, chosen, ok := d.askActor(d.whoActs(), d.whichTarget)
	if !ok {
		return d.Step()
	}
	return d.follow(actor, chosen)
}

func (a Asker) whoActs() screen.Pad {
	aggression := func(seat trackers.Seat) string {
		return a.text.Sprintf("aggression %d", a.board.Power(seat).Aggression)
	}
	return screen.Pad{Prompt: a.text.Sprintf("Who acts?"), Rows: [][]screen.Button{
		a.powerButtons(byKind, a.board.Seats(), aggression),
		{{Label: a.text.Sprintf("Copy markers"), Tap: screen.Open(pages.Markers)}, a.endRoundButton(a.seat)},
	}}
}

func (a Asker) whichTarget(actor trackers.Seat) screen.Pad {
	pad := screen.Pad{Prompt: a.text.Sprintf("Whom does %s attack?", a.setup.Names.Short(actor))}
	others := []screen.Button{
		a.emptyLandButton(a.begun(targetKind, actor)),
		a.cardButton(actor),
	}
	// A shared device offers Markers and End round one question earlier, with "Who acts?".
	if actor == a.seat {
		pad.Prompt = a.text.Sprintf("Whom do you attack?")
		pad.Links = []screen.Button{{Label: a.text.Sprintf("Markers"), Tap: screen.Open(pages.Markers)}}
		others = append(others, a.endRoundButton(a.seat))
	}
	pad.Rows = [][]screen.Button{a.powerButtons(a.begun(targetKind, actor), a.rivals(actor), a.asTarget), others}
	return pad
}

func (a Asker) emptyLandButton(kind string) screen.Button {
	return screen.Button{
		Label: a.text.Sprintf("Empty land"), Preview: a.text.Sprintf("nobody holds it"),
		Tap: screen.Answer(answer(kind, trackers.Nobody)),
	}
}

func (a Asker) asTarget(seat trackers.Seat) string {
	target := a.board.Power(seat)
	if board.JudgeLand(target, false, false).Level == 0 && !a.board.InArmageddon() {
		return a.text.Sprintf("free to invade")
	}
	return a.text.Print(target.Reputation.State().Message())
}
