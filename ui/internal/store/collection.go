package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// ErrItemChanged refuses to overwrite an item that is not as it was read.
var ErrItemChanged = errors.New("that has been changed elsewhere since it was read")

// Collection is a folder of things that are not games. Their states and copies are treated as a game's are.
type Collection[Value any] struct {
	Folder string
	// Key returns what tells a value from the others.
	Key func(*Value) string
	// Check returns why a value cannot be used, or nil. It may drop what an older format stored needlessly.
	Check func(*Value) error
}

// Item is one of a collection's values, as it is stored. The zero value is one that is not stored yet.
type Item[Value any] struct {
	Value Value
	// OtherVersions are the copies of the item that have diverged from it, the latest saved first. One that
	// was renamed has another key.
	OtherVersions []Item[Value]

	state *stored
}

// Stored reports whether the item has a file.
func (i Item[Value]) Stored() bool { return i.state != nil }

// Saved returns when a stored item was written.
func (i Item[Value]) Saved() time.Time { return i.state.Saved }

type itemFile struct {
	header
	Saved    time.Time      `json:"saved"`
	SaveRuns []saveRun      `json:"sittings"`
	Value    jsontext.Value `json:",embed"`
}

// decodeItem reads an item's file as a state that has no game.
func decodeItem(file string, data []byte) (*stored, error) {
	doc, err := decodeDocument[itemFile](data)
	if len(doc.SaveRuns) == 0 {
		// Format 3 has no runs, but wrote each state over the one before. So of two states that had
		// the same file, the later went on from the earlier.
		doc.SaveRuns = []saveRun{{Tag: filepath.Base(file), Saves: doc.Saved.UnixMicro()}}
	}
	e := envelope{header: doc.header, Saved: doc.Saved, SaveRuns: doc.SaveRuns, Game: doc.Value}
	return newStored(e, file, data), err
}

// readItems returns the latest states in a collection's folder, the latest saved first, and the files that
// had to be skipped. It has accept check each file.
func (s *Store) readItems(in folder, accept func(*stored) error) (states []*stored, problems []error) {
	s.untilSettled(func(r reader) {
		states = nil
		problems = nil
		files, err := r.list(in)
		if err != nil {
			problems = append(problems, err)
		}
		slices.Sort(files)
		for _, file := range slices.DeleteFunc(files, isOtherFile) {
			g, err := r.load(file)
			if err == nil {
				err = accept(g)
			}
			if err == nil {
				states = append(states, g)
			} else if !isMissing(err) {
				problems = append(problems, err)
			}
		}
	})
	return latestStates(states), problems
}

// Read returns an item for each key, in order of key, and the files that had to be skipped. Of
// versions that have diverged, the item is the one saved last.
func (c Collection[Value]) Read(s *Store) (items []Item[Value], problems []error) {
	values := map[*stored]Value{}
	states, problems := s.readItems(folder(c.Folder), func(g *stored) error {
		var value Value
		if err := cmp.Or(withoutGoTypes(Unmarshal(g.Game, &value)), c.Check(&value)); err != nil {
			return inFile(g.file, damaged(err))
		}
		values[g] = value
		g.Game, _ = Marshal(value) // Copies are compared by what they mean. What was decoded can be encoded.
		return nil
	})
	keyOf := func(g *stored) string { return c.Key(new(values[g])) }
	slices.SortStableFunc(states, func(a, b *stored) int { return cmp.Compare(keyOf(a), keyOf(b)) })
	for i, g := range states {
		if i > 0 && keyOf(states[i-1]) == keyOf(g) {
			continue
		}
		item := Item[Value]{Value: values[g], state: g}
		for _, other := range states {
			hasSameOrigin := other.SaveRuns[0].Tag == g.SaveRuns[0].Tag
			if other != g && (hasSameOrigin || keyOf(other) == keyOf(g)) {
				item.OtherVersions = append(item.OtherVersions, Item[Value]{Value: values[other], state: other})
			}
		}
		items = append(items, item)
	}
	return items, problems
}

// ProblemOf returns the one of [Collection.Read]'s problems that hides the item with a key, or nil.
func (c Collection[Value]) ProblemOf(key string, problems []error) error {
	for _, problem := range problems {
		file, ok := errors.AsType[*FileError](problem)
		if ok && (Name(stemOf(file.Path)) == c.NameOf(key) || file.Path == c.Folder) {
			return problem
		}
	}
	return nil
}

// NameOf returns the stem of an item's files, by which a [Referrer] knows the item too. It has the plain
// letters and digits of a key, which is a user's text. A hash keeps apart the keys that differ in the rest.
func (Collection[Value]) NameOf(key string) Name {
	const maxLength = 40
	words := strings.FieldsFunc(strings.ToLower(key), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	name := cmp.Or(strings.Join(words, "-"), "item")
	return Name(fmt.Sprintf("%.*s-%.4x", maxLength, name, sha256.Sum256([]byte(key))))
}

// ItemChange is the part of a [Change] that writes or removes an item. It leaves the item's other
// versions alone.
type ItemChange edit

// Put returns the change that gives an item a new value, which may have another key.
func (c Collection[Value]) Put(old Item[Value], value Value) ItemChange {
	key := c.Key(&value)
	var change ItemChange
	runs := withOneMoreSave(nil, randomTag())
	if old.Stored() {
		change = c.Remove(old)
		runs = old.state.nextRuns()
	}
	if !old.Stored() || c.Key(&old.Value) != key {
		change.check = func(s *Store) error { return c.checkUnused(s, key) }
	}
	change.next.file = folder(c.Folder).newFile(string(c.NameOf(key)))
	change.next.contents = func() ([]byte, error) {
		encoded, err := Marshal(value)
		if err := cmp.Or(err, c.Check(&value)); err != nil {
			return nil, err
		}
		return encodeDocument(itemFile{currentHeader, time.Now().UTC(), runs, encoded})
	}
	return change
}

// Remove returns the change that removes a stored item.
func (Collection[Value]) Remove(old Item[Value]) ItemChange {
	return ItemChange{old: old.state.stateFiles}
}

func (c Collection[Value]) checkUnused(s *Store, key string) error {
	items, problems := c.Read(s)
	if slices.ContainsFunc(items, func(item Item[Value]) bool { return c.Key(&item.Value) == key }) {
		return ErrItemChanged
	}
	return c.ProblemOf(key, problems)
}
