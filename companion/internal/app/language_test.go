package app

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"hotline/companion/internal/game/boxes"
	"hotline/companion/internal/scene"
	"hotline/companion/internal/scene/room"
	"hotline/rules"
	"hotline/trackers/efforttest"
	"hotline/trackers/screen"
	"hotline/trackers/text"
)

var (
	// names matches the app's name, the one that scenetest types, an id or a kind of move
	// that a refusal quotes, and a lone capital, such as those printed on Nuclear War's cards.
	names      = regexp.MustCompile(`(?i:Hotline|Zoë)|"\S+"|: [a-z-]+: |\b[A-Z]\b`)
	plainWords = regexp.MustCompile(`\S*[a-zA-Z](?:[ \S]*[a-zA-Z])?\S*`)
)

// unmarked lists the stretches of a text that did not go through text.Pseudo.
func unmarked(shown string) []string {
	return plainWords.FindAllString(names.ReplaceAllString(shown, ""), -1)
}

func TestEveryScreenIsMadeOfMessages(t *testing.T) {
	ends, drawn, lines := newFrontEnds(t), map[string]bool{}, map[string]bool{}
	read := func(shown string) {
		for line := range strings.Lines(shown) {
			lines[line] = true
		}
	}
	w := walk{t: t, printer: text.Pseudo, tell: read, show: func(frame scene.Frame) {
		frame.Blocks = withoutRules(frame.Blocks)
		read(ends.onPage(frame))
		if key := layoutOf(frame); !drawn[key] { // The app is slow to draw.
			drawn[key] = true
			read(ends.inApp(frame))
		}
	}}
	unseen := []text.Message{
		text.New("Saved games"), text.New("Pick who starts"),
		text.New("The table has changed games"), text.New("Correcting this entry"),
		text.New("Adding a forgotten entry before this one"), text.New("Redo"), text.New("Hand over"),
		text.New("Reveal the secrets?"), text.New("A turn in brief"), text.New("Hold to peek"),
		text.New("Take a seat first."), text.New("just recorded this"),
	}
	// The walk goes on until it has met these, so a change to the screens does not cut it short.
	for round := 0; len(unseen) > 0; round++ {
		require.Less(t, round, 10, "the walk never saw %q", unseen)
		for _, game := range boxes.All() {
			w.run(game.Box(text.English).ID, uint64(round), efforttest.Pick(30, 110))
		}
		everything := strings.Join(slices.Sorted(maps.Keys(lines)), "\n")
		assert.Empty(t, unmarked(everything))
		if testing.Short() {
			return
		}
		unseen = slices.DeleteFunc(unseen, func(landmark text.Message) bool {
			return strings.Contains(everything, text.Pseudo.Print(landmark))
		})
	}
}

// formatting matches what is left of a format that was not printed properly: a context's bar, or a verb.
var formatting = regexp.MustCompile(`.*(\||%[!\[]|%[a-z]\b).*`)

func TestEveryScreenReadsAsRealEnglish(t *testing.T) {
	ends, lines := newFrontEnds(t), map[string]bool{}
	read := func(shown string) {
		for line := range strings.Lines(shown) {
			lines[strings.TrimSpace(line)] = true
		}
	}
	w := walk{t: t, printer: text.English, tell: read, show: func(frame scene.Frame) { read(ends.onPage(frame)) }}
	endings := map[string][]string{
		"nuclearwar": {
			`{"by":"p2","do":"out","peacefully":true}`, `{"by":"p3","do":"out","peacefully":true}`,
			`{"by":"p4","do":"out","peacefully":true}`,
		},
		"defcon": {
			`{"by":"america","do":"set","territories":0}`, `{"by":"eurasia","do":"set","territories":12}`,
			`{"do":"end-round"}`,
		},
		"deterrence": {
			`{"do":"detente","money":{"washington":1,"omaha":0,"london":0,"san-diego":0,"moscow":0,"omsk":0,"warsaw":0,"vladivostok":0}}`,
		},
	}
	for _, w.endings = range []map[string][]string{nil, endings} {
		for _, game := range boxes.All() {
			w.run(game.Box(text.English).ID, 0, efforttest.Pick(30, 110))
		}
	}
	everything := strings.Join(slices.Sorted(maps.Keys(lines)), "\n")
	assert.Regexp(t, `Tap to say who played\. +won`, everything, "the walk reaches a recap")
	assert.Empty(t, formatting.FindAllString(everything, -1))
}

// layoutOf is the same for frames that are made of the same kinds of parts.
func layoutOf(frame scene.Frame) string {
	key := frame.Title
	for _, block := range frame.Blocks {
		if kind := reflect.TypeOf(block).Name(); !strings.Contains(key, kind) {
			key += kind
		}
	}
	if pad := frame.Pad; pad != nil {
		key += fmt.Sprint(pad.Secret, pad.Field != nil, len(pad.Steppers) > 0)
	}
	return key
}

var ruleTitles = sync.OnceValue(func() map[string]bool {
	titles := map[string]bool{}
	for _, game := range boxes.All() {
		for _, section := range rules.In(language.English).Contents(game.Box(text.English).ID) {
			titles[section.Title] = true
			for _, entry := range section.Entries {
				titles[entry.Title] = true
			}
		}
	}
	return titles
})

// withoutRules takes out the text of the rules reference, which is not in the catalogue.
func withoutRules(blocks []screen.Block) (kept []screen.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case screen.Article:
			block = screen.Article{Kicker: b.Kicker}
		case screen.Heading:
			if game, section, _ := strings.Cut(b.Text, ": "); ruleTitles()[section] {
				block = screen.Heading{Text: game}
			}
		case screen.List:
			b.Rows = slices.DeleteFunc(slices.Clone(b.Rows), func(row screen.Row) bool {
				return ruleTitles()[row.Text] && (row.Tap.Rule != "" || strings.HasPrefix(row.Tap.Page, room.RulesPage))
			})
			block = b
		}
		kept = append(kept, block)
	}
	return kept
}

func TestTheAppsOwnScreensAreMadeOfMessages(t *testing.T) {
	p := text.Pseudo
	app := openTestApp(t, func(app *testApp) { app.printer = p })
	for _, menu := range app.MainMenu().Items {
		assert.Empty(t, unmarked(menu.Label))
		for _, item := range menu.Items {
			assert.Empty(t, unmarked(item.Label))
		}
	}
	for _, label := range []string{
		app.window.table.Games().Boxes(p)[0].Title, p.Sprintf("Start"), p.Sprintf("Invite"),
		p.Sprintf("Help"), p.Sprintf("Back"), p.Sprintf("Type an address"), p.Sprintf("Use"),
	} {
		app.Tap(label)
		assert.Empty(t, unmarked(appText(app.Screen)), "after %q", label)
	}
}
