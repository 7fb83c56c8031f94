package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"
)

const largestFile = 1 << 20

// Reasons for leaving a file alone. They arrive wrapped in a [FileError].
var (
	ErrDamaged  = errors.New("damaged")
	ErrTooLarge = errors.New("larger than 1 MiB")
	ErrNewer    = errors.New("from a newer version of arcade")
)

// FileError names a file that could not be used.
type FileError struct {
	// Path is relative to the data folder.
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("%s was left untouched: %v", e.Path, e.Err) }

// Unwrap returns the reason.
func (e *FileError) Unwrap() error { return e.Err }

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

func readFile(path string) ([]byte, error) {
	// Not waiting keeps a named pipe from hanging the program, and saves four system calls.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close() //nolint:errcheck // Only read from.
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, damaged(errors.New("not a plain file"))
	case info.Size() > largestFile:
		return nil, ErrTooLarge
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	// An editor on Windows may have added the byte-order mark.
	return bytes.TrimPrefix(data, []byte("\ufeff")), withoutPath(err)
}

func withoutPath(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}

// writeFile replaces a file whole or not at all, and so that a power cut cannot undo it.
func writeFile(path string, data []byte) error {
	path = linkTarget(path)
	if len(data) > largestFile {
		return fmt.Errorf("the file would be %w", ErrTooLarge)
	}
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// linkTarget follows symbolic links, even to a file that is not there yet. A rename
// would otherwise replace the link.
func linkTarget(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path)) // The link was just read from it.
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

// makeFolder is os.MkdirAll, with each new folder synced into its parent.
func makeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return nil // Any other trouble shows when the file is written.
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return syncFolder(parent)
}

// syncFolder makes the names in a folder last. It is a variable for tests to watch.
var syncFolder = func(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return nil // A folder can be writable and not readable.
	}
	defer folder.Close() //nolint:errcheck // Only read from.
	// Windows and some network disks cannot sync a folder, and say so in many ways.
	if err := folder.Sync(); errors.Is(err, syscall.EIO) || errors.Is(err, syscall.ENOSPC) {
		return err
	}
	return nil
}
