package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

const maxFileSize = 1 << 20

// Reasons for leaving a file alone. They arrive wrapped in a [FileError].
var (
	ErrDamaged  = errors.New("damaged")
	ErrTooLarge = errors.New("larger than 1 MiB")
	ErrNewer    = errors.New("from a newer version of arcade")
)

// Reasons for refusing to open or change a listed game.
var (
	ErrInUse   = errors.New("that game is open in another arcade window")
	ErrGone    = errors.New("that game is no longer there")
	ErrChanged = errors.New("that game has changed since it was listed, and was kept")
)

// Errors of a [Change] as a whole.
var (
	ErrBeingRead = errors.New("another arcade command, such as an export, is still reading the records")
	// ErrNotInPlace is the one error after which a change stands.
	ErrNotInPlace   = errors.New("the change is stored, but will show in full only once the disk allows")
	errEarlierBatch = errors.New("the disk will not let an earlier change be completed")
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

// inFile returns an error as a [FileError], and nil for nil.
func inFile(file string, err error) error {
	if err == nil {
		return nil
	}
	return &FileError{Path: file, Err: err}
}

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

// withoutPath drops the paths from an error of the system. They are of no use to a player, since most are
// of temporary files. A FileError names a file that is worth looking at.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// Cause words why a write failed without naming any path, and returns "" for nil.
func Cause(err error) string {
	if err == nil {
		return ""
	}
	if fileErr, ok := errors.AsType[*FileError](err); ok {
		return fileErr.Err.Error()
	}
	return withoutPath(err).Error()
}
