package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"arcade/ui/internal/atomicfile"
)

// ownFiles are the files that a slot may replace or remove, each as it was last
// seen. One that has changed since, as by a sync or a restored backup, is another's.
type ownFiles map[string]stamp

type stamp struct {
	size     int64
	modified time.Time
}

func (s *Store) stampOf(file string) (stamp, error) {
	if s.inMemory {
		return stamp{}, fs.ErrNotExist
	}
	info, err := os.Stat(s.path(file))
	if err != nil {
		return stamp{}, err
	}
	return stamp{info.Size(), info.ModTime()}, nil
}

func (sl *Slot) adopt(file string) {
	if now, err := sl.store.stampOf(file); err == nil {
		sl.own[file] = now
	}
}

// isAnothers reports whether a file is there that this slot must leave alone.
func (sl *Slot) isAnothers(file string) bool {
	now, err := sl.store.stampOf(file)
	seen, own := sl.own[file]
	return err == nil && (!own || now.size != seen.size || !now.modified.Equal(seen.modified))
}

// write brings the disk up to date. The new file is whole before any old one goes,
// so a crash between leaves two states of the game, of which the older yields.
func (sl *Slot) write(next *snapshot) (err error) {
	if next.err != nil || next.in == "" && len(sl.own) == 0 {
		return next.err
	}
	if len(sl.own) == 0 {
		if err := sl.store.CheckQuota(); err != nil {
			return err
		}
	}
	if sl.lock == nil || !sl.lock.Locked() {
		if sl.lock, err = sl.store.lockGame(sl.id); err != nil {
			return err
		}
	}
	if next.in == "" {
		return sl.removeAllBut("")
	}
	data, err := encodeDocument(next.envelope)
	if err != nil {
		return err
	}
	file := sl.fileIn(next.in)
	if err := writeFile(sl.store.path(file), data); err != nil {
		return err
	}
	sl.adopt(file)
	return sl.removeAllBut(file)
}

// fileIn returns the first name for the game that overwrites nothing else.
func (sl *Slot) fileIn(in folder) string {
	file := in.file(sl.id.name() + extension)
	for n := 2; sl.isAnothers(file); n++ {
		file = in.file(fmt.Sprintf("%s.%d%s", sl.id.name(), n, extension))
	}
	return file
}

func (sl *Slot) removeAllBut(kept string) error {
	for file := range sl.own {
		if file == kept {
			continue
		}
		if !sl.isAnothers(file) {
			if err := os.Remove(sl.store.path(file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
			_ = atomicfile.SyncFolder(filepath.Dir(sl.store.path(file))) // At worst an older state comes back, and yields.
		}
		delete(sl.own, file)
	}
	return nil
}
