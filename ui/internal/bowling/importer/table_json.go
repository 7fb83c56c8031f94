package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	errNotAnObject = errors.New("not a whole JSON object")
	errListEnd     = errors.New("the list of games does not end properly")
)

// openJSON reads a list of objects as a table whose header is their keys.
func openJSON(text string, options Options) (source, error) {
	number := 0
	for written := range strings.Lines(text) {
		number++
		if !utf8.ValidString(written) {
			return nil, fmt.Errorf("line %d: %w", number, errEncoding)
		}
	}
	return func(notes *noteList) iter.Seq[rawGame] {
		return func(yield func(rawGame) bool) {
			layouts := map[string]*layout{}
			for number, object := range jsonObjects(text) {
				lines := []rawGame{{err: object.err}}
				if object.err == nil {
					lines = object.games(layouts, options, notes)
				}
				for _, l := range lines {
					l.pos.line = number
					if !yield(l) {
						return
					}
				}
			}
		}
	}, nil
}

type jsonObject struct {
	values map[string]json.RawMessage
	err    error
}

// jsonObjects yields each with the line that it starts on.
func jsonObjects(text string) iter.Seq2[int, jsonObject] {
	return func(yield func(int, jsonObject) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		_, _ = decoder.Token() // The bracket that made this JSON.
		for number, counted := 1, 0; ; {
			more := decoder.More()
			start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
			number, counted = number+strings.Count(text[counted:start], "\n"), start
			if !more {
				if strings.TrimSpace(text[start:]) != "]" {
					yield(number, jsonObject{err: errListEnd})
				}
				return
			}
			var (
				raw    json.RawMessage
				object jsonObject
			)
			broken := decoder.Decode(&raw) != nil
			if len(raw) > maxRowBytes {
				object.err = errLongRow
			} else if broken || json.Unmarshal(raw, &object.values) != nil {
				object.err = errNotAnObject
			}
			if !yield(number, object) || broken {
				return
			}
		}
	}
}

func (o jsonObject) games(layouts map[string]*layout, options Options, notes *noteList) []rawGame {
	const mostLayouts = 20
	keys := slices.Sorted(maps.Keys(o.values))
	l, known := layouts[strings.Join(keys, "\x00")]
	switch {
	case !known && len(layouts) == mostLayouts:
		return []rawGame{{err: errManyLayouts}}
	case !known:
		l = parseHeader(keys)
		layouts[strings.Join(keys, "\x00")] = l
		if l != nil {
			l.describe("", notes)
		}
	}
	if l == nil {
		return []rawGame{{err: errNoScoreKey}}
	}
	cells := make([]string, len(keys))
	for i, key := range keys {
		if json.Unmarshal(o.values[key], &cells[i]) != nil {
			cells[i] = string(o.values[key]) // A number, a truth, or a list of balls.
		}
		cells[i] = strings.TrimSpace(cells[i])
	}
	return l.readRow(cells, options, notes)
}
