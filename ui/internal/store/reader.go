package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// reader reads games as this process knows them, which includes states that the disk has refused.
type reader struct {
	*Store
	// unsaved maps a file to what it would hold if it could be written, or to nil if it would be gone.
	unsaved map[string][]byte
	// batchErr is set if the files are only partly those of a change that has been committed.
	batchErr error
	// onMissing, if set, is told of each file that is not there to read.
	onMissing func(file string)
}

// reader writes what is queued first, so that a game is read as it was last saved.
func (s *Store) reader() reader {
	r := reader{Store: s, batchErr: s.files.finishBatch()}
	if s.Flush() == nil {
		return r
	}
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	r.unsaved = map[string][]byte{}
	for _, slot := range s.slots {
		if slot.pending == nil {
			continue
		}
		for file := range slot.own {
			r.unsaved[file] = nil
		}
		if file := slot.pending.file; file != "" {
			r.unsaved[file], _ = encodeDocument(slot.pending.envelope) // The game is reported as not saved already.
		}
	}
	return r
}

// untilSettled has read find some files and read them, and start again if one has gone in between. A save
// has then put a newer state under another name. A file that is missing twice is no reason to go on.
func (s *Store) untilSettled(read func(reader)) {
	var mu sync.Mutex
	missing := map[string]bool{}
	for known := -1; known < len(missing); {
		known = len(missing)
		r := s.reader()
		r.onMissing = func(file string) {
			s.index.noteMissing(file)
			mu.Lock()
			defer mu.Unlock()
			missing[file] = true
		}
		read(r)
	}
}

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// withUnsaved returns some files as they would be if everything could be written.
func (r reader) withUnsaved(files []string, isWanted func(file string) bool) []string {
	for file, data := range r.unsaved {
		files = slices.DeleteFunc(files, func(other string) bool { return other == file })
		if data != nil && isWanted(file) {
			files = append(files, file)
		}
	}
	return files
}

func (r reader) list(in folder) ([]string, error) {
	files, err := r.files.list(in)
	return r.withUnsaved(files, in.contains), err
}

// filesOf returns the files that the store itself has named for some games. Its cost does not grow
// with the other games.
func (r reader) filesOf(ids ...ID) []string {
	var files []string
	for _, id := range ids {
		stem := id.fileName()
		isOfGame := func(file string) bool { return stemOf(file) == stem }
		files = append(files, r.withUnsaved(r.index.find(r.files, stem), isOfGame)...)
	}
	return files
}

// namedAfter keeps the files whose names contain the identity of one of some games, as those of
// copies and forks do.
func namedAfter(files []string, ids ...ID) []string {
	var names []string
	for _, id := range ids {
		names = append(names, id.family().fileName())
	}
	return slices.DeleteFunc(files, func(file string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(file, name) })
	})
}

func (r reader) contents(file string) ([]byte, error) {
	if data := r.unsaved[file]; data != nil {
		return data, nil
	}
	data, err := r.files.read(file)
	if isMissing(err) && r.onMissing != nil {
		r.onMissing(file)
	}
	return data, err
}

// load reads a game's or an item's file.
func (r reader) load(file string) (*stored, error) {
	data, err := r.contents(file)
	if err != nil {
		return nil, inFile(file, err)
	}
	g, err := r.decodeState(file, data)
	return g, inFile(file, err)
}

// reread returns the contents of a state's file, unless they have changed since it was listed.
func (r reader) reread(state stateFiles) ([]byte, error) {
	data, err := r.contents(state.file)
	switch {
	case err == nil && digestOf(data) == state.digest:
		return data, nil
	case holdsGame(state.file):
		return nil, ErrChanged
	}
	return nil, ErrItemChanged
}

// reload is reread, and decodes the state.
func (r reader) reload(state stateFiles) (*stored, error) {
	data, err := r.reread(state)
	if err != nil {
		return nil, err
	}
	g, err := r.decodeState(state.file, data)
	if err == nil {
		g.stateFiles = state
	}
	return g, inFile(state.file, err)
}

// Read returns a listed game to look at, from the store that it was listed in. The game is as it is now,
// which may be later than the listing.
func (e Entry) Read() (Game, error) {
	g, err := e.Store().reader().load(e.file)
	if isMissing(err) {
		g, err = e.Store().current(e)
	}
	if err != nil {
		return nil, err
	}
	if e.Finished && !g.game.Finished() {
		return nil, ErrGone
	}
	return g.game, nil
}
