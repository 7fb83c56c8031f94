package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// Claim opens a listed game for play, as it is now.
func (s *Store) Claim(entry Entry) (*Slot, Game, error) {
	r := s.reader()
	s.disk.Lock()
	defer s.disk.Unlock()
	// Any other failure to lock is a read-only disk, where the game can still be played.
	lock, err := s.lockGame(entry.ID)
	if errors.Is(err, ErrInUse) {
		return nil, nil, err
	}
	named := r.filesNamedAfter(entry.ID)
	g, err := r.find(entry, named)
	if err != nil {
		unlockGame(lock)
		return nil, nil, err
	}
	slot := s.open(&Slot{id: g.ID, envelope: g.envelope, finished: g.game.Finished(), lock: lock, own: ownFiles{}})
	slot.adopt(g.file)
	for _, file := range named {
		if isLeftover(file) {
			slot.adopt(file)
		}
	}
	return slot, g.game, nil
}

func (r reader) filesNamedAfter(id ID) []string {
	saves, _ := r.files(savesFolder) // A folder that cannot be read is named in every listing.
	history, _ := r.files(historyFolder)
	name := id.name()
	return slices.DeleteFunc(append(saves, history...), func(file string) bool { return !strings.Contains(file, name) })
}

// find follows a game that has moved since it was listed.
func (r reader) find(entry Entry, named []string) (*stored, error) {
	problem := ErrGone
	for _, file := range slices.Concat([]string{entry.file}, named) {
		switch g, err := r.load(file, entry.Kind); {
		case err == nil && g.ID == entry.ID && isGameFile(file):
			return g, nil
		case err != nil && file == entry.file && !errors.Is(err, fs.ErrNotExist):
			problem = err
		}
	}
	return nil, problem
}

// Delete removes a listed game for good.
func (s *Store) Delete(entry Entry) error {
	slot, _, err := s.Claim(entry)
	if err != nil {
		return err
	}
	defer slot.Close()
	s.disk.Lock()
	defer s.disk.Unlock()
	return slot.removeAllBut("")
}
