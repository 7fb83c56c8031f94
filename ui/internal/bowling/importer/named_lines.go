package importer

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"arcade/bowling"
	"arcade/ui/internal/lists"
)

var (
	// notANamePattern matches text before a colon that is not a bowler's name: the start of a list
	// item or of markup, anything with a date in it, or a row of cells that ends in the hour of a time.
	notANamePattern = lazyPattern(`^- |^[{<]|\d[-/.]\d+[-/.]\d|[,;\t]\s*\d+$`)
	// rowPattern matches a row of a table that has only dates and scores, which are the characters of marks too.
	rowPattern = lazyPattern(`[,;\t] ?[12]\d\d(?:[,;\t]|$)|\b\d{4}[-/.]|[-/.]\d{4}\b`)
)

// readNamedLines reads text in lines of "Name: marks".
func (r *reader) readNamedLines(text string) error {
	r.notes.add("Read a game from each line")
	for g := range namedLines(text) {
		g.Rules = r.options.Rules.String()
		if err := r.add(g, false); err != nil {
			return err
		}
	}
	return nil
}

// isNamedLines reports whether at least half of the first lines of a text look like "Name: marks".
func isNamedLines(text string) bool {
	lines := slices.Collect(namedLines(text[:min(len(text), startLength)]))
	return 2*lists.Count(lines, looksLikeGame) >= len(lines)
}

// looksLikeGame reports whether the two parts of a line could be a bowler's name and marks.
func looksLikeGame(line Game) bool {
	name, marks := line.Player, line.Marks
	if marks == "" || marksPattern().FindString(marks) != marks || notANamePattern().MatchString(name) {
		return false
	}
	_, err := bowling.Parse(marks, bowling.Traditional)
	if err != nil && name == "" && rowPattern().MatchString(marks) {
		return false
	}
	// A line such as "score: 150" is a key and its value, in a format such as YAML.
	key := newHeader([]string{name}, nil)
	return key.columnsFor(dateRole, playerRole, marksRole, scoreRole) == nil
}

// namedLines yields a game for each line of text, except for blank lines and comments.
func namedLines(text string) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			raw := Game{Position: Position{line: number}}
			// A line in the wrong encoding is split too, so that isNamedLines can recognise its form.
			raw.Player, raw.Marks = bowling.SplitLine(line)
			if len(line) > maxRowBytes {
				raw.err = errLongRow
			} else if !utf8.ValidString(line) {
				raw.err = errEncoding
			}
			if raw.Player+raw.Marks != "" && !yield(raw) {
				return
			}
		}
	}
}
