package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"arcade/ui/internal/atomicfile"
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

func writeFile(path string, data []byte) error {
	if len(data) > largestFile {
		return fmt.Errorf("the file would be %w", ErrTooLarge)
	}
	return atomicfile.Write(path, data)
}
