package hosting

import (
	"os"
	"strconv"
	"testing"
)

func TestOnlyKeysThatHaveSavedSomethingCountTowardTheLimit(t *testing.T) {
	s := &Server{config: Config{Dir: t.TempDir()}}
	addFolder := func(key string) {
		if err := os.MkdirAll(s.folder("players", key), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for key := range maxPlayers - 1 {
		addFolder(strconv.Itoa(key))
	}
	if !s.hasFolderFor("passer-by") || !s.hasFolderFor("last") {
		t.Error("a key was refused while there was room")
	}
	addFolder("last")
	if s.hasFolderFor("one too many") || !s.hasFolderFor("last") {
		t.Error("a full server must take the keys that it has, and no other")
	}
}
