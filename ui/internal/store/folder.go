package store

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

// folder is a part of the data folder. A game is in savesFolder until it is finished, and then in
// historyFolder, so that the menu need not read the finished games.
type folder string

const (
	savesFolder   folder = "saves"
	historyFolder folder = "history"
	// deletedFolder keeps the latest games deleted, under names that sort by the time of deletion.
	deletedFolder folder = "deleted"
	// undoFolder keeps the journals of the latest changes that can be undone.
	undoFolder folder = "undo"
)

var gameFolders = []folder{savesFolder, historyFolder}

const extension = ".json"

func folderFor(game Game) folder {
	if game.Finished() {
		return historyFolder
	}
	return savesFolder
}

// file returns the path of a file in the folder, relative to the data folder.
func (f folder) file(name string) string { return string(f) + string(filepath.Separator) + name }

// gameFile returns the nth name that a game may have in the folder, counting from 1. A game has
// a later name only if a file that must not be overwritten has the earlier ones.
func (f folder) gameFile(id ID, n int) string {
	if n == 1 {
		return f.file(id.fileName() + extension)
	}
	return f.file(fmt.Sprintf("%s.%d%s", id.fileName(), n, extension))
}

func (f folder) contains(file string) bool { return strings.HasPrefix(file, f.file("")) }

func isGameFile(file string) bool {
	return strings.HasSuffix(file, extension) && !strings.HasPrefix(filepath.Base(file), ".")
}

// NewID returns an identity for a new game. It begins with the kind and the time, so that file names sort by age.
func NewID(kind Kind) ID {
	return ID(fmt.Sprintf("%s-%s-%s", kind, time.Now().UTC().Format("20060102-150405"), randomTag()))
}

func randomTag() string { return strings.ToLower(rand.Text()[:8]) }

// fileName returns what a game's file and lock are called, without an extension. An ID comes
// from a file's contents and so may be any text; one that is no safe name is replaced by its hash.
func (id ID) fileName() string {
	const maxLength = 100
	const safeCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-"
	name := string(id)
	// The hyphen rules out the names that Windows reserves, such as "con".
	if len(name) <= maxLength && strings.Contains(name, "-") && strings.Trim(name, safeCharacters) == "" {
		return name
	}
	return fmt.Sprintf("game-%.10x", sha256.Sum256([]byte(id)))
}
