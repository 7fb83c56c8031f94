package store

import (
	"errors"
	"io/fs"

	"arcade/battleship/ai"
)

const settingsName = "settings" + extension

// Settings is what is remembered from one run to the next.
type Settings struct {
	Bowling    BowlingSettings    `json:"bowling"`
	Battleship BattleshipSettings `json:"battleship"`
}

// BowlingSettings is the last bowling set-up.
type BowlingSettings struct {
	Players []Player `json:"players,omitempty"`
}

// BattleshipSettings is the last Battleship set-up.
type BattleshipSettings struct {
	Level            ai.Level `json:"level"`
	InstructionsSeen bool     `json:"instructions_seen"`
}

type settingsFile struct {
	header
	Settings
}

// Settings reads the settings. If the file cannot be used it returns the
// defaults along with a [*FileError].
func (s *Store) Settings() (Settings, error) {
	var file settingsFile
	switch err := readDocument(s.path(settingsName), &file); {
	case errors.Is(err, fs.ErrNotExist):
		return Settings{}, nil
	case err != nil:
		return Settings{}, &FileError{settingsName, err}
	}
	return file.Settings, nil
}

// Remember queues a change to the settings. It is made to the file as that is
// then, so two processes keep each other's changes.
func (s *Store) Remember(change func(*Settings)) {
	s.enqueue(&task{run: func() error {
		lock, err := s.lockFile("settings")
		if err == nil {
			err = lock.Lock()
		}
		if err != nil {
			return err
		}
		defer lock.Unlock() //nolint:errcheck // The lock ends with the process at the latest.
		settings, err := s.Settings()
		if err != nil {
			return nil // The file is left untouched, and was named when it was first read.
		}
		change(&settings)
		return writeDocument(s.path(settingsName), settingsFile{header{formatVersion}, settings})
	}})
}
