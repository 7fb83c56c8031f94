package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"arcade/ui/internal/atomicfile"
)

// Several files change as one by way of a folder. They are written in draftFolder. Renaming that
// to batchFolder commits the change, and whoever next finds batchFolder moves its files into place.
// An empty file there stands for one to remove.
const (
	draftFolder = "batch.draft"
	batchFolder = "batch"
)

// manyFiles is the size of batch at which one sync of the whole disk is quicker than one of each file.
const manyFiles = 200

func (d disk) writeBatch(stages [][]draft, confirm func() error) error {
	if err := d.moveBatchIntoPlace(); err != nil {
		return err
	}
	dir := d.path(draftFolder)
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // The next batch removes what is left.

	for _, drafts := range stages {
		if err := writeDrafts(dir, drafts); err != nil {
			return err
		}
	}
	if err := syncDrafts(dir, slices.Concat(stages...)); err != nil {
		return err
	}
	if err := confirm(); err != nil {
		return err
	}
	if err := os.Rename(dir, d.path(batchFolder)); err != nil {
		return err
	}
	_ = atomicfile.SyncFolder(d.dir) // The batch is committed, whatever the disk says now.
	if err := d.moveBatchIntoPlace(); err != nil {
		return fmt.Errorf("%w (%s)", ErrNotInPlace, Cause(err))
	}
	return nil
}

// foldersOf returns the folders that some drafts are in.
func foldersOf(drafts []draft) []string {
	var folders []string
	for _, d := range drafts {
		if in := filepath.Dir(d.file); !slices.Contains(folders, in) {
			folders = append(folders, in)
		}
	}
	return folders
}

func writeDrafts(dir string, drafts []draft) error {
	for _, in := range foldersOf(drafts) {
		if err := atomicfile.MakeFolder(filepath.Join(dir, in)); err != nil {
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
	for _, in := range foldersOf(drafts) {
		if err := atomicfile.SyncFolder(filepath.Join(dir, in)); err != nil {
			return err
		}
	}
	return nil
}

func (d disk) finishBatch() error {
	if _, err := os.Lstat(d.path(batchFolder)); err != nil {
		return nil
	}
	unlock := d.lock(batchLock)
	defer unlock()
	if err := d.moveBatchIntoPlace(); err != nil {
		return fmt.Errorf("%w (%s)", errEarlierBatch, Cause(err))
	}
	return nil
}

// moveBatchIntoPlace empties a committed batch into the data folder, if there is one.
func (d disk) moveBatchIntoPlace() error {
	folders, err := os.ReadDir(d.path(batchFolder))
	if isMissing(err) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, in := range folders {
		if !in.IsDir() {
			continue // A file manager may leave a file of its own in any folder.
		}
		if err := d.moveFolderIntoPlace(in.Name()); err != nil {
			return err
		}
	}
	return os.RemoveAll(d.path(batchFolder))
}

func (d disk) moveFolderIntoPlace(name string) error {
	from := d.path(filepath.Join(batchFolder, name))
	to := d.path(name)
	files, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := atomicfile.MakeFolder(to); err != nil {
		return err
	}
	// The removals come last, so that a reader finds some state of each game at any moment.
	var removed []string
	for _, file := range files {
		info, err := file.Info()
		if err != nil {
			return err
		}
		target := filepath.Join(to, file.Name())
		if info.Size() == 0 {
			removed = append(removed, target)
		} else if err := os.Rename(filepath.Join(from, file.Name()), target); err != nil {
			return err
		}
	}
	for _, file := range removed {
		if err := os.RemoveAll(file); err != nil {
			return err
		}
	}
	return atomicfile.SyncFolder(to)
}
