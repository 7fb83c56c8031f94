package store_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

func TestGameIsOpenInOneStoreAtATime(t *testing.T) {
	first := newHome(t)
	second := first.reopen()
	slot := first.NewSlot("word")
	slot.Save(word{"a"})
	must(t, first.Flush())

	entry := second.entry("a")
	if _, _, err := second.Open(entry); !errors.Is(err, store.ErrInUse) {
		t.Errorf("claiming an open game: %v", err)
	}
	if err := second.delete(entry); !errors.Is(err, store.ErrInUse) {
		t.Errorf("deleting an open game: %v", err)
	}
	slot.Save(word{"ab."})
	must(t, first.Close())
	taken, game, err := second.Open(entry)
	if err != nil || game != (word{"ab."}) {
		t.Fatalf("the game that has moved since it was listed: %v, %v", game, err)
	}
	taken.Close()
	if err := second.delete(entry); !errors.Is(err, store.ErrChanged) {
		t.Errorf("discarding a game that has since been finished: %v", err)
	}
	must(t, second.delete(second.entry("ab.")))
	must(t, second.Flush())
	if _, _, err := first.Open(entry); !errors.Is(err, store.ErrGone) {
		t.Errorf("claiming a deleted game: %v", err)
	}
}

func TestGameHasOneFileAndABlankOneNone(t *testing.T) {
	h := newHome(t)
	id := h.saveNew("a")
	h.write("saves/."+string(id)+".json.123.tmp", "{") // What a kill leaves of a write.
	h.resume("a", "ab.")
	h.want("", "ab.")
	h.wantFiles(1)
	h.resume("ab.", "ab")
	h.want("ab", "")
	h.resume("ab", "")
	h.wantFiles(0)
}

func TestCorrectingKeepsTheTimePlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHome(t)
		h.saveNew("a")
		time.Sleep(time.Hour)
		h.resume("a", "ab.")
		finished := time.Now()
		time.Sleep(time.Hour)
		h.resume("ab.", "a")
		h.reopen().resume("a", "ac.")
		entry := h.entry("ac.")
		if !entry.Played.At.Equal(finished) || !entry.Saved.Truncate(time.Second).Equal(time.Now()) {
			t.Errorf("played %v and saved %v", entry.Played, entry.Saved)
		}
	})
}

func TestVersion1IsReadUntouchedAndSavedInTheCurrentVersion(t *testing.T) {
	const id = "word-20250102-030405-abcdefgh"
	file := inSaves(id)
	h := newHome(t)
	old := version1("2025-01-02T03:04:05Z", "a")
	h.write(file, old)
	h.resume("a")
	if entry := h.entry("a"); h.read(file) != old || entry.ID != id || entry.Played.At.Year() != 2025 {
		t.Errorf("got %+v in %s", entry, h.read(file))
	}
	h.resume("a", "ab")
	if got := h.read(h.fileOf(id)); !strings.Contains(got, `"version": 4`) || !strings.Contains(got, `"id": "`+id+`"`) {
		t.Errorf("saved as %s", got)
	}
}

func TestDateIsTheSameInEveryZone(t *testing.T) {
	h := newHome(t)
	skipsMidnight := time.FixedZone("", -3*3600)
	day := dates.Day(2026, time.March, 8, skipsMidnight)
	must(t, h.add(store.Addition{ID: "word-1", Played: day, Game: word{"new."}}))
	h.write("history/word-imported-0123456789abcdef0123.json", version1("2026-03-08T00:00:00.000002+01:00", "old."))
	for _, text := range []string{"new.", "old."} {
		for _, hours := range []int{-11, 0, 13} {
			played := h.entry(text).Played
			if !played.DateOnly || played.In(time.FixedZone("", hours*3600)).Day() != 8 {
				t.Errorf("%s is dated %v", text, played)
			}
		}
	}
}

func TestIdentityStaysTextInAFileName(t *testing.T) {
	h := newHome(t)
	h.write("saves/odd.json", `{"version": 2, "kind": "word", "id": "../../x-y", "game": {"text": "a"}}`)
	h.resume("a", "ab.")
	h.want("", "ab.")
	h.wantFiles(1)
}

func TestUnusableFilesAreNamedAndLeftUntouched(t *testing.T) {
	for content, want := range map[string]error{
		"":                                    store.ErrDamaged,
		"null":                                store.ErrDamaged,
		`{"version": 1}`:                      store.ErrDamaged,
		`{"version": 2, "kind": "word"`:       store.ErrDamaged,
		`{"version": 1, "word": {"text": 7}}`: store.ErrDamaged,
		version1("2025-01-02T03:04:05Z", "panic"):                      store.ErrDamaged,
		`{"version": 5, "id": {"new": "shape"}}`:                       store.ErrNewer,
		`{"version": 2, "kind": "darts", "id": "darts-1", "game": {}}`: store.ErrNewer,
		strings.Repeat(" ", 1<<20+1):                                   store.ErrTooLarge,
	} {
		h := newHome(t)
		id := h.saveNew("a")
		entry := h.entry("a")
		h.saveNew("b")
		file := h.fileOf(id)
		h.write(file, content)

		saves := h.list(store.Unfinished)
		problems := saves.Problems
		named := len(problems) == 1 && strings.Contains(problems[0].Error(), string(id))
		if len(saves.Games) != 1 || !named || !errors.Is(problems[0], want) {
			t.Errorf("%.60q: got %v, want %v", content, saves, want)
		}
		if err := h.delete(entry); !errors.Is(err, want) || h.read(file) != content {
			t.Errorf("%.60q was touched: %v", content, err)
		}
	}
}

func TestListingStopsWhenItIsNoLongerWanted(t *testing.T) {
	h := newHome(t)
	for range 50 {
		h.write("history/"+string(h.NewSlot("word").ID())+".json", version1(time.Now().Format(time.RFC3339Nano), "a."))
	}
	ctx, cancel := context.WithCancel(t.Context())
	read := make(chan struct{}, 50)
	_, err := store.List(ctx, h.Store, store.Query{}, func(store.Entry, store.Game) bool {
		cancel()
		read <- struct{}{}
		return true
	})
	if !errors.Is(err, context.Canceled) || len(read) > runtime.GOMAXPROCS(0) {
		t.Errorf("read %d games, and got %v", len(read), err)
	}
}

func TestStoreInMemoryKeepsOnlyItsLatestGames(t *testing.T) {
	h := home{Store: store.InMemory(time.UTC, wordCodec), t: t}
	for i := range 100 {
		h.saveNew(strconv.Itoa(i) + ".")
	}
	if kept := len(h.list(store.Finished).Games); kept < 50 || kept == 100 {
		t.Errorf("it kept %d games", kept)
	}
	h.entry("99.")
}

func TestListingByIDReadsNoOtherFile(t *testing.T) {
	h := newHome(t)
	h.saveNew("wanted.")
	wanted := h.list(store.Finished).Games[0].ID
	must(t, os.WriteFile(filepath.Join(h.dir, "history", "damaged.json"), []byte("{"), 0o600))

	listing, err := store.List(t.Context(), h.Store, store.Query{IDs: []store.ID{wanted}}, store.NoSummary)
	if err != nil || len(listing.Games) != 1 || len(listing.Problems) > 0 {
		t.Errorf("got %d games, %v and %v", len(listing.Games), listing.Problems, err)
	}
}
