package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// reader reads games as this process knows them, which includes states that the disk has refused.
type reader struct {
	*Store
	// unsaved maps a file to what it would hold if it could be written, or to nil if it would be gone.
	unsaved map[string][]byte
	// batchErr is set if the files are only partly those of a change that has been committed.
	batchErr error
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
		if slot.pending.in != "" {
			data, _ := encodeDocument(slot.pending.envelope) // The game is reported as not saved already.
			r.unsaved[slot.fileIn(slot.pending.in)] = data
		}
	}
	return r
}

func (r reader) list(in folder) ([]string, error) {
	files, err := r.files.list(in)
	for file := range r.unsaved {
		if in.contains(file) && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files, err
}

// filesNamedAfter returns the files in a folder whose names contain the identity of one of some
// games, as those of copies and forks do.
func (r reader) filesNamedAfter(in folder, ids ...ID) []string {
	files, _ := r.list(in) // A folder that cannot be read is reported when it is listed.
	var names []string
	for _, id := range ids {
		names = append(names, id.family().fileName())
	}
	return slices.DeleteFunc(files, func(file string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(file, name) })
	})
}

// filesOf returns the files in a folder that the store itself has named for some games. It does
// not read the folder, so its cost does not grow with the other games there.
func (r reader) filesOf(in folder, ids ...ID) []string {
	var files []string
	for _, id := range ids {
		// The first name may be free again, once the file that forced a second name has been removed.
		for n := 1; ; n++ {
			if file := in.gameFile(id, n); r.exists(file) {
				files = append(files, file)
			} else if n > 1 {
				break
			}
		}
	}
	return files
}

func (r reader) exists(file string) bool {
	if data, isUnsaved := r.unsaved[file]; isUnsaved {
		return data != nil
	}
	_, err := r.files.stat(file)
	return err == nil
}

func (r reader) contents(file string) ([]byte, error) {
	data, isUnsaved := r.unsaved[file]
	switch {
	case !isUnsaved:
		return r.files.read(file)
	case data == nil:
		return nil, fs.ErrNotExist
	default:
		return data, nil
	}
}

func (r reader) load(file string, wanted Kind) (*stored, error) {
	data, err := r.contents(file)
	if err != nil {
		return nil, &FileError{Path: file, Err: err}
	}
	g, err := r.decode(file, data, wanted)
	if err != nil {
		return nil, &FileError{Path: file, Err: err}
	}
	return g, nil
}

// Read returns a listed game to look at, from the store that it was listed in.
func (e Entry) Read() (Game, error) {
	g, err := e.Store().reader().load(e.file, e.Kind)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrGone
	case err != nil:
		return nil, err
	}
	return g.game, nil
}
