package store

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// folder is where a game lies: among the saves until it is finished, and then in
// the history, which the menu need not read.
type folder string

const (
	savesFolder   folder = "saves"
	historyFolder folder = "history"
	extension            = ".json"
)

func folderFor(game Game) folder {
	if game.Finished() {
		return historyFolder
	}
	return savesFolder
}

func (f folder) file(name string) string { return string(f) + string(filepath.Separator) + name }

func (f folder) holds(file string) bool { return strings.HasPrefix(file, f.file("")) }

// filesOnDisk returns everything in a folder, in no order.
func (s *Store) filesOnDisk(in folder) ([]string, error) {
	if s.inMemory {
		return nil, nil
	}
	dir, err := os.Open(s.path(string(in)))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	if err == nil {
		defer dir.Close() //nolint:errcheck // Only read from.
		names, err = dir.Readdirnames(0)
	}
	if err != nil {
		return nil, &FileError{string(in), withoutPath(err)}
	}
	for i, name := range names {
		names[i] = in.file(name)
	}
	return names, nil
}

func isGameFile(file string) bool {
	return strings.HasSuffix(file, extension) && !strings.HasPrefix(filepath.Base(file), ".")
}

// newID begins with the game's kind and the time, so that names sort by age.
func newID(kind Kind) ID {
	return ID(fmt.Sprintf("%s-%s-%s", kind, time.Now().UTC().Format("20060102-150405"), randomTag()))
}

func randomTag() string { return strings.ToLower(rand.Text()[:8]) }

// name returns what a game's file and lock are called. An identity comes from a
// file's contents, so it may be any text.
func (id ID) name() string {
	if len(id) <= 100 && strings.Contains(string(id), "-") && strings.Trim(string(id), "abcdefghijklmnopqrstuvwxyz0123456789-") == "" {
		return string(id)
	}
	return fmt.Sprintf("game-%.10x", sha256.Sum256([]byte(id)))
}
