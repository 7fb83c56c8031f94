package store

import (
	"os"
	"path/filepath"

	"arcade/ui/internal/atomicfile"
)

// Several files change as one by way of a folder. They are written in draftFolder. Renaming that
// to batchFolder commits the change, and whoever next finds batchFolder moves its files into place.
const (
	draftFolder = "batch.draft"
	batchFolder = "batch"
)

// manyFiles is the size of batch at which one sync of the whole disk is quicker than one of each file.
const manyFiles = 200

func (d disk) writeBatch(drafts []draft, confirm func() error) error {
	if err := d.moveBatchIntoPlace(); err != nil {
		return err
	}
	dir := d.path(draftFolder)
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // The next batch removes what is left.

	if err := writeDrafts(dir, drafts); err != nil {
		return err
	}
	if err := syncDrafts(dir, drafts); err != nil {
		return err
	}
	if err := confirm(); err != nil {
		return err
	}
	if err := os.Rename(dir, d.path(batchFolder)); err != nil {
		return err
	}
	_ = atomicfile.SyncFolder(d.dir) // The batch is committed, whatever the disk says now.
	return d.moveBatchIntoPlace()
}

func writeDrafts(dir string, drafts []draft) error {
	for _, in := range gameFolders {
		if err := atomicfile.MakeFolder(filepath.Join(dir, string(in))); err != nil {
			return err
		}
	}
	return inParallel(drafts, func(d draft) error {
		data, err := d.checkedContents()
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, d.file), data, 0o600)
	})
}

func syncDrafts(dir string, drafts []draft) error {
	if len(drafts) >= manyFiles && atomicfile.SyncDisk(dir) {
		return nil
	}
	err := inParallel(drafts, func(d draft) error { return atomicfile.SyncFile(filepath.Join(dir, d.file)) })
	if err != nil {
		return err
	}
	for _, in := range gameFolders {
		if err := atomicfile.SyncFolder(filepath.Join(dir, string(in))); err != nil {
			return err
		}
	}
	return nil
}

func (d disk) finishBatch() {
	if _, err := os.Lstat(d.path(batchFolder)); err != nil {
		return
	}
	unlock := d.lock(batchLock)
	defer unlock()
	_ = d.moveBatchIntoPlace() // The next reading tries again.
}

// moveBatchIntoPlace empties a committed batch into the data folder, if there is one.
func (d disk) moveBatchIntoPlace() error {
	for _, in := range gameFolders {
		files, err := d.list(folder(filepath.Join(batchFolder, string(in))))
		if err != nil {
			return err
		}
		if len(files) == 0 {
			continue
		}
		if err := atomicfile.MakeFolder(d.path(string(in))); err != nil {
			return err
		}
		for _, file := range files {
			if err := os.Rename(d.path(file), d.path(in.file(filepath.Base(file)))); err != nil {
				return err
			}
		}
		if err := atomicfile.SyncFolder(d.path(string(in))); err != nil {
			return err
		}
	}
	return os.RemoveAll(d.path(batchFolder))
}
