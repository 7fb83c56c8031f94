package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"arcade/ui/internal/atomicfile"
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

func (d disk) write(file string, data []byte) error { return atomicfile.Write(d.path(file), data) }

func (d disk) remove(file string) error {
	if err := os.Remove(d.path(file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// If the removal is lost in a power cut, an older state comes back, and the newer one counts.
	_ = atomicfile.SyncFolder(filepath.Dir(d.path(file)))
	return nil
}

func (d disk) stat(file string) (fileStamp, error) {
	info, err := os.Stat(d.path(file))
	if err != nil {
		return fileStamp{}, err
	}
	return fileStamp{size: info.Size(), modified: info.ModTime()}, nil
}

func (d disk) list(in folder) ([]string, error) {
	dir, err := os.Open(d.path(string(in)))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	if err == nil {
		defer dir.Close() //nolint:errcheck // Only read from.
		names, err = dir.Readdirnames(0)
	}
	if err != nil {
		return nil, &FileError{Path: string(in), Err: withoutPath(err)}
	}
	for i, name := range names {
		names[i] = in.file(name)
	}
	return names, nil
}
