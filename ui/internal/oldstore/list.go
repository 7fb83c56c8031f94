package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// Listing is the games found, oldest first, and the files that had to be skipped.
type Listing struct {
	Entries  []Entry
	Problems []error
}

// Unfinished lists the games that can be continued. It never reads the history.
func (s *Store) Unfinished() Listing {
	saves := s.readSaves()
	saves.Entries = slices.DeleteFunc(saves.Entries, func(e Entry) bool { return e.Game.Finished() })
	return saves
}

// History lists the finished games.
func (s *Store) History() Listing {
	saves := s.readSaves()
	ids, err := s.ids(historyFolder)
	history := s.readAll(historyFolder, ids, err)
	for _, entry := range saves.Entries {
		// One that could not be filed, on a read-only disk for one, still counts once.
		if entry.Game.Finished() && !slices.Contains(ids, entry.ID) {
			history.Entries = append(history.Entries, entry)
		}
	}
	slices.SortFunc(history.Entries, oldestFirst)
	return history
}

// readSaves also files any game that a crash caught between its last move and
// its rename.
func (s *Store) readSaves() Listing {
	_ = s.Flush() // Failures are reported where they are saved.
	ids, err := s.ids(savesFolder)
	saves := s.readAll(savesFolder, ids, err)
	for _, entry := range saves.Entries {
		if entry.Game.Finished() {
			s.file(entry.ID)
		}
	}
	return saves
}

// file moves a finished game to history, unless someone has it open. If it
// cannot, the next listing tries again.
func (s *Store) file(id ID) {
	slot, entry, err := s.Claim(id)
	if err != nil {
		return
	}
	s.disk.Lock()
	defer s.disk.Unlock()
	defer slot.unlock()
	if entry.Game.Finished() {
		_ = slot.moveTo(historyFolder)
	}
}

// ids returns the games in a folder, in order of name.
func (s *Store) ids(in folder) ([]ID, error) {
	files, err := os.ReadDir(s.path(string(in)))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, &FileError{string(in), withoutPath(err)}
	}
	var ids []ID
	for _, file := range files {
		if id, found := strings.CutSuffix(file.Name(), extension); found && !strings.HasPrefix(id, ".") {
			ids = append(ids, ID(id))
		}
	}
	return ids, nil
}

func (s *Store) readAll(in folder, ids []ID, listErr error) Listing {
	var listing Listing
	if listErr != nil {
		listing.Problems = append(listing.Problems, listErr)
	}
	for _, id := range ids {
		switch entry, err := s.readGame(in, id); {
		case err == nil:
			listing.Entries = append(listing.Entries, entry)
		case !errors.Is(err, fs.ErrNotExist): // Another process may have just moved it.
			listing.Problems = append(listing.Problems, err)
		}
	}
	slices.SortFunc(listing.Entries, oldestFirst)
	return listing
}
