package words

import "strings"

// What each kind of typing slip costs. The cheap ones are common, and seldom turn one real word into another.
const (
	lightSlip = 2 // two letters swapped, a letter dropped or doubled, or the wrong vowel
	heavySlip = 3 // a stray or wrong letter
	wrongHead = 2 // on top, for a word that starts with the wrong letter
)

// tolerance returns how much a correction may cost: the shorter the word, the likelier it is just another word.
func tolerance(typed string) int {
	switch n := len(typed); {
	case n < 3:
		return 0
	case n < 6:
		return lightSlip
	case n < 7:
		return heavySlip
	case n < 8:
		return 2 * lightSlip
	default:
		return 2 * heavySlip
	}
}

// slips returns the weighted Damerau-Levenshtein distance from what was typed to what was meant.
func slips(typed, meant string) int {
	width := len(meant) + 1
	rows := make([]int, 3*width)
	older, previous, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range row {
		row[j] = j * lightSlip
	}
	for i := range len(typed) {
		older, previous, row = previous, row, older
		stray := heavySlip
		if i > 0 && typed[i] == typed[i-1] {
			stray = lightSlip
		}
		row[0] = previous[0] + stray
		for j := range len(meant) {
			row[j+1] = min(previous[j]+mistake(typed[i], meant[j]), previous[j+1]+stray, row[j]+lightSlip)
			if i > 0 && j > 0 && typed[i] == meant[j-1] && typed[i-1] == meant[j] {
				row[j+1] = min(row[j+1], older[j-1]+lightSlip)
			}
		}
	}
	if typed != "" && meant != "" && typed[0] != meant[0] {
		return row[len(meant)] + wrongHead
	}
	return row[len(meant)]
}

func mistake(typed, meant byte) int {
	switch {
	case typed == meant:
		return 0
	case isVowel(typed) && isVowel(meant):
		return lightSlip
	default:
		return heavySlip
	}
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiouy", letter) >= 0 }
