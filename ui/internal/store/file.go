package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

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
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, damaged(errors.New("not a plain file"))
	case info.Size() > largestFile:
		return nil, ErrTooLarge
	}
	data, err := os.ReadFile(path)
	// An editor on Windows may have added the byte-order mark.
	return bytes.TrimPrefix(data, []byte("\ufeff")), withoutPath(err)
}

func withoutPath(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}

// writeFile replaces a file whole or not at all.
func writeFile(path string, data []byte) error {
	if len(data) > largestFile {
		return fmt.Errorf("the file would be %w", ErrTooLarge)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
