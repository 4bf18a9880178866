package pages

import (
	"cmp"
	"strings"

	"hotline/trackers"
	"hotline/trackers/nuclearwar/internal/board"
	"hotline/trackers/nuclearwar/internal/fallout"
	"hotline/trackers/nuclearwar/internal/moves"
	"hotline/trackers/nuclearwar/internal/replay"
	"hotline/trackers/nuclearwar/internal/rule"
	"hotline/trackers/text"
)

// Remark is what the log adds to a public entry's sentence.
func Remark(p *text.Printer, known replay.Knowledge, report replay.Report) trackers.Remark {
	remark := trackers.Remark{Rule: cmp.Or(report.Result.Rule, rule.Turn)}
	var sentences []string
	result := moves.ResultOf(report.Action)
	if result.Roll != nil && !result.Intercepted {
		sentences = append(sentences, p.Sprintf("Roll %s.", fallout.Digits(*result.Roll)))
	}
	if die := moves.DieOf(report.Action); die != nil && !result.Intercepted {
		sentences = append(sentences, p.Sprintf("Roll %s.", die))
	}
	// The target's own answer says whether they intercepted, so only an attack that was entered whole can have missed that.
	if _, whole := report.Action.(moves.Attack); whole && result.Settled() {
		remark.Tweaks = []trackers.Tweak{{
			Label: p.Sprintf("Intercepted"), On: result.Intercepted,
			With: map[string]any{"intercepted": !result.Intercepted},
		}}
	}
	switch report.Action.(type) {
	case moves.Secret, moves.LoseTurn, moves.Announce: // The entry's own sentence gives the result, unless it is void.
		if report.Result.Rule == rule.SecretCards {
			sentences = append(sentences, describe(p, report.Result))
		}
	case moves.HouseRule:
		sentences = append(sentences, p.Sprintf("%s.", report.Result.Headline))
	case moves.Out:
		sentences = append(sentences, p.Print(report.Result.Detail))
	default:
		// Once a shot is answered, the answer in its row says what came of it.
		if report.Result.Rule != "" && (report.Result.Rule != rule.Interception || known.IsInAir(report.EntryID)) {
			sentences = append(sentences, describe(p, report.Result))
		}
	}
	remark.Text = strings.Join(append(sentences, consequences(p, report)...), " ")
	return remark
}

// Section names the turn or the retaliation that an entry is in, if any.
func Section(p *text.Printer, names trackers.Names, stage board.Stage) string {
	if stage.Player == trackers.Nobody {
		return ""
	}
	return stageName(p, stage, names.Of(stage.Player))
}

func consequences(p *text.Printer, report replay.Report) []string {
	var lines []string
	for _, event := range report.Consequences {
		lines = append(lines, describe(p, event))
	}
	return lines
}

func describe(p *text.Printer, event board.Event) string {
	return strings.TrimSpace(p.Sprintf("%s.", event.Headline) + " " + p.Print(event.Detail))
}
