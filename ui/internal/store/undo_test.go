package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/internal/store"
)

// mixedChange stores "a." and "b.", and then adds "c.", replaces "a." and removes "b." as one change.
func (h home) mixedChange() {
	h.t.Helper()
	h.saveNew("a.")
	h.saveNew("b.")
	must(h.t, h.Apply(store.Change{
		Add:      []store.Addition{{ID: "word-1", Game: word{"c."}}},
		Replace:  []store.Replacement{{Entry: h.entry("a."), Game: word{"A."}}},
		Remove:   []store.Entry{h.entry("b.")},
		Undoable: "the mixture",
	}))
}

func TestAChangeIsUndoneWholeEvenInALaterRun(t *testing.T) {
	onDisk := newHome(t)
	inMemory := home{Store: store.InMemory(time.UTC, wordCodec), t: t}
	for h, later := range map[home]home{onDisk: onDisk.reopen(), inMemory: inMemory} {
		h.mixedChange()
		if changes := later.Undoables(); len(changes) != 1 || changes[0].What != "the mixture" {
			t.Fatal(changes)
		}
		must(t, later.undo())
		later.want("", "a. b.")
		if err := later.undo(); !errors.Is(err, store.ErrNothingToUndo) {
			t.Errorf("got %v", err)
		}
	}
}

func TestUndoRefusesOnceAGameHasChanged(t *testing.T) {
	for name, test := range map[string]struct {
		meanwhile func(h home)
		want      error
	}{
		"an added game is corrected":   {func(h home) { h.resume("c.", "cc.") }, store.ErrChangedSince},
		"an added game is reopened":    {func(h home) { h.resume("c.", "c") }, store.ErrChangedSince},
		"a replaced game is corrected": {func(h home) { h.resume("A.", "AA.") }, store.ErrChangedSince},
		"a replaced game is deleted":   {func(h home) { must(t, h.delete(h.entry("A."))) }, store.ErrChangedSince},
		"a game is open":               {func(h home) { _, _, _ = h.reopen().Open(h.entry("c.")) }, store.ErrInUse},
		"an added game is deleted":     {func(h home) { must(t, h.delete(h.entry("c."))) }, nil},
		"a game is deleted and brought back": {func(h home) {
			must(t, h.delete(h.entry("A.")))
			must(t, h.undo())
		}, nil},
	} {
		h := newHome(t)
		h.mixedChange()
		mixture := h.Undoables()[0]
		test.meanwhile(h)
		before := len(h.list(store.AnyStage).Games)
		if err := h.Undo(mixture); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
		if test.want == nil {
			h.want("", "a. b.")
		} else if len(h.list(store.AnyStage).Games) != before {
			t.Errorf("%s: part of it was undone", name)
		}
	}
}

func TestTheLatestFiveChangesAreUndoneInTurn(t *testing.T) {
	h := newHome(t)
	h.saveNew("0.")
	for n := range 7 {
		next := store.Replacement{Entry: h.entry(fmt.Sprint(n, ".")), Game: word{fmt.Sprint(n+1, ".")}}
		must(t, h.Apply(store.Change{Replace: []store.Replacement{next}, Undoable: "a step"}))
	}
	for range 5 {
		must(t, h.undo())
	}
	h.want("", "2.")
	if left, _ := os.ReadDir(filepath.Join(h.dir, "undo")); len(left) > 0 {
		t.Errorf("got %v", left)
	}
}

func TestALargeChangeIsUndoneWhole(t *testing.T) {
	h := newHome(t)
	change := store.Change{Undoable: "many"}
	for n := range 1001 {
		change.Add = append(change.Add, store.Addition{ID: store.ID(fmt.Sprint("word-", n)), Game: word{"a."}})
	}
	must(t, h.Apply(change))
	must(t, h.undo())
	h.want("", "")
}

func TestADamagedJournalChangesNothing(t *testing.T) {
	for pattern, damage := range map[string]func(string) string{
		"*.index-*": strings.NewReplacer("history/word-1.", "../word-1.").Replace,
		"*.old-*":   func(string) string { return "" },
	} {
		h := newHome(t)
		h.mixedChange()
		files, _ := filepath.Glob(filepath.Join(h.dir, "undo", pattern))
		file := filepath.Join("undo", filepath.Base(files[0]))
		h.write(file, damage(h.read(file)))
		if err := h.undo(); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("%s: got %v", pattern, err)
		}
		h.want("", "c. A.")
	}
}

func TestAChangeWaitsForWhoeverHoldsTheGamesStill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHome(t)
		h.saveNew("a.")
		release := h.reopen().HoldStill()
		if err := h.reviseToUpper("a."); !errors.Is(err, store.ErrBeingRead) {
			t.Errorf("got %v", err)
		}
		h.want("", "a.")
		time.AfterFunc(time.Second, release)
		must(t, h.reviseToUpper("a."))
	})
}

func TestAnErrorAfterTheCommitSaysThatTheChangeStands(t *testing.T) {
	h := newHome(t)
	h.write("undo", "a file in the way of the folder")
	change := store.Change{Add: []store.Addition{{ID: "word-1", Game: word{"c."}}}, Undoable: "it"}
	if err := h.Apply(change); !errors.Is(err, store.ErrNotInPlace) {
		t.Errorf("got %v", err)
	}
	if err := h.Apply(change); err == nil || errors.Is(err, store.ErrNotInPlace) {
		t.Errorf("a later change got %v", err)
	}
	if problems := h.list(store.Finished).Problems; len(problems) != 1 {
		t.Errorf("got %v", problems)
	}
	must(t, os.Remove(filepath.Join(h.dir, "undo")))
	h.want("", "c.")
}

func TestADeletionSaysIfTheDiskCouldNotKeepIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there a folder can be renamed over the file that is meant to block it")
	}
	h := newHome(t)
	h.saveNew("a.")
	unblock := h.blockWrites("batch")
	if kept, err := h.Delete("it", h.entry("a.")); kept || err != nil {
		t.Fatal(kept, err)
	}
	h.wantFiles(0)
	unblock()
	must(t, h.undo())
	h.want("", "a.")
	if changes := h.Undoables(); changes != nil {
		t.Errorf("got %v", changes)
	}
}

func TestTwentyDeletionsAreKeptBesideTheOtherChanges(t *testing.T) {
	h := newHome(t)
	h.SetQuota(1 << 30)
	h.mixedChange()
	for range 22 {
		h.saveNew("x")
		must(t, h.delete(h.entry("x")))
	}
	if changes := h.Undoables(); len(changes) != 21 || changes[20].What != "the mixture" {
		t.Errorf("%d changes can be undone", len(changes))
	}
}

func TestAnUndoThatWouldChangeNothingIsNoSuccess(t *testing.T) {
	for name, prepare := range map[string]func(h home) store.Undoable{
		"the added games are deleted": func(h home) store.Undoable {
			must(t, h.Apply(store.Change{
				Add:      []store.Addition{{ID: "word-1", Game: word{"c."}}},
				Items:    []store.ItemChange{clubs.Put(store.Item[club]{}, club{Name: "A"})},
				Undoable: "it",
			}))
			must(t, h.delete(h.entry("c.")))
			return h.Undoables()[1]
		},
		"a backup has brought the game back": func(h home) store.Undoable {
			h.saveNew("a")
			backup := h.backUp()
			must(t, h.delete(h.entry("a")))
			h.restore(backup)
			h.resume("a", "ab")
			return h.Undoables()[0]
		},
		"a backup has brought back the journal of what was undone": func(h home) store.Undoable {
			h.saveNew("a.")
			next := store.Replacement{Entry: h.entry("a."), Game: word{"A."}}
			must(t, h.Apply(store.Change{Replace: []store.Replacement{next}, Undoable: "it"}))
			backup := h.backUp()
			must(t, h.undo())
			h.restore(backup)
			return h.Undoables()[0]
		},
	} {
		h := newHome(t)
		change := prepare(h)
		before := len(h.Undoables())
		if err := h.Undo(change); !errors.Is(err, store.ErrNothingLeft) || len(h.Undoables()) != before-1 {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestADeletedGameComesBackOverAnOlderStateFromABackup(t *testing.T) {
	h := newHome(t)
	h.saveNew("a")
	backup := h.backUp()
	h.resume("a", "ab.")
	must(t, h.delete(h.entry("ab.")))
	h.restore(backup)
	h.want("a", "")
	must(t, h.undo())
	h.want("", "ab.")
}

func TestAGameThatWasRemovedAndAddedAgainComesBack(t *testing.T) {
	h := newHome(t)
	id := h.saveNew("a.")
	must(t, h.Apply(store.Change{
		Remove:   []store.Entry{h.entry("a.")},
		Add:      []store.Addition{{ID: id, Game: word{"a.b."}}},
		Undoable: "it",
	}))
	must(t, h.undo())
	h.want("", "a.")
}

func TestAStaleListingDeletesNoNewerState(t *testing.T) {
	h := newHome(t)
	h.saveNew("a")
	listed := h.entry("a")
	backup := h.backUp()
	h.resume("a", "ab")
	h.restore(backup)
	if err := h.delete(listed); !errors.Is(err, store.ErrChanged) {
		t.Errorf("got %v", err)
	}
	h.want("ab", "")
}

func TestAnErrorOfTheDiskNamesNoFile(t *testing.T) {
	h := newHome(t)
	h.saveNew("a.")
	must(t, h.delete(h.entry("a.")))
	h = h.reopen()
	h.blockWrites("saves")
	h.NewSlot("word").Save(word{"a"})
	inAFile := home{t: t, dir: filepath.Join(h.dir, "saves")}.reopen()
	for _, err := range []error{h.Flush(), h.undo(), inAFile.add(store.Addition{ID: "word-1", Game: word{"c."}})} {
		if err == nil || strings.ContainsRune(err.Error(), filepath.Separator) {
			t.Errorf("got %v", err)
		}
	}
}

// A journal that an earlier release wrote is found by the same name.
func TestTheFirstPartOfAJournalsIndexIsNumberOne(t *testing.T) {
	h := newHome(t)
	h.mixedChange()
	if files, _ := filepath.Glob(filepath.Join(h.dir, "undo", "*.index-1.json")); len(files) != 1 {
		t.Errorf("got %q", files)
	}
}

func TestAnItemIsNotTakenFromUnderALaterGame(t *testing.T) {
	for later, want := range map[string]error{"b@Aces.": store.ErrNeededSince, "b@Others.": nil} {
		h := newHome(t)
		must(t, h.Apply(store.Change{
			Add:      []store.Addition{{ID: "word-1", Game: word{"a@Aces."}}},
			Items:    []store.ItemChange{clubs.Put(store.Item[club]{}, club{Name: "Aces"})},
			Undoable: "an import",
		}))
		h.saveNew(later)
		if err := h.undo(); !errors.Is(err, want) {
			t.Errorf("after %s, got %v, want %v", later, err, want)
		}
		if items, _ := clubs.Read(h.Store); (items == nil) != (want == nil) {
			t.Errorf("after %s, the items are %v", later, items)
		}
	}
}

func TestADeletedGameComesBackUnlessWhatItRefersToWasRenamedLater(t *testing.T) {
	rename := func(h home, from, to string) {
		item, _ := h.onlyClub()
		must(t, h.Apply(store.Change{
			Items:    []store.ItemChange{clubs.Put(item, club{Name: to})},
			OldNames: []store.Name{clubs.NameOf(from)},
			NewNames: []store.Name{clubs.NameOf(to)},
			Undoable: "a renaming",
		}))
	}
	h := newHome(t)
	must(t, h.put(store.Item[club]{}, club{Name: "Aces"}))
	rename(h, "Aces", "Bees")
	rename(h, "Bees", "Aces")
	h.saveNew("a@Aces.")
	must(t, h.delete(h.entry("a@Aces.")))
	deletion := h.Undoables()[0]

	rename(h, "Aces", "Cats")
	if err := h.Undo(deletion); !errors.Is(err, store.ErrRenamedSince) {
		t.Errorf("got %v", err)
	}
	must(t, h.undo())
	must(t, h.Undo(deletion))
	h.want("", "a@Aces.")
}
