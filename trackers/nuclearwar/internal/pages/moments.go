package pages

import (
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Moments lists the events of the latest entry that deserve the whole screen.
func Moments(p *text.Printer, known replay.Knowledge) []screen.Moment {
	g, latest := page{known, p}, known.Latest()
	// A key names the event and not its entry, so a correction further back does not play it again.
	switch announce, announced := latest.Action.(moves.Announce); {
	case latest.WorldEnds:
		return []screen.Moment{{
			Key: "end of the world", Title: p.Sprintf("The world ends"), Detail: p.Print(latest.Result.Detail),
			Cause: g.cause(latest), Scenery: screen.Doom,
		}}
	case len(latest.Eliminated) > 0:
		return []screen.Moment{g.elimination(latest)}
	case announced:
		return []screen.Moment{g.retaliation(announce)}
	case latest.PeaceReturns:
		return []screen.Moment{{
			Key: fmt.Sprint("peace ", len(g.Out)), Title: p.Sprintf("Peace returns"),
			Detail: p.Print(latest.Result.Detail), Scenery: screen.Dawn, Players: g.cards(g.Story),
		}}
	}
	return nil
}

func (g page) elimination(report replay.Report) screen.Moment {
	victim := report.Eliminated[0]
	name := g.Names.Short(victim)
	moment := screen.Moment{
		Key:     "out " + string(victim),
		Cause:   g.cause(report),
		Title:   g.p.Sprintf("%s is out", name),
		Detail:  g.p.Sprintf("Propaganda earns no final retaliation."),
		Scenery: screen.Exodus,
		Players: g.cards(g.Story),
	}
	for i, seat := range g.Seats {
		moment.Players[i].Active = seat == victim
	}
	if g.IsRetaliating(victim) {
		moment.Detail, moment.Scenery = g.p.Sprintf("A final retaliation is coming."), screen.Blast
	}
	if report.Shot != nil && report.Victim == victim {
		moment.Figure = g.p.Plural(report.Millions, "%d million hit", "%d million hit")
	}
	switch {
	case g.Seat == victim:
		if moment.Title = g.p.Sprintf("You are out"); g.IsRetaliating(victim) {
			moment.Detail = g.p.Sprintf("You have one final retaliation. Make it count.")
		}
	case g.Seat == report.During.Player && report.Victim == victim:
		moment.Title = g.p.Sprintf("You put %s out", name)
	}
	return moment
}

// cause names the shot that an entry ended, if any, and its fallout.
func (g page) cause(report replay.Report) string {
	shot := report.Shot
	if shot == nil {
		return ""
	}
	cause := g.p.Sprintf("%[1]s: %[2]v", g.Names.Short(shot.By), shot.Cards())
	if shot.Fallout != nil {
		cause += " · " + g.p.Print(shot.Fallout.Name)
	}
	return cause
}

func (g page) retaliation(announce moves.Announce) screen.Moment {
	moment := screen.Moment{
		Key: "retaliation " + string(announce.By), Scenery: screen.Salvo, Tone: g.Tones[announce.By],
		Title:   stageName(g.p, board.Stage{Retaliation: true}, g.Names.Short(announce.By)),
		Detail:  g.p.Sprintf("In firing order: %s.", board.InOrder(g.Names.Short, announce.Targets)),
		Players: g.cards(g.Story),
	}
	if g.Seat != trackers.Nobody && slices.Contains(announce.Targets, g.Seat) {
		moment.Figure = g.p.Sprintf("You are a target.")
	}
	return moment
}
