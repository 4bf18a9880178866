package moves

import (
	"cmp"
	"errors"
	"fmt"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/internal/english"
)

// Deal notes the second pieces of some or all of one's own cities.
type Deal struct {
	Actor  `json:"-"`
	Pieces map[board.City]board.Piece `json:"pieces"`
}

func (Deal) verb() string { return "deal" }

// Secrecy is private.
func (Deal) Secrecy() trackers.Secrecy { return trackers.Private }

func (d Deal) check() error {
	if err := checkSide(d.By); err != nil {
		return err
	}
	if len(d.Pieces) == 0 {
		return errors.New(`"pieces" names no city`)
	}
	for _, city := range board.Cities {
		if piece, dealt := d.Pieces[city]; dealt {
			if err := checkCity(city, d.By); err != nil {
				return err
			}
			if !board.Weapons.Has(piece) {
				return fmt.Errorf("the second piece of %s must be missile or antimissile", city)
			}
		}
	}
	return nil
}

// Sentence is the line in the log.
func (d Deal) Sentence(names trackers.Names) string {
	var dealt []string
	for _, city := range board.Cities {
		if piece := d.Pieces[city]; piece != 0 {
			dealt = append(dealt, fmt.Sprint(piece.One(), " in ", city))
		}
	}
	return fmt.Sprintf("%s was dealt %s.", d.name(names), english.And(dealt))
}

// Keep notes the piece that one built, or that one would rather not say.
type Keep struct {
	Actor   `json:"-"`
	Turn    int         `json:"turn"`
	Piece   board.Piece `json:"piece,omitempty"`
	Skipped bool        `json:"skipped,omitempty"`
}

func (Keep) verb() string { return "keep" }

// Secrecy is private.
func (Keep) Secrecy() trackers.Secrecy { return trackers.Private }

func (k Keep) check() error {
	return cmp.Or(checkSide(k.By), checkTurn(k.Turn, k.By), checkPieceOr("skipped", k.Skipped, k.Piece))
}

// Sentence is the line in the log.
func (k Keep) Sentence(names trackers.Names) string {
	if k.Skipped {
		return fmt.Sprintf("%s did not note the piece kept in turn %d.", k.name(names), k.Turn)
	}
	return fmt.Sprintf("%s kept %s in turn %d.", k.name(names), k.Piece.One(), k.Turn)
}

// Spy notes the enemy's reject that one saw, or that one saw none.
type Spy struct {
	Actor  `json:"-"`
	Turn   int         `json:"turn"`
	Piece  board.Piece `json:"piece,omitempty"`
	Unseen bool        `json:"unseen,omitempty"`
}

func (Spy) verb() string { return "spy" }

// Secrecy is private.
func (Spy) Secrecy() trackers.Secrecy { return trackers.Private }

func (s Spy) check() error {
	return cmp.Or(checkSide(s.By), checkTurn(s.Turn, s.By.Enemy()), checkPieceOr("unseen", s.Unseen, s.Piece))
}

// Sentence is the line in the log.
func (s Spy) Sentence(names trackers.Names) string {
	if s.Unseen {
		return fmt.Sprintf("%s saw no reject in turn %d.", s.name(names), s.Turn)
	}
	return fmt.Sprintf("%s saw %s rejected in turn %d.", s.name(names), s.Piece.One(), s.Turn)
}

func checkPieceOr(flag string, flagged bool, piece board.Piece) error {
	if flagged == (piece != 0) {
		return fmt.Errorf(`give either "piece" or %q`, flag)
	}
	return nil
}

// Mark sets the markers of an enemy space by hand. No pieces takes them back.
type Mark struct {
	Actor `json:"-"`
	// Turn names a built piece, wherever corrections move it. City and Space
	// name one that has no turn.
	Turn   int           `json:"turn,omitempty"`
	City   board.City    `json:"city,omitempty"`
	Space  int           `json:"space,omitempty"`
	Pieces []board.Piece `json:"pieces"`
}

func (Mark) verb() string { return "mark" }

// Secrecy is private.
func (Mark) Secrecy() trackers.Secrecy { return trackers.Private }

func (m Mark) check() error {
	place := checkTurn(m.Turn, m.By.Enemy())
	switch {
	case m.Pieces == nil:
		return errors.New(`"pieces" is missing`)
	case m.Turn == 0:
		place = cmp.Or(checkCity(m.City, m.By.Enemy()), checkNumber("space", m.Space, 1, board.Spaces))
	case m.City != 0 || m.Space != 0:
		return errors.New(`give either "turn", or "city" and "space"`)
	}
	return cmp.Or(checkSide(m.By), place, checkPieces("pieces", m.Pieces...))
}

// Sentence is the line in the log.
func (m Mark) Sentence(names trackers.Names) string {
	place := fmt.Sprint("the piece of turn ", m.Turn)
	if m.Turn == 0 {
		place = fmt.Sprint(m.City, " ", m.Space)
	}
	if len(m.Pieces) == 0 {
		return fmt.Sprintf("%s took back the markers set on %s.", m.name(names), place)
	}
	return fmt.Sprintf("%s marked %s as %s.", m.name(names), place, board.SetOf(m.Pieces...))
}

// Stock lists all that one's own city holds, after the turns recorded so far.
type Stock struct {
	Actor  `json:"-"`
	City   board.City    `json:"city"`
	Pieces []board.Piece `json:"pieces"`
}

func (Stock) verb() string { return "stock" }

// Secrecy is private.
func (Stock) Secrecy() trackers.Secrecy { return trackers.Private }

func (s Stock) check() error {
	if s.Pieces == nil || len(s.Pieces) > board.Spaces {
		return fmt.Errorf(`"pieces" must list at most %d pieces`, board.Spaces)
	}
	return cmp.Or(checkSide(s.By), checkCity(s.City, s.By), checkPieces("pieces", s.Pieces...))
}

// Sentence is the line in the log.
func (s Stock) Sentence(names trackers.Names) string {
	return fmt.Sprintf("%s noted that %s holds %s.", s.name(names), s.City, board.TallyOf(s.Pieces...))
}
