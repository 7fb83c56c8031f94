// Package atomicfile writes a file whole or not at all, and so that a power cut cannot undo
// the write. The contents go to a temporary file, which is synced and then renamed.
//
// Its errors wrap those of the operating system, so a caller can tell a full disk from the rest.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// tempSuffix ends the name of a temporary file. The name starts with a dot and the real name.
const tempSuffix = ".tmp"

// Write creates or replaces a file, and creates its folder if need be. A new file can be read
// by its owner alone, and an existing one keeps its permissions. A symbolic link stays a link.
func Write(path string, data []byte) error {
	path = followLinks(path)
	return write(path, data, func(temp string) error {
		if existing, err := os.Stat(path); err == nil {
			_ = os.Chmod(temp, existing.Mode()) // Some disks have no permissions to set.
		}
		return atomic.ReplaceFile(temp, path)
	})
}

// Create is [Write] for a file that must not be replaced. It returns [fs.ErrExist] if the file
// is there already.
func Create(path string, data []byte) error {
	return write(path, data, func(temp string) error {
		if _, err := os.Stat(path); err == nil {
			return fs.ErrExist
		}
		return atomic.ReplaceFile(temp, path)
	})
}

// IsLeftover reports whether a file is a temporary one, which a killed program has left behind.
func IsLeftover(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") && strings.HasSuffix(name, tempSuffix)
}

// write puts the data in a temporary file beside path, and has rename move that into place.
func write(path string, data []byte, rename func(temp string) error) error {
	dir := filepath.Dir(path)
	if err := MakeFolder(dir); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, "."+filepath.Base(path)+".*"+tempSuffix)
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err == nil {
		err = syncFile(temp)
	}
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = rename(temp.Name())
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // The write has failed already, and that is what matters.
		return err
	}
	return SyncFolder(dir)
}

// followLinks returns the path that symbolic links lead to, even if no file is there yet.
func followLinks(path string) string {
	const maxLinks = 40
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path)) // The link was just read from this folder.
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

// MakeFolder is [os.MkdirAll] for the owner alone, with each new folder synced into its parent.
func MakeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return nil // Any other trouble with the folder shows when a file is written in it.
	}
	if err := MakeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return SyncFolder(parent)
}
