package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// write brings the file up to date. At every step between, the file is whole and
// is in history only if the game in it is finished.
func (sl *Slot) write(next *snapshot) (err error) {
	if next == nil && sl.in == "" {
		return nil
	}
	if sl.lock == nil {
		if sl.lock, err = sl.store.lockGame(sl.id); err != nil {
			return err
		}
	}
	if next == nil {
		if err := os.Remove(sl.path(sl.in)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		sl.in = ""
		return nil
	}
	if err := sl.moveTo(savesFolder); err != nil {
		return err
	}
	if err := writeDocument(sl.path(savesFolder), next.file); err != nil {
		return err
	}
	sl.in = savesFolder
	return sl.moveTo(next.home)
}

func (sl *Slot) path(in folder) string { return sl.store.path(in.file(sl.id)) }

func (sl *Slot) moveTo(to folder) error {
	if sl.in == "" || sl.in == to {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(sl.path(to)), 0o700); err != nil {
		return err
	}
	// A file removed from under the game is simply written anew.
	if err := os.Rename(sl.path(sl.in), sl.path(to)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	sl.in = to
	return nil
}

// sweep removes the temporary files of writes that a kill cut short. Their
// names are the game's file followed by digits.
func (sl *Slot) sweep() {
	dir, name := filepath.Split(sl.path(savesFolder))
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if rest, found := strings.CutPrefix(file.Name(), name); found && rest != "" && strings.Trim(rest, "0123456789") == "" {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
