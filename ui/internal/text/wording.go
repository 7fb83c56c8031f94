package text

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// Capitalize returns text with its first letter in upper case.
func Capitalize(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence returns an error's message for the screen: sanitised, capitalised and with a full stop.
func Sentence(err error) string { return Capitalize(Sanitize(err.Error())) + "." }

// Count returns a number with its noun, such as "1 pin" or "3 pins".
func Count[N ~int](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Percent formats a share from 0 to 1 as a whole percentage, such as "42%".
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
