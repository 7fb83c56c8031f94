package importer

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"arcade/bowling"
)

var (
	// marksPattern matches what could be a game, however wrong its balls.
	marksPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[\d\pPXxFfGgSs×①-⑨|\s\p{Zs}−]+$`)
	})
	// notANamePattern matches the start of a list's item or of markup, a date, and what comes before the colon of a time.
	notANamePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^- |^[{<]|\d[-/.]\d+[-/.]\d|[,;\t]\s*\d+$`) })
)

// openNamedLines takes text for lines of "Name: marks" if most of its first lines could be.
func openNamedLines(text string) (source, error) {
	const sample = 50
	likely, unlikely := 0, 0
	for l := range namedLines(text) {
		isTitle := func(c *column) bool {
			return indexOfTitle([]string{removeSeparators(normalizeTitle(l.Player))}, c.titles) >= 0
		}
		if marksPattern().MatchString(l.Marks) && !notANamePattern().MatchString(l.Player) && !slices.ContainsFunc(columns[:4], isTitle) {
			likely++
		} else {
			unlikely++
		}
		if likely+unlikely == sample {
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

func namedLines(text string) iter.Seq[rawGame] {
	return func(yield func(rawGame) bool) {
		number := 0
		for written := range strings.Lines(text) {
			number++
			if strings.TrimSpace(written) == "" {
				continue
			}
			l := rawGame{pos: position{line: number}}
			switch {
			case len(written) > maxRowBytes:
				l.err = errLongRow
			case !utf8.ValidString(written):
				l.err = errEncoding
				fallthrough
			default:
				l.Player, l.Marks = bowling.SplitLine(written)
			}
			if (l.Player != "" || l.Marks != "" || l.err != nil) && !yield(l) {
				return
			}
		}
	}
}
