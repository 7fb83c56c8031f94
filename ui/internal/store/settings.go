package store

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

const settingsName = "settings" + extension

// settingsFile is the same in every format. Each part of the program has a section in it.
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

// Change changes the section in memory now, and later makes the same change to the file as it is
// by then, so that two programs keep each other's changes. The function therefore runs twice, once
// on another goroutine, and must only assign values that it has captured.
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
		s.store.settingsEdits = append(s.store.settingsEdits, func(onDisk sections) error {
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
			return defaults, inFile(settingsName, damaged(withoutGoTypes(err)))
		}
	}
	return value, nil
}

func (s *Store) readSections() (sections, error) {
	file, err := readDocument[settingsFile](s.files, settingsName)
	switch {
	case err != nil && !isMissing(err):
		return sections{}, err
	case file.Sections == nil:
		return sections{}, nil
	}
	return file.Sections, nil
}

// flushSettings makes the queued edits. If the file is unusable it drops them, since that file
// must be left alone. If only the writing fails, it keeps them for another try.
func (s *Store) flushSettings() error {
	s.mu.Lock()
	edits := slices.Clone(s.settingsEdits)
	s.mu.Unlock()
	if len(edits) == 0 {
		return nil
	}
	err := s.editSettings(edits)
	if _, unusable := errors.AsType[*FileError](err); err == nil || unusable {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.settingsEdits = slices.Delete(s.settingsEdits, 0, len(edits))
	}
	return err
}

func (s *Store) editSettings(edits []settingsEdit) error {
	unlock := s.files.lock(settingsLock)
	defer unlock()

	onDisk, err := s.readSections()
	if err != nil {
		return err
	}
	for _, edit := range edits {
		if err := edit(onDisk); err != nil {
			return err
		}
	}
	data, err := encodeDocument(settingsFile{header: currentHeader, Sections: onDisk})
	if err != nil {
		return err
	}
	return s.writeFile(settingsName, data)
}
