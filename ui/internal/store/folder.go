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
	// deletedFolder is where format 3 kept deleted games, under names like those of journals.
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

// newFile returns a name that no file has had, for one state of a game or an item.
func (f folder) newFile(stem string) string { return f.file(stem + "." + randomTag() + extension) }

// stemOf returns the part of a file's name that is the same for every state.
func stemOf(file string) string {
	stem, _, _ := strings.Cut(filepath.Base(file), ".")
	return stem
}

// holdsGame tells a game's file from an item's.
func holdsGame(file string) bool {
	return savesFolder.contains(file) || historyFolder.contains(file) || deletedFolder.contains(file)
}

func (f folder) contains(file string) bool { return strings.HasPrefix(file, f.file("")) }

// isOtherFile reports whether a file is of no kind that the store reads.
func isOtherFile(file string) bool {
	return !strings.HasSuffix(file, extension) || strings.HasPrefix(filepath.Base(file), ".")
}

// NewID returns an identity for a new game. It begins with the kind and the time, so that file names sort by age.
func NewID(kind Kind) ID {
	return ID(fmt.Sprintf("%s-%s-%s", kind, time.Now().UTC().Format("20060102-150405"), randomTag()))
}

func randomTag() string { return strings.ToLower(rand.Text()[:8]) }

// fileName returns the stem of a game's files, and the name of its lock. An ID comes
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
