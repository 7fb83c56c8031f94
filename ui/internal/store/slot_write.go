package store

// ownFiles are the files that a slot may replace or remove, each as the slot last saw it. A file
// that has changed since, as by a sync program or a restored backup, must be left alone.
type ownFiles map[string]fileStamp

// adopt makes a file, as it is now, one of the slot's own.
func (sl *Slot) adopt(file string) {
	if stamp, err := sl.store.files.stat(file); err == nil {
		sl.own[file] = stamp
	}
}

// isForeign reports whether a file exists that the slot must leave alone.
func (sl *Slot) isForeign(file string) bool {
	current, err := sl.store.files.stat(file)
	if err != nil {
		return false
	}
	seen, own := sl.own[file]
	return !own || !current.equal(seen)
}

// write brings the disk up to date. The new file is whole before any old one is removed, so a
// crash in between leaves two states of the game, of which the newer counts.
func (sl *Slot) write(next *snapshot) error {
	if next.err != nil {
		return next.err
	}
	hasFile := len(sl.own) > 0
	wantsFile := next.in != ""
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
	file := sl.fileIn(next.in)
	if err := sl.store.writeFile(file, data); err != nil {
		return err
	}
	sl.adopt(file)
	return sl.removeAllBut(file)
}

// fileIn returns the first name for the game that overwrites no foreign file.
func (sl *Slot) fileIn(in folder) string {
	for n := 1; ; n++ {
		if file := in.gameFile(sl.id, n); !sl.isForeign(file) {
			return file
		}
	}
}

// removeAllBut removes the slot's own files, except one.
func (sl *Slot) removeAllBut(kept string) error {
	for file := range sl.own {
		if file == kept {
			continue
		}
		if !sl.isForeign(file) {
			if err := sl.store.files.remove(file); err != nil {
				return err
			}
		}
		delete(sl.own, file)
	}
	return nil
}
