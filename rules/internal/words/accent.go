package words

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	ligatures   = strings.NewReplacer("œ", "oe", "Œ", "Oe", "æ", "ae", "Æ", "Ae")
	apostrophes = strings.NewReplacer("'", "", "’", "")
)

// spell returns the spelling of a word.
func (l *Language) spell(word string) string {
	if strings.ContainsAny(word, "'’") { // Few words have one, and the replacer is slow.
		word = apostrophes.Replace(word)
	}
	return strings.ToLower(l.plainWord(strings.TrimSpace(word)))
}

// plain returns a text as it would be typed on a keyboard without accents.
func (l *Language) plain(text string) string {
	return anyWord.ReplaceAllStringFunc(strings.ReplaceAll(text, "’", "'"), l.plainWord)
}

func (l *Language) plainWord(word string) string {
	if isASCII(word) {
		return word
	}
	if word = norm.NFC.String(word); l.distinct[strings.ToLower(word)] {
		return word
	}
	return unaccented(word)
}

func unaccented(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(ligatures.Replace(word)))
}

// accentedWords returns the words of a text that have accents, in lower case.
func accentedWords(text string) []string {
	all := strings.FieldsFunc(strings.ToLower(norm.NFC.String(text)), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.DeleteFunc(all, isASCII)
}

func isASCII(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII })
}
