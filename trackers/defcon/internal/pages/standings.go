package pages

import (
	"fmt"
	"slices"
	"strconv"

	"hotline/trackers/defcon/internal/board"
	"hotline/trackers/defcon/internal/words"
	"hotline/trackers/screen"
)

// marksBesideDetail is how many marks fit a phone on the line of a card's detail.
const marksBesideDetail = 2

// standings gives each power a card, in initiative order or by final score.
func (w Writer) standings() []screen.Block {
	powers, penalised := w.board.Powers, w.board.AfterPenalty()
	scored := w.board.Over && len(w.history.Doubts) == 0
	if scored {
		powers = w.board.Ranking()
	}
	var cards []screen.Block
	for i, p := range powers {
		card := screen.Standing{
			Title:  strconv.Itoa(i+1) + " " + w.setup.Names.Short(p.Seat),
			Tone:   w.setup.Tones[p.Seat],
			Badges: w.badges(p),
			Figure: fmt.Sprint(p.GDP()),
			Unit:   w.text.Sprintf("GDP"),
			Detail: w.text.Print(words.ShortState(p.Reputation.State())) + " · " + w.text.Print(
				words.Territories(p.Territories),
			),
			Marks:  w.holdings(p),
			Active: w.board.Guiding() && p.Seat == w.board.Active(),
			Tap:    screen.Open(OfPower(p.Seat)),
		}
		if len(card.Marks) > marksBesideDetail {
			card.Detail = "" // The Consensus Table under the cards says the same, and must stay in sight.
		}
		if next := penalised.Power(p.Seat).GDP(); next != p.GDP() {
			card.Unit = w.text.Sprintf("GDP, next %d", next)
			if w.board.LastRound() {
				card.Unit = w.text.Sprintf("GDP, final %d", next)
			}
		}
		if scored {
			place, shared := w.board.Place(p.Seat)
			card.Title = w.text.Print(words.Ordinal(place)) + " " + w.setup.Names.Short(p.Seat)
			if shared {
				card.Badges = append(card.Badges, w.text.Sprintf("tied"))
			}
			card.Figure, card.Unit = fmt.Sprint(p.Score()), w.text.Sprintf("points")
			card.Detail, card.Marks = w.scoreSum(p), nil
		}
		cards = append(cards, card)
	}
	return cards
}

func (w Writer) badges(p board.Power) []string {
	var badges []string
	if person := w.setup.ShortPerson(p.Seat); person != "" {
		badges = append(badges, person)
	} else if printed := words.Megapower(p.Seat); !slices.Contains([]string{printed.String(), w.text.Print(printed)}, w.setup.Names.Of(p.Seat)) {
		badges = append(badges, w.text.Print(printed))
	}
	if w.board.Guiding() && p.Finished {
		badges = append(badges, w.text.Print(words.Finished(w.board.Phase)))
	}
	if !w.board.Guided && !w.board.Over {
		badges = append(badges, w.text.Plural(p.HandLimit(), "max %d card", "max %d cards"))
	}
	return badges
}

// holdings marks what a power has that the Consensus Table does not show.
func (w Writer) holdings(p board.Power) []screen.Mark {
	var marks []screen.Mark
	if p.Aggression > 0 {
		marks = append(marks, screen.Mark{
			Symbol: "warning", Label: w.text.Sprintf("aggression %d", p.Aggression), Tone: screen.Orange,
		})
	}
	for _, weapon := range board.Weapons {
		if count := p.Arsenal.Count(weapon); count > 0 {
			marks = append(marks, screen.Mark{Symbol: string(weapon), Label: w.text.Print(words.Count(count, weapon))})
		}
	}
	if p.Capitals != 1 {
		marks = append(marks, screen.Mark{Symbol: "flag", Label: w.text.Print(words.Capitals(p.Capitals))})
	}
	if p.Blessed {
		marks = append(marks, screen.Mark{Symbol: "card", Label: w.text.Sprintf("Blessing")})
	}
	if p.CasusBelli {
		marks = append(marks, screen.Mark{
			Symbol: "card", Label: w.text.Sprintf("Casus Belli waits"), Tone: screen.Accent,
		})
	}
	return marks
}
