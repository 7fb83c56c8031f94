package store

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"arcade/ui/internal/atomicfile"
	"arcade/ui/internal/lists"
)

// disk is the [backend] of a real data folder.
type disk struct {
	dir string
}

func (d disk) path(file string) string { return filepath.Join(d.dir, file) }

func (d disk) read(file string) ([]byte, error) {
	// O_NONBLOCK keeps a named pipe from hanging the program, and saves four system calls.
	opened, err := os.OpenFile(d.path(file), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer opened.Close() //nolint:errcheck // Only read from.

	info, err := opened.Stat()
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, damaged(errors.New("not a plain file"))
	case info.Size() > maxFileSize:
		return nil, ErrTooLarge
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(opened, data)
	// An editor on Windows may have added the byte-order mark.
	return bytes.TrimPrefix(data, []byte("\ufeff")), withoutPath(err)
}

func (d disk) write(file string, data []byte) error {
	return withoutPath(atomicfile.Write(d.path(file), data))
}

func (d disk) remove(file string) error {
	if err := os.Remove(d.path(file)); !isMissing(err) {
		return withoutPath(err)
	}
	return nil
}

func (d disk) stat(file string) (fileStamp, error) {
	info, err := os.Stat(d.path(file))
	if err != nil {
		return fileStamp{}, err
	}
	return fileStamp{size: info.Size(), modified: info.ModTime().UnixNano()}, nil
}

// list reads a folder again if it has changed meanwhile, since one reading may then miss both the old and
// the new name of a game.
func (d disk) list(in folder) ([]string, error) {
	const maxReadings = 10
	before, _ := d.stat(string(in))
	files, err := d.listOnce(in)
	for range maxReadings - 1 {
		after, _ := d.stat(string(in))
		if after == before {
			break
		}
		before = after
		more, _ := d.listOnce(in)
		files = union(files, more)
	}
	return files, err
}

func (d disk) listOnce(in folder) ([]string, error) {
	dir, err := os.Open(d.path(string(in)))
	if isMissing(err) {
		return nil, nil
	}
	var names []string
	if err == nil {
		defer dir.Close() //nolint:errcheck // Only read from.
		names, err = dir.Readdirnames(0)
	}
	if err != nil {
		return nil, inFile(string(in), withoutPath(err))
	}
	return lists.Map(names, in.file), nil
}
