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
	// marksAlone matches what could be a game, however wrong its balls.
	marksAlone = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[\d\pPXxFfGgSs×①-⑨|\s\p{Zs}−]+$`)
	})
	// notAName matches the start of a list's item or of markup, a date, and what comes before the colon of a time.
	notAName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^- |^[{<]|\d[-/.]\d+[-/.]\d|[,;\t]\s*\d+$`) })
)

// openNamedLines takes text for lines of "Name: marks" if most of its first lines could be.
func openNamedLines(text string) (source, error) {
	const sample = 50
	likely, unlikely := 0, 0
	for l := range namedLines(text) {
		isTitle := func(c *column) bool { return firstOf([]string{squeeze(tidyTitle(l.Player))}, c.titles) >= 0 }
		if marksAlone().MatchString(l.Marks) && !notAName().MatchString(l.Player) && !slices.ContainsFunc(columns[:4], isTitle) {
			likely++
		} else {
			unlikely++
		}
		if likely+unlikely == sample {
			break
		}
	}
	if likely < unlikely {
		return nil, errForm
	}
	return func(said *notes) iter.Seq[line] {
		said.say("Read a game from each line")
		return namedLines(text)
	}, nil
}

func namedLines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for written := range strings.Lines(text) {
			number++
			if strings.TrimSpace(written) == "" {
				continue
			}
			l := line{at: place{line: number}}
			switch {
			case len(written) > longestRow:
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
