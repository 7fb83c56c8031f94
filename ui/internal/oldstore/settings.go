package store

import (
	"errors"
	"io/fs"

	"arcade/bowling"
	"arcade/bowling/lane"
)

const settingsName = "settings" + extension

// Settings is what is remembered from one run to the next.
type Settings struct {
	Display    DisplaySettings    `json:"display"`
	Bowling    BowlingSettings    `json:"bowling"`
	Lane       LaneSettings       `json:"lane"`
	Battleship BattleshipSettings `json:"battleship"`
}

// Theme names a set of colours.
type Theme string

// AutoTheme and ColorBlindTheme follow the terminal's background.
const (
	AutoTheme       Theme = ""
	DarkTheme       Theme = "dark"
	LightTheme      Theme = "light"
	ColorBlindTheme Theme = "colour-blind"
)

// DisplaySettings is what the Settings screen keeps.
type DisplaySettings struct {
	Theme       Theme `json:"theme,omitempty"`
	ASCII       bool  `json:"ascii"`
	NoAnimation bool  `json:"no_animation"`
}

// BowlingSettings is the last bowling set-up.
type BowlingSettings struct {
	Players []Player      `json:"players,omitempty"`
	Rules   bowling.Rules `json:"rules"`
	Lane    bool          `json:"lane"`
	// Averaging is set if handicaps came from the stored averages.
	Averaging *Averaging `json:"handicap_from_average,omitempty"`
}

// Averaging turns an average into a handicap.
type Averaging struct {
	Basis   bowling.Score `json:"basis"`
	Percent int           `json:"percent"`
}

// LaneSettings is how each bowler last threw.
type LaneSettings struct {
	// Lines is by folded name.
	Lines map[string]Lines `json:"lines,omitempty"`
}

// Lines is a bowler's last line at a full rack, and at a spare.
type Lines struct {
	Rack  Line `json:"rack"`
	Spare Line `json:"spare"`
}

// Line is the stored form of a [lane.Line], and converts to it.
type Line struct {
	Stand lane.Board `json:"stand"`
	Aim   lane.Board `json:"aim"`
	Hook  lane.Hook  `json:"hook"`
}

// BattleshipSettings is the last Battleship set-up.
type BattleshipSettings struct {
	BattleSetup
	InstructionsSeen bool `json:"instructions_seen"`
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
