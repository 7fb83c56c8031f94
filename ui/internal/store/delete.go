package store

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// maxDeleted is how many deleted games are kept for [Store.Undelete].
const maxDeleted = 20

// ErrNothingDeleted is returned by [Store.Undelete] when it has no game to bring back.
var ErrNothingDeleted = errors.New("there is no deleted game to bring back")

// Delete removes a listed game, with its copies and older states.
func (s *Store) Delete(entry Entry) error {
	slot, game, err := s.openIf(entry, func(current Entry) error {
		if current.digest != entry.digest {
			return ErrChanged
		}
		return nil
	})
	if err != nil {
		return err
	}
	defer slot.Close()

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	keptOnDisk := s.writeDeleted(slot.envelope, game) == nil // A full disk must not stop a deletion.
	if err := slot.removeAllBut(""); err != nil {
		return err
	}
	s.queue(func() {
		slot.pending = nil
		if !keptOnDisk {
			s.deleted = append(s.deleted, stored{envelope: slot.envelope, game: game})
			s.deleted = s.deleted[max(len(s.deleted)-maxDeleted, 0):]
		}
	})
	return nil
}

// writeDeleted puts a game in the deleted folder, and removes the oldest ones there to make room.
func (s *Store) writeDeleted(e envelope, game Game) error {
	files := s.deletedFiles()
	excess := max(len(files)+1-maxDeleted, 0)
	for _, file := range files[:excess] {
		_ = s.files.remove(file) // The next deletion tries again.
	}
	// The generation keeps apart two games that are deleted in the same millisecond.
	name := fmt.Sprintf("%s-%06d%s", time.Now().UTC().Format("20060102-150405.000"), s.generation.Add(1), extension)
	data, err := e.fileWith(game)
	if err != nil {
		return err
	}
	return s.writeFile(deletedFolder.file(name), data)
}

// deletedFiles returns the files of the deleted games, oldest first.
func (s *Store) deletedFiles() []string {
	files, _ := s.files.list(deletedFolder) // A folder that cannot be read has nothing to give back.
	files = slices.DeleteFunc(files, func(file string) bool { return !isGameFile(file) })
	slices.Sort(files)
	return files
}

// Undelete brings back the game that was deleted last, in this run or an earlier one.
func (s *Store) Undelete() error {
	g, err := s.takeLastDeleted()
	if err != nil {
		return err
	}
	s.queue(func() {
		slot := s.addSlot(g.ID)
		slot.envelope = g.envelope
		slot.everFinished = g.game.Finished()
		slot.takeSnapshot(g.game)
		slot.closed = true
	})
	if err := s.Flush(); err != nil || g.file == "" {
		return err
	}
	return s.files.remove(g.file)
}

// takeLastDeleted returns the latest deleted game. Its file is "" if it was held in memory only.
func (s *Store) takeLastDeleted() (*stored, error) {
	files := s.deletedFiles()
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.deleted) - 1; last >= 0 {
		g := s.deleted[last]
		s.deleted = s.deleted[:last]
		return &g, nil
	}
	if len(files) == 0 {
		return nil, ErrNothingDeleted
	}
	return reader{Store: s}.load(files[len(files)-1], "")
}
