package bowling

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// gap is what stands between two words. Of several separators, the greatest counts.
type gap uint8

const (
	noGap gap = iota
	spaceGap
	commaGap
	semicolonGap
	barGap
)

// gaps gives each separator its kind. Brackets and quotes come with a list
// pasted from a program, and mean no more than a space.
var gaps = [256]gap{
	' ': spaceGap, '\t': spaceGap, '\r': spaceGap, '\n': spaceGap,
	'[': spaceGap, ']': spaceGap, '(': spaceGap, ')': spaceGap, '"': spaceGap, '\'': spaceGap,
	',': commaGap, ';': semicolonGap, '|': barGap,
}

// word is a run of characters between separators.
type word struct {
	text   string
	before gap
}

// mostWords is one more than the balls of the longest game, so that whatever
// goes on past it has already been refused.
const mostWords = 22

// splitWords appends the words of a plain text, up to the slice's capacity.
func splitWords(words []word, text string) []word {
	for i := 0; len(words) < cap(words); {
		before := noGap
		for ; i < len(text) && gaps[text[i]] != noGap; i++ {
			before = max(before, gaps[text[i]])
		}
		if i == len(text) {
			break
		}
		start := i
		for i++; i < len(text) && gaps[text[i]] == noGap; {
			i++
		}
		words = append(words, word{text[start:i], before})
	}
	if len(words) > 0 {
		words[0].before = noGap
	}
	return words
}

func isDigit(char byte) bool { return char >= '0' && char <= '9' }

// plain gives each mark one spelling in ASCII, where word processors and printed
// sheets have others.
func plain(text string) string {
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
	"(1)", "S1", "(2)", "S2", "(3)", "S3", "(4)", "S4", "(5)", "S5", "(6)", "S6", "(7)", "S7", "(8)", "S8", "(9)", "S9")

func isASCII(text string) bool {
	var all byte
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
}
