package ledger

import (
	"cmp"
	"fmt"
	"slices"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/move"
	"hotline/trackers/nuclearwar/internal/rule"
)

// eliminate puts a seat out, and at the back of the queue to retaliate.
func (l *Ledger) eliminate(seat trackers.Seat) {
	headline := l.Names.Of(seat) + " is out"
	if n := len(l.Retaliating); n > 0 {
		l.follow(rule.Chain, headline, "Their final retaliation follows "+l.Names.Of(l.Retaliating[n-1])+"'s.")
	} else {
		l.follow(rule.Retaliation, headline, "Their final retaliation comes now.")
	}
	l.Out, l.Retaliating = append(l.Out, seat), append(l.Retaliating, seat)
}

func (l *Ledger) eliminatePeacefully(seat trackers.Seat) {
	l.follow(rule.RetaliationRight, l.Names.Of(seat)+" is out", "Propaganda earns no final retaliation.")
	l.Out = append(l.Out, seat)
}

// markOut applies to any seat: to refuse one with a total would tell that it has one.
func (l *Ledger) markOut(out move.Out) error {
	if l.IsOut(out.By) {
		return fmt.Errorf("%s is already out: %w", l.Names.Of(out.By), trackers.ErrRepeat)
	}
	if err := l.checkLiving(out.By); err != nil {
		return err
	}
	l.accounts[out.By].set(0, "marked out by hand")
	if out.Peacefully {
		l.eliminatePeacefully(out.By)
	} else {
		l.eliminate(out.By)
	}
	l.report.Result, l.report.Sequels = l.report.Sequels[0], nil
	return nil
}

func (l *Ledger) announce(announce move.Announce) error {
	if err := cmp.Or(l.checkRetaliating(announce.By), l.checkSeated(announce.Targets...)); err != nil {
		return err
	}
	if salvo := l.Salvos[announce.By]; salvo.Fired == 0 && slices.Equal(salvo.Targets, announce.Targets) {
		return trackers.ErrRepeat
	}
	l.Salvos[announce.By] = Salvo{Targets: announce.Targets}
	delete(l.Bombers, announce.By) // the cards are combined afresh
	l.tell(rule.Retaliation, l.Names.Of(announce.By)+" names the targets", "In firing order: "+move.InOrder(l.Names, announce.Targets)+".")
	return nil
}

// advanceSalvo ticks off the next announced target. A bomber's later drops are not new ones.
func (l *Ledger) advanceSalvo(attack move.Attack) {
	salvo := l.Salvos[attack.By]
	if waiting := salvo.Waiting(); len(waiting) > 0 && waiting[0] == attack.Target && !attack.SameBomber {
		salvo.Fired++
		l.Salvos[attack.By] = salvo
	}
}

func (l *Ledger) retire(retire move.Retire) error {
	if !l.CanAct(retire.By) {
		return fmt.Errorf("%s has no retaliation left: %w", l.Names.Of(retire.By), trackers.ErrRepeat)
	}
	if err := l.checkRetaliating(retire.By); err != nil {
		return err
	}
	l.Retaliating = slices.DeleteFunc(l.Retaliating, func(seat trackers.Seat) bool { return seat == retire.By })
	if len(l.Retaliating) > 0 {
		l.tell(rule.Chain, l.Names.Of(l.Retaliating[0])+" retaliates next", "Retaliations go in order of death.")
		return nil
	}
	l.restorePeace()
	return nil
}

func (l *Ledger) restorePeace() {
	switch {
	case l.Over():
		l.tell(rule.RetaliationShots, "The last retaliation is over", "")
	case l.AtWar:
		l.tell(rule.Peace, "Peace returns", "Everyone may replace one or both face-down cards.")
	default:
		l.tell(rule.Peace, "The peace holds", "No warhead was fired.")
	}
	if next := l.interceptor; next != trackers.Nobody && !l.IsOut(next) && !l.Over() {
		l.follow(rule.NextPlayer, l.Names.Of(next)+" plays next", "They were the last to intercept.")
	}
	l.AtWar, l.interceptor = false, trackers.Nobody
}

func (l *Ledger) checkRetaliating(seat trackers.Seat) error {
	if err := l.checkPlaying(seat); err != nil {
		return err
	}
	if !l.IsRetaliating(seat) {
		return fmt.Errorf("%s is not out, so has no final retaliation", l.Names.Of(seat))
	}
	return nil
}
