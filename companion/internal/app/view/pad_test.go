package view

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"hotline/companion/internal/scene"
	"hotline/trackers/screen"
)

var nameField = screen.Pad{
	Prompt: "Your name",
	Field:  &screen.Field{Label: "Name", Value: "Bo", Prefix: "name:", Submit: "Save", MaxLength: 6},
}

func TestThePadHandsBackChoicesLinksAndItsRule(t *testing.T) {
	r := newTestView(t, withPad(screen.Pad{
		Prompt: "Whom?", Rule: "g/attack", Links: choices("Secret"), Rows: [][]screen.Button{choices("Bo", "Cy")},
	}))
	r.Tap("Cy", "Secret", "Whom?")
	assert.Equal(t, []screen.Tap{screen.Answer("cy"), screen.Answer("secret"), screen.Explain("g/attack")}, r.taps)
}

func TestAFieldAnswersWithItsPrefixAndKeepsToItsLength(t *testing.T) {
	r := newTestView(t, withPad(nameField))
	r.Tap("Save")
	r.Type("Joséphine")
	r.Press(fyne.KeyReturn)
	assert.Equal(t, []screen.Tap{screen.Answer("name:Bo"), screen.Answer("name:Joséph")}, r.taps)
}

func TestTheKeyboardWorksAKeypad(t *testing.T) {
	back := screen.Button{Label: "Back", Tap: screen.Tap{Back: true}}
	enter := screen.Button{Label: "Enter", Primary: true, Tap: screen.Answer("enter")}
	keys := choices("1", "2")
	keys[0].Key, keys[1].Key, keys[1].Disabled = "1", "2", true
	r := newTestView(t, withPad(screen.Pad{Links: []screen.Button{back}, Rows: [][]screen.Button{keys, {enter}}}))
	r.view.TypedRune('1')
	r.view.TypedRune('2')
	r.Press(fyne.KeyBackspace)
	r.Press(fyne.KeyReturn)
	assert.Equal(t, []screen.Tap{screen.Answer("1"), back.Tap, enter.Tap}, r.taps)
}

func TestAVeryLongNameGivesWayToItsNeighbours(t *testing.T) {
	r := newTestView(t, withPad(screen.Pad{
		Rows: [][]screen.Button{choices("Bartholomew", "Wolfeschlegelsteinhausen", "Maximilianus", "Jo")},
	}))
	assert.Regexp(t, `Bartholomew Wolfe\pL+ \pL+ Maximilianus Jo`, r.Text())
	assert.InDelta(t, smallestLabel, r.written("Bartholomew").TextSize, 0)
	assert.Empty(t, r.Flaws())
}

func TestAHintRunsUnderTheLinksRatherThanWrapBesideThem(t *testing.T) {
	const advice = "Tap the three pieces drawn, or just the city."
	r := newTestView(t, withPad(screen.Pad{Prompt: "Turn 1", Hint: advice, Links: choices("Treaty", "More")}))
	assert.Greater(t, r.where(advice).Y, r.where("Treaty").Y)
	assert.Empty(t, r.Flaws())
}

func TestEnterPressedTwiceInAFieldDoesNotAnswerTheNextPad(t *testing.T) {
	r := timedView(t, Page{Frame: withPad(nameField)})
	r.Type("Ana")
	r.Press(fyne.KeyReturn)
	r.view.Show(asking("Ready?", screen.Button{Label: "Start", Primary: true, Tap: screen.Answer("start")}))
	r.Clock.Advance(slip)
	r.view.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnter})
	assert.Equal(t, []screen.Tap{screen.Answer("name:Ana")}, r.taps)
}

func numberPad(question string) Page {
	numbers := choices("1", "5", "10")
	for i := range numbers {
		numbers[i].Key = numbers[i].Label
	}
	return asking(question, append(numbers, screen.Button{Label: "Done", Primary: true, Tap: screen.Answer("done")})...)
}

func TestANumberIsTypedWholeAndPressesNoShorterOne(t *testing.T) {
	const backspace, enter = '<', '='
	for typed, want := range map[string]string{
		"5": "5", "10": "10", "1": "1", "15": "", "50": "", "1<10": "10", "1x": "", "10=": "10", "5==": "5",
	} {
		r := timedView(t, numberPad("How many?"))
		for _, key := range typed {
			switch key {
			case backspace:
				r.view.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
			case enter:
				r.view.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
			default:
				r.view.TypedRune(key)
			}
			r.Clock.Advance(250 * time.Millisecond)
		}
		r.Clock.Advance(scene.TypingTime)
		var answers string
		for _, tap := range r.taps {
			answers += tap.Answer
		}
		assert.Equal(t, want, answers, typed)
	}
}

func TestAnotherQuestionDropsAHalfTypedNumber(t *testing.T) {
	r := timedView(t, numberPad("Missiles?"))
	r.view.TypedRune('1')
	r.view.Show(numberPad("Ranges?"))
	r.Clock.Advance(scene.TypingTime)
	assert.Empty(t, r.taps)
}
