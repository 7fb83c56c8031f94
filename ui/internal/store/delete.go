package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

// deletedFolder keeps the latest games deleted, under names that sort by when they were.
const deletedFolder folder = "deleted"

const mostDeleted = 20

// Reasons for refusing to delete a game, or to bring one back.
var (
	ErrChanged        = errors.New("that game has changed since it was listed, and was kept")
	ErrNothingDeleted = errors.New("there is no deleted game to bring back")
)

// Delete removes a listed game, with its copies and older states.
func (s *Store) Delete(entry Entry) error {
	slot, game, err := s.claim(entry, func(now Entry) error {
		if now.digest != entry.digest {
			return ErrChanged
		}
		return nil
	})
	if err != nil {
		return err
	}
	defer slot.Close()
	s.disk.Lock()
	defer s.disk.Unlock()
	kept := s.keepDeleted(slot.envelope, game)
	if err := slot.removeAllBut(""); err != nil {
		return err
	}
	s.queue(func() {
		slot.pending = nil
		if !kept {
			s.deleted = append(s.deleted[max(len(s.deleted)+1-mostDeleted, 0):], stored{envelope: slot.envelope, game: game})
		}
	})
	return nil
}

// keepDeleted reports whether the disk took the game. A full one must not stop a deletion.
func (s *Store) keepDeleted(e envelope, game Game) bool {
	files := s.deletedFiles()
	for _, file := range files[:max(len(files)+1-mostDeleted, 0)] {
		_ = os.Remove(s.path(file)) // The next deletion tries again.
	}
	name := fmt.Sprintf("%s-%06d%s", time.Now().UTC().Format("20060102-150405.000"), s.edition.Add(1), extension)
	data, err := e.encoded(game)
	return !s.inMemory && err == nil && writeFile(s.path(deletedFolder.file(name)), data) == nil
}

func (s *Store) deletedFiles() []string {
	files, _ := s.filesOnDisk(deletedFolder) // Unreadable, it has nothing to give back.
	files = slices.DeleteFunc(files, func(file string) bool { return !isGameFile(file) })
	slices.Sort(files)
	return files
}

// Undelete brings back the game that was deleted last, in this run or an earlier one.
func (s *Store) Undelete() error {
	g, err := s.lastDeleted()
	if err != nil {
		return err
	}
	slot := s.open(&Slot{id: g.ID, envelope: g.envelope, finished: g.game.Finished()})
	slot.Save(g.game)
	slot.Close()
	if err := s.Flush(); err != nil || g.file == "" {
		return err
	}
	return os.Remove(s.path(g.file))
}

func (s *Store) lastDeleted() (*stored, error) {
	files := s.deletedFiles()
	s.mu.Lock()
	defer s.mu.Unlock()
	switch last := len(s.deleted) - 1; {
	case last >= 0:
		g := s.deleted[last]
		s.deleted = s.deleted[:last]
		return &g, nil
	case len(files) == 0:
		return nil, ErrNothingDeleted
	}
	return reader{Store: s}.load(files[len(files)-1], "")
}
