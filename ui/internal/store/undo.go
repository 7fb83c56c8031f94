package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"
)

// Reasons for refusing to undo a change.
var (
	ErrNothingToUndo = errors.New("there is no import or renaming to undo")
	ErrChangedSince  = errors.New("some of its games, or their league, have been changed since")
	ErrNameInUse     = errors.New("later games have been stored under the new name")
)

// Undoable is a change that [Store.Undo] can take back.
type Undoable struct {
	// What is the change's [Change.Undoable], and At is when it was made.
	What string
	At   time.Time
	// DeletedSince and DeletedBefore say when the latest deletion was made, if there is one.
	DeletedSince, DeletedBefore bool

	journal  event
	parts    int
	newNames []Name
}

// LastChange returns the latest change that can be undone, whether made in this run or an earlier one.
func (s *Store) LastChange() (Undoable, error) {
	if err := s.files.finishBatch(); err != nil {
		return Undoable{}, err
	}
	journal := s.latestEventIn(undoFolder)
	if journal.files == nil {
		return Undoable{}, ErrNothingToUndo
	}
	index, err := s.readIndex(journal.name, 0)
	if err != nil {
		return Undoable{}, err
	}
	last := Undoable{What: index.What, At: index.At, journal: journal, parts: index.Parts, newNames: index.NewNames}
	if deletion := s.lastDeletionName(); deletion != "" {
		last.DeletedSince = deletion > journal.name
		last.DeletedBefore = !last.DeletedSince
	}
	return last, nil
}

// Undo puts back every file that a change touched or, if any of them has changed since, none.
func (s *Store) Undo(change Undoable) error {
	if err := s.Flush(); err != nil {
		return err
	}
	if err := s.checkNamesUnused(change); err != nil {
		return err
	}
	var touched []touchedFile
	plan := func() ([][]draft, error) {
		var err error
		if touched, err = s.filesToRestore(change); err != nil {
			return nil, err
		}
		var drafts []draft
		for _, t := range touched {
			drafts = append(drafts, s.restoration(change.journal.name, t))
		}
		for _, file := range change.journal.files {
			drafts = append(drafts, removal(file))
		}
		return [][]draft{drafts}, nil
	}
	return s.commit(plan, func() error { return inParallel(touched, s.checkAsLeft) })
}

// checkNamesUnused returns an error if a game that a change did not touch has one of the change's new names.
func (s *Store) checkNamesUnused(change Undoable) error {
	if len(change.newNames) == 0 {
		return nil
	}
	files, err := s.filesToRestore(change)
	if err != nil {
		return err
	}
	touched := map[ID]bool{}
	for _, file := range files {
		touched[file.ID] = true
	}
	isNew := func(name Name) bool { return slices.Contains(change.newNames, name) }
	isLeftBehind := func(entry Entry, game Game) bool {
		referrer, ok := game.(Referrer)
		return ok && !touched[entry.ID] && slices.ContainsFunc(referrer.Names(), isNew)
	}
	listing, _ := List(context.Background(), s, Query{}, isLeftBehind) // List fails only when its context ends.
	if slices.ContainsFunc(listing.Games, func(game Listed[bool]) bool { return game.Summary }) {
		return ErrNameInUse
	}
	return nil
}

// filesToRestore returns the files of a change, without those that no longer matter.
func (s *Store) filesToRestore(change Undoable) ([]touchedFile, error) {
	var touched []touchedFile
	for part := range change.parts {
		index, err := s.readIndex(change.journal.name, part)
		if err != nil {
			return nil, err
		}
		touched = append(touched, index.Files...)
	}
	return slices.DeleteFunc(touched, s.isGoneForGood), nil
}

// isGoneForGood reports whether a game that an undo would remove, or leave deleted, is gone already.
func (s *Store) isGoneForGood(t touchedFile) bool {
	if t.ID == "" || (t.Old > 0 && !deletedFolder.contains(t.path())) {
		return false
	}
	r := reader{Store: s}
	return !r.exists(t.path()) && r.filesOf(savesFolder, t.ID) == nil && r.filesOf(historyFolder, t.ID) == nil
}

// restoration returns the draft that makes a file what it was before a change.
func (s *Store) restoration(journal string, t touchedFile) draft {
	if t.Old == 0 {
		return removal(t.path())
	}
	oldFile := oldCopyFile(journal, t.Old)
	return draft{file: t.path(), contents: func() ([]byte, error) {
		data, err := s.files.read(oldFile)
		if err == nil {
			_, err = decodeDocument[header](data)
		}
		if err != nil {
			return nil, &FileError{Path: oldFile, Err: err}
		}
		return data, nil
	}}
}

// checkAsLeft returns an error unless a file is as its change left it, and its game is not open.
func (s *Store) checkAsLeft(t touchedFile) error {
	return s.whileClosed(t.ID, func() error {
		data, err := s.files.read(t.path())
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return &FileError{Path: t.path(), Err: err}
		}
		if fingerprint(data) != t.Fingerprint {
			return ErrChangedSince
		}
		return nil
	})
}

func (s *Store) readIndex(journal string, part int) (journalIndex, error) {
	file := indexFile(journal, part)
	data, err := s.files.read(file)
	if err != nil {
		return journalIndex{}, &FileError{Path: file, Err: err}
	}
	index, err := decodeDocument[journalIndex](data)
	if err != nil {
		return index, &FileError{Path: file, Err: err}
	}
	for _, t := range index.Files {
		// The journal is a file like any other, so it must not be able to name a file elsewhere.
		in := filepath.Dir(t.path())
		if !filepath.IsLocal(t.path()) || in == "." || filepath.Dir(in) != "." || !isGameFile(t.path()) {
			return index, &FileError{Path: file, Err: damaged(fmt.Errorf("it names %.60q", t.File))}
		}
	}
	return index, nil
}
