package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"arcade/ui/internal/atomicfile"
)

// Several files change as one by way of a folder. They are written in draftFolder, renaming
// that to batchFolder decides the matter, and whoever next finds it there moves them into place.
const (
	draftFolder = "batch.draft"
	batchFolder = "batch"
)

// manyFiles is where one sync of the whole disk becomes quicker than one of each file.
const manyFiles = 200

// draft is a file of a batch.
type draft struct {
	file     string
	contents func() ([]byte, error)
}

// lockBatches keeps processes from each other's. It must be held for writeBatch.
func (s *Store) lockBatches() (unlock func()) {
	lock := s.lockFile(batchFolder)
	_ = lock.Lock() // Where there are no locks, two batches at once are not kept apart.
	return func() { _ = lock.Unlock() }
}

// writeBatch writes all the files or, even if the program is killed, none. It asks
// confirm at the last moment.
func (s *Store) writeBatch(drafts []draft, confirm func() error) error {
	defer s.edition.Add(1)
	dir := s.path(draftFolder)
	defer os.RemoveAll(dir) //nolint:errcheck // The next batch removes what is left.
	if err := cmp.Or(s.moveBatch(), os.RemoveAll(dir)); err != nil {
		return err
	}
	for _, in := range []folder{savesFolder, historyFolder} {
		if err := atomicfile.MakeFolder(filepath.Join(dir, string(in))); err != nil {
			return err
		}
	}
	err := inParallel(drafts, func(d draft) error {
		data, err := d.contents()
		if err == nil && len(data) > largestFile {
			err = fmt.Errorf("the file would be %w", ErrTooLarge)
		}
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, d.file), data, 0o600)
	})
	if err == nil && (len(drafts) < manyFiles || !atomicfile.SyncDisk(dir)) {
		err = inParallel(drafts, func(d draft) error { return atomicfile.SyncFile(filepath.Join(dir, d.file)) })
		err = cmp.Or(err, atomicfile.SyncFolder(filepath.Join(dir, string(savesFolder))), atomicfile.SyncFolder(filepath.Join(dir, string(historyFolder))))
	}
	if err == nil {
		err = confirm()
	}
	if err == nil {
		err = os.Rename(dir, s.path(batchFolder))
	}
	if err != nil {
		return err
	}
	_ = atomicfile.SyncFolder(s.dir) // It is decided, whatever the disk says now.
	return s.moveBatch()
}

// finishBatch completes one that another process is writing, or was killed in.
func (s *Store) finishBatch() {
	if s.inMemory {
		return
	}
	if _, err := os.Lstat(s.path(batchFolder)); err == nil {
		defer s.lockBatches()()
		_ = s.moveBatch() // It is tried again at the next reading.
	}
}

func (s *Store) moveBatch() error {
	for _, in := range []folder{savesFolder, historyFolder} {
		files, err := s.filesOnDisk(folder(filepath.Join(batchFolder, string(in))))
		if err == nil && len(files) == 0 {
			continue
		}
		err = cmp.Or(err, atomicfile.MakeFolder(s.path(string(in))))
		for _, file := range files {
			if err == nil {
				err = os.Rename(s.path(file), s.path(in.file(filepath.Base(file))))
			}
		}
		if err = cmp.Or(err, atomicfile.SyncFolder(s.path(string(in)))); err != nil {
			return err
		}
	}
	return os.RemoveAll(s.path(batchFolder))
}

// inParallel writes several files at once, since a disk syncs them in little more time
// than one. It tries them all, and returns the first error.
func inParallel[Item any](items []Item, write func(Item) error) error {
	const atOnce = 32
	errs := make([]error, len(items))
	var writers sync.WaitGroup
	var taken atomic.Int64
	for range min(atOnce, len(items)) {
		writers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
				errs[i] = write(items[i])
			}
		})
	}
	writers.Wait()
	return cmp.Or(errs...)
}
