package importer

import (
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"arcade/bowling"
)

var (
	// marksPattern matches text made only of the characters of marks, whether or not it is a legal game.
	marksPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[\d\pPXxFfGgSs×①-⑨|\s\p{Zs}−]+$`)
	})
	// notANamePattern matches text before a colon that is not a bowler's name: the start of a list
	// item or of markup, anything with a date in it, or a row of cells that ends in the hour of a time.
	notANamePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^- |^[{<]|\d[-/.]\d+[-/.]\d|[,;\t]\s*\d+$`)
	})
)

// openNamedLines reads text as lines of "Name: marks", provided that at least half of its
// first lines look like that.
func openNamedLines(text string) (source, error) {
	const sampleSize = 50
	likely, unlikely := 0, 0
	for raw := range namedLines(text) {
		if looksLikeGame(raw.Player, raw.Marks) {
			likely++
		} else {
			unlikely++
		}
		if likely+unlikely == sampleSize {
			break
		}
	}
	if likely < unlikely {
		return nil, errUnknownFormat
	}
	return func(notes *noteList) iter.Seq[rawGame] {
		notes.add("Read a game from each line")
		return namedLines(text)
	}, nil
}

// looksLikeGame reports whether the two parts of a line could be a bowler's name and marks.
func looksLikeGame(name, marks string) bool {
	if !marksPattern().MatchString(marks) || notANamePattern().MatchString(name) {
		return false
	}
	// A line such as "score: 150" is a key and its value, in a format such as YAML.
	key := []string{removeSeparators(normalizeTitle(name))}
	for _, c := range []*column{dateColumn, playerColumn, marksColumn, scoreColumn} {
		if indexOfTitle(key, c.titles) >= 0 {
			return false
		}
	}
	return true
}

// namedLines yields a game for each line of text, except for blank lines and comments.
func namedLines(text string) iter.Seq[rawGame] {
	return func(yield func(rawGame) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if strings.TrimSpace(line) == "" {
				continue
			}
			raw := rawGame{pos: position{line: number}}
			if len(line) > maxRowBytes {
				raw.err = errLongRow
			} else {
				// A line in the wrong encoding is split too, so that openNamedLines can recognise its form.
				raw.Player, raw.Marks = bowling.SplitLine(line)
				if !utf8.ValidString(line) {
					raw.err = errEncoding
				}
			}
			if raw.Player == "" && raw.Marks == "" && raw.err == nil {
				continue
			}
			if !yield(raw) {
				return
			}
		}
	}
}
