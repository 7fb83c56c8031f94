package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
)

// ErrItemChanged refuses to overwrite an item that is not as it was read.
var ErrItemChanged = errors.New("that has been changed elsewhere since it was read")

// Collection is a folder of things that are not games, with a file for each.
type Collection[Value any] struct {
	Folder string
	// Key returns what tells a value from the others.
	Key func(*Value) string
	// Check returns why a value that has been read cannot be used, or nil.
	Check func(*Value) error
}

// Item is one of a collection's values, as it is stored. The zero value is one that is not stored yet.
type Item[Value any] struct {
	Value Value

	saved  time.Time
	file   string
	digest digest
	// copies are the older files with the same key.
	copies []string
}

// Stored reports whether the item has a file.
func (i Item[Value]) Stored() bool { return i.file != "" }

type itemFile[Value any] struct {
	header
	Saved time.Time `json:"saved"`
	Value Value     `json:",embed"`
}

// Read returns the items, in order of key, and the files that had to be skipped. Of several files
// with one key, as a sync program may leave, the one saved last counts.
func (c Collection[Value]) Read(s *Store) (items []Item[Value], problems []error) {
	_ = s.files.finishBatch() // A listing of the games reports this error.
	files, err := s.files.list(folder(c.Folder))
	if err != nil {
		return nil, []error{err}
	}
	slices.Sort(files)
	for _, file := range files {
		if !isGameFile(file) {
			continue
		}
		item, err := c.readFile(s, file)
		if err != nil {
			problems = append(problems, &FileError{Path: file, Err: err})
		} else {
			items = append(items, item)
		}
	}
	slices.SortStableFunc(items, func(a, b Item[Value]) int {
		return cmp.Or(cmp.Compare(c.Key(&a.Value), c.Key(&b.Value)), b.saved.Compare(a.saved))
	})
	var latest []Item[Value]
	for _, item := range items {
		if last := len(latest) - 1; last >= 0 && c.Key(&latest[last].Value) == c.Key(&item.Value) {
			latest[last].copies = append(latest[last].copies, item.file)
		} else {
			latest = append(latest, item)
		}
	}
	return latest, problems
}

func (c Collection[Value]) readFile(s *Store, file string) (Item[Value], error) {
	data, err := s.files.read(file)
	if err != nil {
		return Item[Value]{}, err
	}
	doc, err := decodeDocument[itemFile[Value]](data)
	if err != nil {
		return Item[Value]{}, err
	}
	if err := c.Check(&doc.Value); err != nil {
		return Item[Value]{}, damaged(err)
	}
	return Item[Value]{Value: doc.Value, saved: doc.Saved, file: file, digest: digestOf(data)}, nil
}

// ProblemOf returns the one of [Collection.Read]'s problems that hides the item with a key, or nil.
func (c Collection[Value]) ProblemOf(key string, problems []error) error {
	for _, problem := range problems {
		file, ok := errors.AsType[*FileError](problem)
		if ok && (file.Path == c.fileFor(key) || file.Path == c.Folder) {
			return problem
		}
	}
	return nil
}

// fileFor names a file after the plain letters and digits of a key, which is a user's text. A hash
// keeps apart the keys that differ in the rest.
func (c Collection[Value]) fileFor(key string) string {
	const maxLength = 40
	words := strings.FieldsFunc(strings.ToLower(key), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	name := cmp.Or(strings.Join(words, "-"), "item")
	name = fmt.Sprintf("%.*s-%.4x%s", maxLength, name, sha256.Sum256([]byte(key)), extension)
	return folder(c.Folder).file(name)
}

// ItemChange is the part of a [Change] that writes or removes an item.
type ItemChange struct {
	// oldFile is "" for a new item, and newFile for one that is removed.
	oldFile, newFile string
	oldDigest        digest
	// copies are removed too, or one of them would take the old file's place.
	copies   []string
	contents func() ([]byte, error)
}

// Put returns the change that gives an item a new value, which may have another key.
func (c Collection[Value]) Put(old Item[Value], value Value) ItemChange {
	change := c.Remove(old)
	change.newFile = old.file
	if !old.Stored() || c.Key(&old.Value) != c.Key(&value) {
		change.newFile = c.fileFor(c.Key(&value))
	}
	change.contents = func() ([]byte, error) {
		if err := c.Check(&value); err != nil {
			return nil, err
		}
		return encodeDocument(itemFile[Value]{header: currentHeader, Saved: time.Now().UTC(), Value: value})
	}
	return change
}

// Remove returns the change that removes an item.
func (Collection[Value]) Remove(old Item[Value]) ItemChange {
	return ItemChange{oldFile: old.file, oldDigest: old.digest, copies: old.copies}
}

func (c ItemChange) drafts() []draft {
	var drafts []draft
	if c.newFile != "" {
		drafts = append(drafts, draft{file: c.newFile, contents: c.contents})
	}
	if c.oldFile != "" && c.oldFile != c.newFile {
		drafts = append(drafts, removal(c.oldFile))
	}
	for _, file := range c.copies {
		drafts = append(drafts, removal(file))
	}
	return drafts
}

func (c ItemChange) checkUnchanged(s *Store) error {
	if c.oldFile != "" {
		if data, err := s.files.read(c.oldFile); err != nil || digestOf(data) != c.oldDigest {
			return ErrItemChanged
		}
	}
	if c.newFile != "" && c.newFile != c.oldFile {
		if _, err := s.files.stat(c.newFile); !errors.Is(err, fs.ErrNotExist) {
			return ErrItemChanged
		}
	}
	return nil
}
