package text

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Printer prints messages in one language. It is safe for concurrent use, and
// a nil Printer prints English.
type Printer struct {
	tag language.Tag
	// name is the name of the language in its own words. It is known before the catalogue is loaded.
	name    string
	printer func() *message.Printer
	// rewrite changes each English format. Only the pseudo-language has one.
	rewrite func(format string) string
	// aliases has the arguments that are printed as something else.
	aliases map[string]string
}

// English prints the text as it stands in the source.
var English = newPrinter(language.English, "English", noTranslations)

func newPrinter(tag language.Tag, name string, load func() catalog.Catalog) *Printer {
	return &Printer{tag: tag, name: name, printer: sync.OnceValue(func() *message.Printer {
		return message.NewPrinter(tag, message.Catalog(load()))
	})}
}

func noTranslations() catalog.Catalog { return catalog.NewBuilder() }

func (p *Printer) orEnglish() *Printer {
	if p == nil {
		return English
	}
	return p
}

// WithAliases returns a printer that prints an argument as its alias, if it has one. A message can then be made
// before it is known how much room there is for a name.
func (p *Printer) WithAliases(aliases map[string]string) *Printer {
	if len(aliases) == 0 {
		return p
	}
	aliased := *p.orEnglish()
	aliased.aliases = aliases
	return &aliased
}

// Language returns the printer's language.
func (p *Printer) Language() language.Tag { return p.orEnglish().tag }

// Name returns the name of the printer's language in its own words.
func (p *Printer) Name() string { return p.orEnglish().name }

// Sprintf prints the message that New would make.
func (p *Printer) Sprintf(format string, args ...any) string {
	return p.Print(Message{format: format, args: args})
}

// Plural prints the message that the function Plural would make.
func (p *Printer) Plural(count int, one, other string, args ...any) string {
	return p.Print(Message{format: other, singular: one, args: append([]any{count}, args...)})
}

// Print prints a message. One that has no translation is printed in English.
func (p *Printer) Print(m Message) string {
	if m.IsZero() {
		return ""
	}
	p = p.orEnglish()
	english := m.format
	if m.singular != "" && m.args[0] == 1 {
		english = m.singular
	}
	english = printable(withoutContext(english))
	if p.rewrite != nil && english != verbatim {
		english = p.rewrite(english)
	}
	if p == English && !strings.Contains(english, "%") {
		return english // Most labels need no formatting, and a screen has hundreds.
	}
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		args[i] = p.argument(arg)
	}
	printed := p.printer().Sprintf(message.Key(m.format, english), args...)
	if strings.HasSuffix(english, ".") && strings.HasSuffix(printed, "..") && !strings.HasSuffix(printed, "...") {
		return strings.TrimSuffix(printed, ".") // The sentence ends in a short name, such as "Alexandria Mo.".
	}
	return printed
}

// Error prints an error from Errorf, or any error with a method Message that
// returns a Message. Other errors, such as the system's, keep their own words.
func (p *Printer) Error(err error) string { return fmt.Sprint(p.argument(err)) }

func (p *Printer) argument(arg any) any {
	switch arg := arg.(type) {
	case Message:
		return p.Print(arg)
	case interface{ Message() Message }:
		return p.Print(arg.Message())
	case func(*Printer) string:
		return arg(p)
	case string:
		return cmp.Or(p.orEnglish().aliases[arg], arg)
	}
	return arg
}

// withoutContext removes the "verb|" of "verb|Attack". Whatever comes before a bar is a context,
// so none can be malformed.
func withoutContext(format string) string { return format[strings.LastIndex(format, "|")+1:] }

// printable replaces the verb that wraps an error with one that prints it.
func printable(format string) string {
	if !wraps(format) {
		return format
	}
	return strings.NewReplacer("%w", "%v", "]w", "]v").Replace(format)
}

// Capitalize gives a text a capital first letter. It is for Hotline's own
// words, and not for text that starts with a player's name.
func Capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}

// Signed writes a change with its sign: "+4", "−4".
func Signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Shorten keeps a name to at most so many characters, the last an ellipsis if it was cut.
func Shorten(name string, most int) string {
	if letters := []rune(name); len(letters) > most {
		return strings.TrimSpace(string(letters[:most-1])) + "…"
	}
	return name
}
