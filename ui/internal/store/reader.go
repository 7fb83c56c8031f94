package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
)

// ErrGone refuses a game that has been deleted since it was listed.
var ErrGone = errors.New("that game is no longer there")

// reader reads games as this process knows them, even if the disk has refused them.
type reader struct {
	*Store
	// unsaved has what files would hold if they could be written, and nil for one
	// that would be gone.
	unsaved map[string][]byte
}

func (s *Store) reader() reader {
	s.finishBatch()
	if s.Flush() == nil && !s.inMemory {
		return reader{Store: s}
	}
	s.disk.Lock()
	defer s.disk.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	r := reader{s, map[string][]byte{}}
	for _, slot := range s.slots {
		if slot.pending == nil {
			continue
		}
		for file := range slot.own {
			r.unsaved[file] = nil
		}
		if slot.pending.in != "" {
			r.unsaved[slot.fileIn(slot.pending.in)], _ = encodeDocument(slot.pending.envelope) // It is already reported as not saved.
		}
	}
	return r
}

func (r reader) files(in folder) ([]string, error) {
	files, err := r.filesOnDisk(in)
	for file := range r.unsaved {
		if in.holds(file) && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files, err
}

func (r reader) contents(file string) ([]byte, error) {
	switch data, unsaved := r.unsaved[file]; {
	case !unsaved && !r.inMemory:
		return readFile(r.path(file))
	case data == nil:
		return nil, fs.ErrNotExist
	default:
		return data, nil
	}
}

func (r reader) load(file string, wanted Kind) (*stored, error) {
	data, err := r.contents(file)
	if err != nil {
		return nil, &FileError{file, err}
	}
	g, err := r.decode(file, data, wanted)
	if err != nil {
		return nil, &FileError{file, err}
	}
	return g, nil
}

// Read returns a listed game, to look at, from whichever store it was listed in.
func (s *Store) Read(entry Entry) (Game, error) {
	g, err := cmp.Or(entry.store, s).reader().load(entry.file, entry.Kind)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrGone
	case err != nil:
		return nil, err
	}
	return g.game, nil
}
