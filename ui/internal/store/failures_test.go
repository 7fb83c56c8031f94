package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"arcade/ui/internal/store"
)

// blockWrites makes every write to a folder fail, until the function returned is called.
func (h home) blockWrites(folder string) (unblock func()) {
	h.t.Helper()
	path := filepath.Join(h.dir, folder)
	must(h.t, os.WriteFile(path, nil, 0o600))
	return func() { must(h.t, os.Remove(path)) }
}

func TestGameThatCannotBeSavedIsStillThereToContinue(t *testing.T) {
	h := newHome(t)
	h.saveNew("a")
	slot, _, err := h.Open(h.entry("a"))
	must(t, err)
	unblock := h.blockWrites("history")
	slot.Save(word{"ab."})
	slot.Close()
	if saves := h.list(store.Unfinished).Games; len(saves) > 0 {
		t.Errorf("the state on disk is still offered: %v", saves)
	}

	slot, game, err := h.Open(h.entry("ab."))
	if err != nil || game != (word{"ab."}) {
		t.Fatalf("got %v, %v", game, err)
	}
	slot.Save(word{"abc."})
	slot.Close()
	unblock()
	must(t, h.Flush())
	h.reopen().want("", "abc.")
}

func TestGameThatWasNeverSavedCanBeDiscarded(t *testing.T) {
	h := newHome(t)
	h.blockWrites("saves")
	slot := h.NewSlot("word")
	slot.Save(word{"a"})
	slot.Close()
	must(t, h.delete(h.entry("a")))
	must(t, h.Close())
}

func TestFailureIsReportedAndEndsByItselfWhenTheDiskRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHome(t)
		unblock := h.blockWrites("saves")
		h.NewSlot("word").Save(word{"a"})
		failures, _ := h.NextFailures(t.Context(), store.Failures{})
		if failures.Game == "" || failures.Settings != "" {
			t.Fatalf("got %+v", failures)
		}
		synctest.Wait()
		unblock()
		if failures, _ = h.NextFailures(t.Context(), failures); failures != (store.Failures{}) {
			t.Fatalf("got %+v", failures)
		}
		h.reopen().want("a", "")
	})
}

func TestSavingGoesOnWhereThereAreNoLocks(t *testing.T) {
	h := newHome(t)
	h.blockWrites("locks")
	h.saveNew("a")
	h.resume("a", "ab")
	err := h.add(store.Addition{ID: "word-1", Game: word{"c."}})
	prefsSection.Change(h.Settings(), func(p *prefs) { p.Size = 3 })
	must(t, errors.Join(err, h.Flush()))
	h.reopen().want("ab", "c.")
	if got := prefsSection.In(h.Settings()); got.Size != 3 {
		t.Errorf("the settings are %+v", got)
	}
}
