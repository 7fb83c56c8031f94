package bowling

import (
	"strings"
	"unicode/utf8"
)

// SplitLine takes apart a line of a list of games, such as "Ann: X 7/ … # note".
// A blank line, a comment and an empty spreadsheet row have no name and no marks.
func SplitLine(line string) (name, marks string) {
	marks = stripComment(strings.TrimSpace(line))
	// No mark is a colon, but a name may hold one.
	if strings.Contains(marks, ":") {
		colon := strings.LastIndexByte(marks, ':')
		name = strings.TrimSpace(marks[:colon])
		marks = marks[colon+1:]
	}
	isContent := func(r rune) bool { return r >= utf8.RuneSelf || separators[r] == noSeparator }
	if !strings.ContainsFunc(marks, isContent) {
		return name, ""
	}
	return name, strings.TrimSpace(marks)
}

// stripComment cuts a line at the # that starts a comment. A # within a name, as in
// "Lane #3: X X …", starts none.
func stripComment(line string) string {
	for from := 0; ; {
		i := strings.IndexByte(line[from:], '#')
		if i < 0 {
			return line
		}
		before, after := line[:from+i], line[from+i+1:]
		couldBeInName := before != "" && !strings.HasPrefix(after, " ") && strings.Contains(after, ":")
		if !couldBeInName || endsWithMarks(before) {
			return before
		}
		from += i + 1
	}
}

// endsWithMarks reports whether a text ends in a colon followed only by balls.
func endsWithMarks(text string) bool {
	colon := strings.LastIndexByte(text, ':')
	if colon < 0 {
		return false
	}
	game, err := ParsePartial(text[colon+1:], Traditional)
	return err == nil && game.finished > 0
}
