package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

// onSync has a function stand in for the system's sync, until the test ends.
func onSync(t *testing.T, sync func(*os.File) error) {
	t.Helper()
	original := syncFile
	syncFile = sync
	t.Cleanup(func() { syncFile = original })
}

func TestContentsAreSyncedBeforeTheRenameAndEachFolderAfterIt(t *testing.T) {
	var synced []string
	onSync(t, func(file *os.File) error {
		if IsLeftover(file.Name()) {
			synced = append(synced, "the temporary file")
			return nil
		}
		names, err := file.Readdirnames(0)
		synced = append(synced, names...)
		return err
	})
	err := Write(filepath.Join(t.TempDir(), "arcade", "saves", "game.json"), nil)
	want := []string{"arcade", "saves", "the temporary file", "game.json"}
	if err != nil || !slices.Equal(synced, want) {
		t.Errorf("synced %q, %v", synced, err)
	}
}

func TestFailedWriteLeavesTheOldFileAndWrapsTheCause(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.json")
	if err := Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	onSync(t, func(*os.File) error { return syscall.ENOSPC })
	if err := Write(path, []byte("new")); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
	contents, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(dir); string(contents) != "old" || len(files) != 1 {
		t.Errorf("the file holds %q, among %v", contents, files)
	}
}

func TestCreateReplacesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "host_key")
	first := Create(path, []byte("first"))
	second := Create(path, []byte("second"))
	contents, _ := os.ReadFile(path)
	if first != nil || !errors.Is(second, fs.ErrExist) || string(contents) != "first" {
		t.Errorf("got %v and %v, and the file holds %q", first, second, contents)
	}
}

func TestWritingThroughALinkKeepsTheLink(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "settings.json")
	_ = os.Symlink(filepath.Join("dotfiles", "arcade.json"), link) // Wine reports success, and makes no link.
	if _, err := os.Readlink(link); err != nil {
		t.Skip("no symbolic links here: ", err)
	}
	for _, want := range []string{"first, with no target yet", "second"} {
		if err := Write(link, []byte(want)); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(filepath.Join(dir, "dotfiles", "arcade.json"))
		if _, err := os.Readlink(link); err != nil || string(got) != want {
			t.Errorf("the target holds %q, and the link gives %v", got, err)
		}
	}
}
