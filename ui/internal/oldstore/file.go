package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const (
	formatVersion = 1
	largestFile   = 1 << 20
)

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

// header opens every file.
type header struct {
	Version int `json:"version"`
}

func (h header) version() int { return h.Version }

type document interface{ version() int }

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

func readDocument(path string, doc document) error {
	switch info, err := os.Stat(path); {
	case err != nil:
		return withoutPath(err)
	case !info.Mode().IsRegular():
		return damaged(errors.New("not a plain file"))
	case info.Size() > largestFile:
		return ErrTooLarge
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return withoutPath(err)
	}
	// An editor on Windows may have added the byte-order mark.
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	err = json.Unmarshal(data, doc)
	if err == nil && doc.version() == formatVersion {
		return nil
	}
	// A newer format need not fit this one, so its version is read by itself.
	var h header
	switch {
	case json.Unmarshal(data, &h) == nil && h.Version > formatVersion:
		return ErrNewer
	case err != nil:
		return damaged(err)
	default:
		return damaged(errors.New("no format version"))
	}
}

func withoutPath(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}

func writeDocument(path string, doc document) error {
	data, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		return err
	}
	if len(data) >= largestFile {
		return fmt.Errorf("the file would be %w", ErrTooLarge)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
}
