package deterrence

import (
	"cmp"
	"context"

	"hotline/trackers"
	"hotline/trackers/deterrence/internal/advice"
	"hotline/trackers/deterrence/internal/board"
	"hotline/trackers/deterrence/internal/deduce"
	"hotline/trackers/deterrence/internal/display"
	"hotline/trackers/deterrence/internal/lesson"
	"hotline/trackers/deterrence/internal/opponent"
	"hotline/trackers/deterrence/internal/pad"
	"hotline/trackers/deterrence/internal/pages"
	"hotline/trackers/deterrence/internal/review"
	"hotline/trackers/deterrence/internal/style"
	"hotline/trackers/deterrence/internal/warroom"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

// view holds only the quick analysis at first. Forecast adds the count of the bag,
// the war room's verdicts and any advice.
type view struct {
	toldStory
	printer    *text.Printer
	knowledge  *deduce.Knowledge
	analysis   func() *deduce.Analysis
	forecast   bool
	verdicts   *warroom.Verdicts
	advisor    *advice.Advisor
	setup      trackers.Setup
	firstAsked bool

	standIns     bool
	hint         *opponent.Hint
	finished     review.Game
	costly       []review.Decision
	reviewed     bool
	unreviewable bool
}

func (v view) Forecast(ctx context.Context) (trackers.View, error) {
	if v.forecast || v.awaitsComputer() {
		return v, nil
	}
	analysis, err := v.analysis().Analyse(ctx)
	if err == nil && analysis.Model != nil && len(analysis.Problems) == 0 {
		v.verdicts, err = warroom.Evaluate(ctx, analysis)
	}
	if v.setup.Practice.On() {
		v.hint = v.takeHint(ctx)
	} else if err == nil && analysis.Advised() {
		v.advisor = advice.Prepare(ctx, analysis)
	}
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	v.analysis, v.forecast = func() *deduce.Analysis { return analysis }, true
	return v, nil
}

func (v view) Status() trackers.Status {
	b := v.knowledge.Board
	status := trackers.Status{
		Text: v.printer.Sprintf("turn %[1]d of %[2]d", min(b.Played+1, board.LastTurn), board.LastTurn),
	}
	switch {
	case b.Ending != nil:
		status = trackers.Status{
			Text: v.printer.Sprintf("game over"), Flag: v.printer.Sprintf("%v wins", b.Ending.Result().Winner),
			Tone: screen.Accent, Over: true,
		}
	case b.Launch != nil:
		status.Flag, status.Tone = v.printer.Sprintf("at war"), screen.Bad
	case b.Finished():
		status.Flag, status.Tone = v.printer.Sprintf("Détente"), screen.Accent
	case v.setup.Guided():
		active := v.knowledge.Phase().Side()
		status.Text = v.printer.Sprintf("turn %[1]d of %[2]d", v.knowledge.Turn(), board.LastTurn)
		status.Flag, status.Tone = v.printer.Sprintf("%s to play", style.Player(v.setup, active)), style.Side(active)
		if active == v.knowledge.Side {
			status.Flag = v.printer.Sprintf("your turn")
		}
	}
	return status
}

func (v view) Tabs() []trackers.Tab {
	second := v.printer.Sprintf("War room")
	if v.reviewable() {
		second = v.printer.Sprintf("Review")
	}
	return []trackers.Tab{{Page: pad.SheetPage, Label: v.printer.Sprintf("Sheet")}, {Page: pad.WarPage, Label: second}}
}

func (v view) renderer() pages.Renderer {
	return pages.Renderer{
		Analysis: v.analysis(), Printer: v.printer, Verdicts: v.verdicts, Truth: v.teller.Truth, Setup: v.setup,
		StandIns: v.standIns, Review: v.review(),
	}
}

func (v view) Blocks(page string) []screen.Block { return v.renderer().Blocks(page) }

func (v view) Spread(page string) (left, right []screen.Block) { return v.renderer().Spread(page) }

func (v view) Ask(draft trackers.Draft) trackers.Step {
	return pad.Ask(
		v.printer, v.knowledge, pad.Table{Setup: v.setup, FirstAsked: v.firstAsked, Advisor: v.advisor, Hint: v.hint},
		draft,
	)
}

func (v view) Retrace(action trackers.Action) trackers.Draft { return pad.Retrace(v.knowledge, action) }

func (v view) Remark(id string) trackers.Remark { return v.renderer().Remark(id) }

func (v view) Section(id string) trackers.Section {
	return trackers.Section{Name: pages.Section(v.printer, v.knowledge, id)}
}

func (v view) SetUp() []trackers.SetUpStep {
	return lesson.SetUp(v.printer, v.knowledge.Side, v.knowledge.Board.First)
}

func (v view) Opening() bool {
	k := v.knowledge
	return !v.setup.Practice.On() && k.OwesDeal() && k.Board.Played <= 1 && k.Board.Ending == nil
}

func (v view) Turn() trackers.Turn {
	phase := v.knowledge.Phase()
	if phase == 0 || !v.setup.Guided() {
		return trackers.Turn{}
	}
	turn := trackers.Turn{Phase: int(phase), Mine: phase.Side() == v.knowledge.Side}
	for _, each := range board.Phases {
		turn.Phases = append(turn.Phases, v.printer.Print(each.ShortName()))
	}
	return turn
}

func (v view) Display(canvas screen.Canvas) screen.Picture {
	return display.Draw(v.printer, v.knowledge.Board, v.setup, canvas)
}

func (v view) Moments() []screen.Moment { return v.teller.Moments(v.knowledge.Side) }
