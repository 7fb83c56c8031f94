package store

import (
	"errors"
	"io/fs"
)

// ErrGone refuses a game that has been deleted since it was listed.
var ErrGone = errors.New("that game is no longer there")

// reader reads games, once whatever this process has queued is written.
type reader struct {
	*Store
}

func (s *Store) reader() reader {
	_ = s.Flush() // Whoever cares is told by NextFailures.
	return reader{Store: s}
}

func (r reader) contents(file string) ([]byte, error) { return readFile(r.path(file)) }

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

// Read returns a listed game, to look at.
func (s *Store) Read(entry Entry) (Game, error) {
	g, err := s.reader().load(entry.file, entry.Kind)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrGone
	case err != nil:
		return nil, err
	}
	return g.game, nil
}
