package store

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

// Kind says which game a file holds.
type Kind string

// Game is a game's set-up and log of moves.
type Game interface {
	Kind() Kind
	Finished() bool
	// blank reports that nothing has happened yet, and so nothing is worth a file.
	blank() bool
	// encode copies the game, so that play can go on while the copy is written.
	encode(into *gameFile)
}

// ID is the name of a game's file, without ".json". Those made here begin with
// the game's kind and the time it was started.
type ID string

// Entry is a stored game.
type Entry struct {
	ID ID
	// Updated is the time of the latest move.
	Updated time.Time
	Game    Game
}

func oldestFirst(a, b Entry) int {
	return cmp.Or(a.Updated.Compare(b.Updated), cmp.Compare(a.ID, b.ID))
}

type folder string

const (
	savesFolder   folder = "saves"
	historyFolder folder = "history"
	extension            = ".json"
)

func (f folder) file(id ID) string { return filepath.Join(string(f), string(id)+extension) }

func (s *Store) path(relative string) string { return filepath.Join(s.dir, relative) }

// gameFile has one of its game fields set.
type gameFile struct {
	header
	Updated    time.Time    `json:"updated"`
	Bowling    *bowlingFile `json:"bowling,omitempty"`
	Battleship *battleFile  `json:"battleship,omitempty"`
}

func encodeGame(game Game, updated time.Time) *gameFile {
	file := &gameFile{header: header{formatVersion}, Updated: updated}
	game.encode(file)
	return file
}

// replay checks a file whole, by playing its moves through the engine.
func (f *gameFile) replay() (Game, error) {
	switch {
	case f.Bowling != nil:
		return f.Bowling.replay()
	case f.Battleship != nil:
		return f.Battleship.replay()
	default:
		return nil, errors.New("no game in it")
	}
}

func (s *Store) readGame(in folder, id ID) (Entry, error) {
	var file gameFile
	if err := readDocument(s.path(in.file(id)), &file); err != nil {
		return Entry{}, &FileError{in.file(id), err}
	}
	game, err := file.replay()
	if err == nil && in == historyFolder && !game.Finished() {
		err = errors.New("the game is not finished")
	}
	if err != nil {
		return Entry{}, &FileError{in.file(id), damaged(err)}
	}
	return Entry{ID: id, Updated: file.Updated, Game: game}, nil
}

func newID(kind Kind, started time.Time, unique string) ID {
	return ID(fmt.Sprintf("%s-%s-%s", kind, started.UTC().Format("20060102-150405"), strings.ToLower(unique)))
}
