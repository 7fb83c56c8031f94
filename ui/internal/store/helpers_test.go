package store_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/store"
)

// word is a game in which each move adds a letter, and a full stop ends it.
type word struct {
	Text string `json:"text"`
}

var wordCodec = store.Codec{Kind: "word", Decode: func(_ store.Version, data []byte) (store.Game, error) {
	var w word
	err := store.Unmarshal(data, &w)
	if w.Text == "panic" {
		panic("a fault on purpose")
	}
	return w, err
}}

func (word) Kind() store.Kind          { return "word" }
func (w word) Finished() bool          { return strings.HasSuffix(w.Text, ".") }
func (w word) Empty() bool             { return w.Text == "" }
func (w word) Encode() ([]byte, error) { return store.Marshal(w) }

func (w word) Extends(earlier store.Game) bool { return strings.HasPrefix(w.Text, earlier.(word).Text) }

// Names returns the club that a game is played in, as in "ab@Aces.".
func (w word) Names() []store.Name {
	if _, name, found := strings.Cut(strings.TrimSuffix(w.Text, "."), "@"); found {
		return []store.Name{clubs.NameOf(name)}
	}
	return nil
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// home is a data folder with a store open on it.
type home struct {
	*store.Store
	t   *testing.T
	dir string
}

func newHome(t *testing.T) home {
	t.Helper()
	return home{t: t, dir: t.TempDir()}.reopen()
}

// reopen opens another store on the folder, as another process would.
func (h home) reopen() home {
	h.Store = store.New(h.dir, time.UTC, wordCodec)
	h.t.Cleanup(func() { _ = h.Close() })
	return h
}

// saveNew stores a new game and closes its slot.
func (h home) saveNew(text string) store.ID {
	h.t.Helper()
	slot := h.NewSlot("word")
	slot.Save(word{text})
	slot.Close()
	must(h.t, h.Flush())
	return slot.ID()
}

func (h home) add(games ...store.Addition) error { return h.Apply(store.Change{Add: games}) }

// resume opens the game whose text is from, saves it with each of texts in turn, and closes it.
func (h home) resume(from string, texts ...string) {
	h.t.Helper()
	slot, _, err := h.Open(h.entry(from))
	must(h.t, err)
	for _, text := range texts {
		slot.Save(word{text})
	}
	slot.Close()
	must(h.t, h.Flush())
}

func (h home) list(stage store.Stage) store.Listing[string] {
	h.t.Helper()
	summarise := func(_ store.Entry, g store.Game) string { return g.(word).Text }
	listing, err := store.List(h.t.Context(), h.Store, store.Query{Stage: stage}, summarise)
	must(h.t, err)
	return listing
}

// entry returns the entry of the game with the given text.
func (h home) entry(text string) store.Entry {
	h.t.Helper()
	for _, game := range h.list(store.AnyStage).Games {
		if game.Summary == text {
			return game.Entry
		}
	}
	h.t.Fatalf("no game reads %q", text)
	return store.Entry{}
}

// want checks the games under Continue and in Records, each in the order played.
func (h home) want(unfinished, finished string) {
	h.t.Helper()
	for stage, want := range map[store.Stage]string{store.Unfinished: unfinished, store.Finished: finished} {
		var texts []string
		listing := h.list(stage)
		for _, game := range listing.Games {
			texts = append(texts, game.Summary)
		}
		if got := strings.Join(texts, " "); got != want || len(listing.Problems) > 0 {
			h.t.Fatalf("got %q, want %q, with the problems %v", got, want, listing.Problems)
		}
	}
}

func (h home) read(file string) string {
	h.t.Helper()
	data, err := os.ReadFile(filepath.Join(h.dir, file))
	must(h.t, err)
	return string(data)
}

func (h home) write(file, contents string) {
	h.t.Helper()
	must(h.t, os.MkdirAll(filepath.Dir(filepath.Join(h.dir, file)), 0o700))
	must(h.t, os.WriteFile(filepath.Join(h.dir, file), []byte(contents), 0o600))
}

// wantFiles checks how many files there are in saves and history together.
func (h home) wantFiles(want int) {
	h.t.Helper()
	if files, _ := filepath.Glob(filepath.Join(h.dir, "[sh]*", "*")); len(files) != want {
		h.t.Fatalf("the files are %q, want %d", files, want)
	}
}

func inSaves(id store.ID) string   { return "saves/" + string(id) + ".json" }
func inHistory(id store.ID) string { return "history/" + string(id) + ".json" }

// version1 returns a game's file as format 1 had it.
func version1(updated, text string) string {
	return `{"version": 1, "updated": "` + updated + `", "word": {"text": "` + text + `"}}`
}

func (h home) delete(entries ...store.Entry) error {
	_, err := h.Delete("a deletion", entries...)
	return err
}

// undo takes back the latest change.
func (h home) undo() error {
	changes := h.Undoables()
	if changes == nil {
		return store.ErrNothingToUndo
	}
	return h.Undo(changes[0])
}

// fileOf returns the one file that a game has.
func (h home) fileOf(id store.ID) string {
	h.t.Helper()
	files, _ := fs.Glob(os.DirFS(h.dir), "[sh]*/"+string(id)+".*")
	if len(files) != 1 {
		h.t.Fatalf("%s has the files %q", id, files)
	}
	return files[0]
}

// backup is the contents of a data folder, by file.
type backup map[string]string

func (h home) backUp() backup {
	h.t.Helper()
	files, _ := fs.Glob(os.DirFS(h.dir), "*/*.json")
	b := backup{}
	for _, file := range files {
		b[file] = h.read(file)
	}
	return b
}

// restore copies a backup over the folder.
func (h home) restore(b backup) {
	h.t.Helper()
	for file, contents := range b {
		h.write(file, contents)
	}
}
