package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFolderIsSyncedOnceTheFileIsInIt(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "arcade", "saves", "game.json")
	var synced []string
	defer func(usual func(string) error) { syncFolder = usual }(syncFolder)
	syncFolder = func(folder string) error {
		entries, err := os.ReadDir(folder)
		for _, entry := range entries {
			synced = append(synced, entry.Name())
		}
		return err
	}
	if err := writeFile(path, nil); err != nil || !slices.Equal(synced, []string{"arcade", "saves", "game.json"}) {
		t.Errorf("synced %q, %v", synced, err)
	}
}

func TestWritingThroughALinkKeepsTheLink(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "settings.json")
	if err := os.Symlink(filepath.Join("dotfiles", "arcade.json"), link); err != nil {
		t.Skip("no symbolic links here: ", err)
	}
	for _, want := range []string{"first, with no target yet", "second"} {
		if err := writeFile(link, []byte(want)); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(filepath.Join(dir, "dotfiles", "arcade.json"))
		if _, err := os.Readlink(link); err != nil || string(got) != want {
			t.Errorf("the target holds %q, and the link gives %v", got, err)
		}
	}
}
