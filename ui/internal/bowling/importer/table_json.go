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

// maxLayouts is how many different sets of keys the objects of one file may have.
const maxLayouts = 20

var (
	errNotAnObject = errors.New("not a whole JSON object")
	errListEnd     = errors.New("the list of games does not end properly")
	errManyLayouts = errors.New("the objects have too many different sets of keys")
	errNoScoreKey  = errors.New("no key has marks, balls, frames or a score")
)

// startsJSONList reports whether text starts like a JSON list of objects, or an empty list.
func startsJSONList(text string) bool {
	inside, found := strings.CutPrefix(strings.TrimSpace(text), "[")
	inside = strings.TrimSpace(inside)
	return found && (strings.HasPrefix(inside, "{") || strings.HasPrefix(inside, "]"))
}

// openJSON reads a list of objects. Each object is read as a row, with its keys as the header.
func openJSON(text string, options Options) (source, error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			return nil, fmt.Errorf("line %d: %w", number, errEncoding)
		}
	}
	return func(notes *noteList) iter.Seq[rawGame] {
		return func(yield func(rawGame) bool) {
			layouts := map[string]*layout{}
			for line, object := range jsonObjects(text) {
				for _, raw := range object.games(layouts, options, notes) {
					raw.pos.line = line
					if !yield(raw) {
						return
					}
				}
			}
		}
	}, nil
}

// jsonObject is one element of the list.
type jsonObject struct {
	values map[string]json.RawMessage
	// err, if set, is why the element could not be read.
	err error
}

// jsonObjects yields each element of a JSON list, with the number of the line that it starts on.
// It stops after the first error of syntax.
func jsonObjects(text string) iter.Seq2[int, jsonObject] {
	return func(yield func(int, jsonObject) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		_, _ = decoder.Token() // This is the opening bracket, which startsJSONList has seen.
		line := 1
		counted := 0 // The offset up to which lines have been counted.
		for {
			more := decoder.More()
			rest := strings.TrimLeft(text[decoder.InputOffset():], ", \t\n")
			start := len(text) - len(rest)
			line += strings.Count(text[counted:start], "\n")
			counted = start
			if !more {
				if strings.TrimSpace(rest) != "]" {
					yield(line, jsonObject{err: errListEnd})
				}
				return
			}

			var element json.RawMessage
			if err := decoder.Decode(&element); err != nil {
				yield(line, jsonObject{err: errNotAnObject})
				return
			}
			var object jsonObject
			if len(element) > maxRowBytes {
				object.err = errLongRow
			} else if err := json.Unmarshal(element, &object.values); err != nil {
				object.err = errNotAnObject
			}
			if !yield(line, object) {
				return
			}
		}
	}
}

// games returns the games in an object. layouts caches the layout of each set of keys in the
// file, with nil for a set that is no header.
func (o jsonObject) games(layouts map[string]*layout, options Options, notes *noteList) []rawGame {
	if o.err != nil {
		return []rawGame{{err: o.err}}
	}
	keys := slices.Sorted(maps.Keys(o.values))
	keySet := strings.Join(keys, "\x00")
	l, cached := layouts[keySet]
	if !cached {
		if len(layouts) == maxLayouts {
			return []rawGame{{err: errManyLayouts}}
		}
		l = parseHeader(keys)
		layouts[keySet] = l
		if l != nil {
			l.describe("", notes)
		}
	}
	if l == nil {
		return []rawGame{{err: errNoScoreKey}}
	}
	cells := make([]string, len(keys))
	for i, key := range keys {
		if err := json.Unmarshal(o.values[key], &cells[i]); err != nil {
			cells[i] = string(o.values[key]) // A number, a boolean or a list of balls is read as it is written.
		}
		cells[i] = strings.TrimSpace(cells[i])
	}
	return l.readRow(cells, options, notes)
}
