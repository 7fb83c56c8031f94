package bowling

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// separator is what stands between two words. The kinds go from weakest to strongest,
// and where several stand together the strongest counts.
type separator uint8

const (
	noSeparator separator = iota
	spaceSeparator
	commaSeparator
	semicolonSeparator
	barSeparator
)

// separators maps each separating character to its kind. Brackets and quotes come with a list
// pasted from a program, and mean no more than a space.
var separators = [256]separator{
	' ': spaceSeparator, '\t': spaceSeparator, '\r': spaceSeparator, '\n': spaceSeparator,
	'[': spaceSeparator, ']': spaceSeparator, '(': spaceSeparator, ')': spaceSeparator,
	'"': spaceSeparator, '\'': spaceSeparator,
	',': commaSeparator, ';': semicolonSeparator, '|': barSeparator,
}

// word is a run of characters between separators.
type word struct {
	text   string
	before separator
}

// maxWords is one more than the balls of the longest game. A text with so many words is
// refused by its last, so any further words need not be read.
const maxWords = 22

// splitWords appends the words of a normalised text, up to the slice's capacity.
func splitWords(words []word, text string) []word {
	for i := 0; len(words) < cap(words); {
		before := noSeparator
		for ; i < len(text) && separators[text[i]] != noSeparator; i++ {
			before = max(before, separators[text[i]])
		}
		if i == len(text) {
			break
		}
		start := i
		i++
		for i < len(text) && separators[text[i]] == noSeparator {
			i++
		}
		words = append(words, word{text: text[start:i], before: before})
	}
	if len(words) > 0 {
		words[0].before = noSeparator
	}
	return words
}

func isDigit(char byte) bool { return char >= '0' && char <= '9' }

// normalize rewrites the marks of word processors and printed sheets, such as ×, ⑧ and (8),
// in their ASCII spellings.
func normalize(text string) string {
	if strings.IndexByte(text, '(') >= 0 {
		text = bracketedSplits.Replace(text)
	}
	if isASCII(text) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		switch {
		case r >= '①' && r <= '⑨':
			out.WriteString("S" + string('1'+r-'①'))
		case r == '×':
			out.WriteByte('X')
		case unicode.Is(unicode.Dash, r):
			out.WriteByte('-')
		case unicode.IsSpace(r) || r == '\ufeff':
			out.WriteByte(' ')
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

var bracketedSplits = strings.NewReplacer(
	"(1)", "S1", "(2)", "S2", "(3)", "S3",
	"(4)", "S4", "(5)", "S5", "(6)", "S6",
	"(7)", "S7", "(8)", "S8", "(9)", "S9",
)

func isASCII(text string) bool {
	var all byte
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
}
