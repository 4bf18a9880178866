package pages

import (
	"slices"

	"hotline/trackers"
	"hotline/trackers/draw"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// Turn is the strip of players, and whether the table is waiting for this seat.
func Turn(p *text.Printer, known replay.Knowledge) trackers.Turn {
	g := page{known, p}
	turn := trackers.Turn{Mine: g.Seat != trackers.Nobody && g.Seat == g.Awaited()}
	for _, seat := range g.Seats {
		turn.Players = append(turn.Players, g.player(seat))
	}
	return turn
}

func (g page) player(seat trackers.Seat) screen.Player {
	player := screen.Player{
		Name: g.Names.Short(seat), Symbol: "person", Tone: g.Tones[seat],
		Active: seat == g.Active() && (g.Guided || g.IsRetaliating(seat)),
	}
	_, aimedAt := g.IncomingAt(seat, "")
	switch {
	case g.IsRetaliating(seat):
		player.Symbol, player.State = "missile", g.p.Sprintf("retaliating")
	case g.IsOut(seat):
		player.Symbol, player.State, player.Out = "cross", g.p.Sprintf("out"), true
	case seat == g.Winner():
		player.Symbol, player.State = "flag", g.p.Sprintf("winner")
	case aimedAt:
		player.Symbol, player.State = "range", g.p.Sprintf("target")
	case player.Active:
		player.State = g.p.Sprintf("to play")
	case g.losesTurn(seat):
		player.Symbol, player.State = "lock", g.p.Sprintf("loses a turn")
	default:
		player.State = g.p.Sprintf("in play")
	}
	return player
}

// losesTurn reports whether a player is to miss a turn, or has just been passed over.
func (g page) losesTurn(seat trackers.Seat) bool {
	return g.LostTurns[seat] > 0 || slices.Contains(g.Latest().Skipped, seat)
}

// Status says whether there is war, and whose turn it is or how many are left. At the end it says who has won.
func Status(p *text.Printer, known replay.Knowledge) trackers.Status {
	g := page{known, p}
	status := trackers.Status{Text: g.progress(), Flag: p.Sprintf("at peace"), Tone: screen.Good}
	switch {
	case g.Over():
		return trackers.Status{Text: g.ending().Title, Flag: p.Sprintf("over"), Tone: screen.Accent, Over: true}
	case g.AtWar:
		status.Flag, status.Tone = p.Sprintf("at war"), screen.Bad
	}
	return status
}

func (g page) progress() string {
	switch active := g.Active(); {
	case !g.Guided:
		return g.p.Sprintf("%[1]d of %[2]d left", len(g.Living()), len(g.Seats))
	case g.IsRetaliating(active) && active == g.Seat:
		return g.p.Sprintf("you retaliate")
	case g.IsRetaliating(active):
		return g.p.Sprintf("%s retaliates", g.Names.Short(active))
	case active == g.Seat:
		return g.p.Sprintf("your turn")
	default:
		return g.p.Sprintf("%s's turn", g.Names.Short(active))
	}
}

// stageName names a part of the game, with its player's name as given.
func stageName(p *text.Printer, stage board.Stage, name string) string {
	switch {
	case stage.Retaliation:
		return p.Sprintf("%s's final retaliation", name)
	case stage.Opening:
		return p.Sprintf("The opening round")
	default:
		return p.Sprintf("%s's turn", name)
	}
}

// hits adds up what a player was hit or robbed for in some entries. These are the amounts on the cards
// and the wheel, so they tell nobody's total.
func hits(story []replay.Report, seat trackers.Seat) (millions int) {
	for _, report := range story {
		if report.Victim == seat {
			millions += report.Millions
		}
	}
	return millions
}

// cards gives each player with the hits that they took in some entries. They are in seat order, so that the
// order tells nothing of the totals.
func (g page) cards(story []replay.Report) []screen.Player {
	players, most := make([]screen.Player, len(g.Seats)), 1
	for _, seat := range g.Seats {
		most = max(most, hits(story, seat))
	}
	for i, seat := range g.Seats {
		taken := hits(story, seat)
		players[i] = g.player(seat)
		players[i].State, players[i].Share = g.standing(seat), float64(taken)/float64(most)
		players[i].Figure = g.p.Sprintf("millions|%dM hit", taken)
	}
	return players
}

// roster shows the players and their hits on a page.
func (g page) roster() screen.Picture { return draw.Players(g.cards(g.Story), phoneWidth, 13) }

// standing is a living player's total where everyone may see it, and otherwise their state.
func (g page) standing(seat trackers.Seat) string {
	total, known := g.Totals[seat]
	switch {
	case g.IsOut(seat) || !g.Shows(seat):
		return g.player(seat).State
	case known:
		return g.p.Plural(total, "%d million", "%d million")
	default:
		return g.p.Sprintf("not entered")
	}
}
