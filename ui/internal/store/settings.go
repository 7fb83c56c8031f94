package store

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

const settingsName = "settings" + extension

// settingsFile has the same sections in both formats.
type settingsFile struct {
	header
	Sections sections `json:",embed"`
}

type sections = map[string]jsontext.Value

// settingsEdit is a change waiting to be made to the file.
type settingsEdit func(sections) error

// Settings is what is remembered from one run to the next, held in memory.
type Settings struct {
	store *Store

	mu       sync.Mutex
	sections sections
	problem  error
}

// Settings reads the settings. If the file cannot be used they are the defaults.
func (s *Store) Settings() *Settings {
	settings := &Settings{store: s}
	settings.sections, settings.problem = s.readSections()
	return settings
}

// Problem returns why the stored settings could not be used, as a [*FileError], or nil.
func (s *Settings) Problem() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.problem
}

// Section names a part of the settings, and gives it a type.
type Section[Value any] string

// In returns the section's value.
func (name Section[Value]) In(s *Settings) Value {
	s.mu.Lock()
	defer s.mu.Unlock()
	value, err := name.decode(s.sections)
	s.problem = cmp.Or(s.problem, err)
	return value
}

// Change makes a change now, and queues it for the file as that will be then, so
// that two processes keep each other's changes. It so runs twice, once on another
// goroutine, and must only assign values that it has captured.
func (name Section[Value]) Change(s *Settings, change func(*Value)) {
	apply := func(to sections, value Value) (err error) {
		change(&value)
		to[string(name)], err = Marshal(value)
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	value, _ := name.decode(s.sections) // A damaged section gives way to the defaults for this run.
	_ = apply(s.sections, value)        // The queued edit reports what it cannot encode.
	s.store.queue(func() {
		s.store.edits = append(s.store.edits, func(onDisk sections) error {
			value, err := name.decode(onDisk)
			if err != nil {
				return err
			}
			return apply(onDisk, value)
		})
	})
}

func (name Section[Value]) decode(from sections) (Value, error) {
	var value, defaults Value
	if data, found := from[string(name)]; found {
		if err := Unmarshal(data, &value); err != nil {
			return defaults, &FileError{settingsName, damaged(plainly(err))}
		}
	}
	return value, nil
}

func (s *Store) readSections() (sections, error) {
	if s.inMemory {
		return sections{}, nil
	}
	var file settingsFile
	data, err := readFile(s.path(settingsName))
	if err == nil {
		file, err = decodeDocument[settingsFile](data)
	}
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return sections{}, &FileError{settingsName, err}
	case file.Sections == nil:
		return sections{}, nil
	}
	return file.Sections, nil
}

// flushSettings keeps the edits for another try if only the writing failed.
func (s *Store) flushSettings() error {
	s.mu.Lock()
	edits := slices.Clone(s.edits)
	s.mu.Unlock()
	if len(edits) == 0 {
		return nil
	}
	err := s.editSettings(edits)
	if _, unusable := errors.AsType[*FileError](err); err == nil || unusable {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.edits = slices.Delete(s.edits, 0, len(edits))
	}
	return err
}

func (s *Store) editSettings(edits []settingsEdit) error {
	lock := s.lockFile("settings")
	_ = lock.Lock()     // Where there are no locks, two windows may lose a setting, but no game.
	defer lock.Unlock() //nolint:errcheck // The lock ends with the process at the latest.
	onDisk, err := s.readSections()
	for _, edit := range edits {
		if err == nil {
			err = edit(onDisk)
		}
	}
	if err != nil {
		return err
	}
	data, err := encodeDocument(settingsFile{header{Version2}, onDisk})
	if err != nil {
		return err
	}
	return writeFile(s.path(settingsName), data)
}
