package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/store"
)

func (h home) reviseToUpper(texts ...string) error {
	var revisions []store.Replacement
	for _, text := range texts {
		revisions = append(revisions, store.Replacement{Entry: h.entry(text), Game: word{strings.ToUpper(text)}})
	}
	return h.Apply(store.Change{Replace: revisions})
}

func TestReviseChangesAllOrNone(t *testing.T) {
	h := newHome(t)
	h.saveNew("a.")
	h.saveNew("b")
	other := h.reopen()
	slot, _, err := other.Open(h.entry("b"))
	must(t, err)
	if err := h.reviseToUpper("a.", "b"); !errors.Is(err, store.ErrInUse) {
		t.Fatalf("got %v", err)
	}
	h.want("b", "a.")
	slot.Close()
	must(t, other.Flush())
	must(t, h.reviseToUpper("a.", "b"))
	h.want("B", "A.")
}

// A kill leaves the revised files in batch.draft or in batch. From batch, some may have moved into history already.
func TestARevisionThatWasKilled(t *testing.T) {
	for folder, want := range map[string]string{"batch.draft": "a. b.", "batch": "A. B."} {
		h := newHome(t)
		for _, text := range []string{"a.", "b."} {
			file := h.fileOf(h.saveNew(text))
			revised := strings.Replace(h.read(file), `"`+text+`"`, `"`+strings.ToUpper(text)+`"`, 1)
			if text == "b." || folder != "batch" {
				file = filepath.Join(folder, file)
			}
			must(t, os.MkdirAll(filepath.Dir(filepath.Join(h.dir, file)), 0o700))
			must(t, os.WriteFile(filepath.Join(h.dir, file), []byte(revised), 0o600))
		}
		h.reopen().want("", want)
	}
}

func TestDeletionsAreUndoneLatestFirstEvenInALaterRun(t *testing.T) {
	onDisk := newHome(t)
	inMemory := home{Store: store.InMemory(time.UTC, wordCodec), t: t}
	for h, later := range map[home]home{onDisk: onDisk.reopen(), inMemory: inMemory} {
		h.saveNew("a.")
		h.saveNew("b")
		played := h.entry("a.").Played
		must(t, h.delete(h.entry("a.")))
		must(t, h.delete(h.entry("b")))
		must(t, h.Flush())
		must(t, later.undo())
		later.want("b", "")
		must(t, later.undo())
		if !later.entry("a.").Played.At.Equal(played.At) || !errors.Is(later.undo(), store.ErrNothingToUndo) {
			t.Error("it has another date, or came back twice")
		}
	}
}

func TestReviseRefusesAGameThatHasChangedSinceItWasListed(t *testing.T) {
	for name, h := range map[string]home{
		"disk":   newHome(t),
		"memory": {Store: store.InMemory(time.UTC, wordCodec), t: t},
	} {
		h.saveNew("a.")
		listed := h.entry("a.")
		h.resume("a.", "ab.")
		err := h.Apply(store.Change{Replace: []store.Replacement{{Entry: listed, Game: word{"A."}}}})
		if !errors.Is(err, store.ErrChanged) {
			t.Errorf("%s: got %v", name, err)
		}
		h.want("", "ab.")
	}
}

func TestReviseRefusesAnOpenGameEvenWithoutLocks(t *testing.T) {
	h := home{Store: store.InMemory(time.UTC, wordCodec), t: t}
	h.NewSlot("word").Save(word{"a"})
	if err := h.reviseToUpper("a"); !errors.Is(err, store.ErrInUse) {
		t.Errorf("got %v", err)
	}
}

func TestOneChangeAddsReplacesAndRemoves(t *testing.T) {
	for _, h := range []home{newHome(t), {Store: store.InMemory(time.UTC, wordCodec), t: t}} {
		h.saveNew("a.")
		h.saveNew("b.")
		change := store.Change{
			Add:     []store.Addition{{ID: "word-1", Game: word{"c."}}},
			Replace: []store.Replacement{{Entry: h.entry("a."), Game: word{"A."}}},
			Remove:  []store.Entry{h.entry("b.")},
		}
		stale := change
		h.resume("b.", "bb.")
		if err := h.Apply(stale); !errors.Is(err, store.ErrChanged) {
			t.Errorf("got %v", err)
		}
		h.want("", "a. bb.")
		change.Remove = []store.Entry{h.entry("bb.")}
		must(t, h.Apply(change))
		h.want("", "c. A.")
	}
}

func TestAnAdditionOverwritesNoDamagedFile(t *testing.T) {
	h := newHome(t)
	h.write("history/word-1.json", "{")
	must(t, h.add(store.Addition{ID: "word-1", Game: word{"c."}}))
	if h.entry("c.").ID != "word-1" || h.read("history/word-1.json") != "{" {
		t.Error("the game or the damaged file is lost")
	}
}

func TestGamesDeletedTogetherComeBackTogether(t *testing.T) {
	h := newHome(t)
	for _, text := range []string{"a.", "b.", "c."} {
		h.saveNew(text)
	}
	must(t, h.delete(h.entry("a.")))
	must(t, h.delete(h.entry("b."), h.entry("c.")))
	h.want("", "")
	later := h.reopen()
	must(t, later.undo())
	later.want("", "b. c.")
}

// A change that was taken for empty would be dropped with no error.
func TestAChangeIsEmptyOnlyIfItHasNoPartAtAll(t *testing.T) {
	for parts := range 1 << 4 {
		change := store.Change{
			Add:     make([]store.Addition, parts&1),
			Replace: make([]store.Replacement, parts>>1&1),
			Remove:  make([]store.Entry, parts>>2&1),
			Items:   make([]store.ItemChange, parts>>3&1),
		}
		if change.Empty() != (parts == 0) {
			t.Errorf("with the parts %04b, Empty is %t", parts, change.Empty())
		}
	}
}
