package store

import "cmp"

// ownFiles are the files that a slot may remove, each as the slot last saw it. A file
// that has changed since, as by a sync program or a restored backup, must be left alone.
type ownFiles map[string]fileStamp

// adopt makes a file, as it is now, one of the slot's own.
func (sl *Slot) adopt(file string) {
	if stamp, err := sl.store.files.stat(file); err == nil {
		sl.own[file] = stamp
	}
}

// write brings the disk up to date. The new file is whole before any old one is removed, so a
// crash in between leaves two states of the game, of which the newer counts.
func (sl *Slot) write(next *snapshot) error {
	if next.err != nil {
		return next.err
	}
	hasFile := len(sl.own) > 0
	wantsFile := next.file != ""
	if !hasFile && !wantsFile {
		return nil
	}
	if !hasFile {
		if err := sl.store.CheckQuota(); err != nil {
			return err
		}
	}
	if sl.unlock == nil {
		unlock, err := sl.store.files.lockGame(sl.id)
		if err != nil {
			return err
		}
		sl.unlock = unlock
	}
	if !wantsFile {
		return sl.removeAllBut("")
	}

	data, err := encodeDocument(next.envelope)
	if err != nil {
		return err
	}
	if err := sl.store.writeFile(next.file, data); err != nil {
		return err
	}
	sl.store.index.set(next.file, true)
	sl.adopt(next.file)
	// The game is saved whatever this says. Windows removes no file that another program is reading, so
	// the next save tries again.
	_ = sl.removeAllBut(next.file)
	return nil
}

// removeAllBut removes the slot's own files, except one. It tries them all, and returns the first error.
func (sl *Slot) removeAllBut(kept string) (firstErr error) {
	s := sl.store
	for file, seen := range sl.own {
		if file == kept {
			continue
		}
		if current, err := s.files.stat(file); err == nil && current == seen {
			s.index.set(file, false)
			if err := s.files.remove(file); err != nil {
				firstErr = cmp.Or(firstErr, err)
				continue
			}
		}
		delete(sl.own, file)
	}
	return firstErr
}
