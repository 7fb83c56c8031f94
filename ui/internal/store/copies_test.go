package store_test

import (
	"strings"
	"testing"

	"arcade/ui/internal/store"
)

func TestRestoredBackupYieldsToTheGameThatWentOn(t *testing.T) {
	for name, later := range map[string][]string{"played on": {"abcd."}, "undone and played on": {"a", "ax."}} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.saveNew("abc")
			backup := h.backUp()
			h.resume("abc", later...)
			h.restore(backup)
			h.want("", later[len(later)-1])
			h.wantFiles(2)

			must(t, h.delete(h.entry(later[len(later)-1])))
			h.wantFiles(0)
		})
	}
}

func TestBackupOfFormat1Yields(t *testing.T) {
	const name = "word-20250102-030405-abcdefgh"
	h := newHome(t)
	h.write(inSaves(name), version1("2025-01-02T03:04:05Z", "abc"))
	h.write(inHistory(name), version1("2025-01-02T04:00:00Z", "abcd."))
	h.want("", "abcd.")
	h.resume("abcd.", "x")
	h.want("x", "")
	h.wantFiles(1)
}

func TestGamesThatHaveDivergedAreBothKept(t *testing.T) {
	h, elsewhere := newHome(t), newHome(t)
	id := h.saveNew("abc")
	elsewhere.restore(h.backUp())
	h.resume("abc", "abcd.")
	elsewhere.resume("abc", "abcx")
	h.restore(elsewhere.backUp())
	h.want("abcx", "abcd.")

	h.resume("abcx", "abcxy.")
	h.want("", "abcd. abcxy.")
	if h.entry("abcd.").ID != id || h.entry("abcxy.").ID == id {
		t.Errorf("the identities are %s and %s", h.entry("abcd.").ID, h.entry("abcxy.").ID)
	}
	must(t, h.delete(h.entry("abcd.")))
	h.want("", "abcxy.")
}

func TestDeletingOneOfTwoDivergedGamesLeavesTheOther(t *testing.T) {
	const name = "word-20250102-030405-abcdefgh"
	for deleted, left := range map[string][2]string{"abcx": {"", "abcd."}, "abcd.": {"abcx", ""}} {
		h := newHome(t)
		h.write(inSaves(name), version1("2025-01-02T03:04:05Z", "abcx"))
		h.write(inHistory(name), version1("2025-01-02T04:00:00Z", "abcd."))
		listed := h.entry(deleted)
		must(t, h.delete(listed))
		if err := h.delete(listed); err == nil { // As from a second window, which still shows it.
			t.Error("it was deleted twice")
		}
		h.want(left[0], left[1])
	}
}

func TestFileThatArrivesUnderAnOpenGameIsNotOverwritten(t *testing.T) {
	h, elsewhere := newHome(t), newHome(t)
	id := h.saveNew("a")
	elsewhere.restore(h.backUp())
	elsewhere.resume("a", "axyz")
	slot, _, err := h.Open(h.entry("a"))
	must(t, err)

	h.write(h.fileOf(id), elsewhere.read(elsewhere.fileOf(id)))
	slot.Save(word{"ab"})
	slot.Close()
	h.want("axyz ab", "")
}

func TestCopiesCountOnce(t *testing.T) {
	const old = "word-20250102-030405-abcdefgh"
	h := newHome(t)
	id := h.saveNew("new.")
	h.write(inHistory(old), version1("2025-01-02T03:04:05Z", "old."))
	for _, original := range []store.ID{id, old} {
		contents := h.read(h.fileOf(original))
		for _, name := range []store.ID{
			original + " (conflicted copy)",
			original + ".sync-conflict-20260101-120000-ABCDEFG",
			"Copy of " + original,
			original[20:],
		} {
			h.write(inHistory(name), contents)
		}
	}
	h.write(inSaves(old+" (conflicted copy)"), version1("2025-01-02T03:00:00Z", "ol"))
	h.want("", "old. new.")
	if got := h.entry("old.").ID; got != old {
		t.Errorf("the identity is %s", got)
	}
	var recent []store.ID
	for entry := range h.Recent("word") {
		recent = append(recent, entry.ID)
	}
	if len(recent) != 2 {
		t.Errorf("the recent games are %v", recent)
	}

	must(t, h.delete(h.entry("old.")))
	must(t, h.delete(h.entry("new.")))
	h.wantFiles(0)
}

func TestTheSameMovesAtAnotherTimeAreAnotherGame(t *testing.T) {
	h := newHome(t)
	h.write(inHistory("first"), version1("2025-01-02T00:00:00Z", "a."))
	h.write(inHistory("second"), version1("2025-01-02T00:00:00.000001Z", "a."))
	h.saveNew("a.")
	h.saveNew("a.")
	h.want("", "a. a. a. a.")
}

func TestOlderStateOfAGameThatDivergedYieldsToIt(t *testing.T) {
	h, elsewhere := newHome(t), newHome(t)
	h.saveNew("abc")
	elsewhere.restore(h.backUp())
	h.resume("abc", "abcd.")
	elsewhere.resume("abc", "abcx")
	h.restore(elsewhere.backUp())
	h.resume("abcx", "abcxy.")
	h.restore(elsewhere.backUp())
	h.want("", "abcd. abcxy.")
}

func TestBackupOfFormat1YieldsEvenAfterAnUndo(t *testing.T) {
	const name = "word-20250102-030405-abcdefgh"
	h := newHome(t)
	backup := version1("2025-01-02T03:04:05Z", "abc")
	h.write(inSaves(name), backup)
	h.resume("abc", "ab", "abx.")
	h.write(inSaves(name), backup)
	h.want("", "abx.")
}

func TestUnfinishedStateYieldsToTheImportedGame(t *testing.T) {
	h := newHome(t)
	must(t, h.add(store.Addition{ID: h.saveNew("abc"), Game: word{"abcd."}}))
	h.want("", "abcd.")
}

func TestVersionsThatHaveDivergedCountOnce(t *testing.T) {
	h, elsewhere := newHome(t), newHome(t)
	h.saveNew("abc")
	elsewhere.restore(h.backUp())
	h.resume("abc", "abcd.")
	elsewhere.resume("abc", "abcx")
	h.restore(elsewhere.backUp())
	h.resume("abcx", "abcxy.")
	h.saveNew("other.")
	wantCounted := func(want string) {
		t.Helper()
		var texts []string
		for _, game := range h.list(store.Finished).Distinct() {
			texts = append(texts, game.Summary)
		}
		if got := strings.Join(texts, " "); got != want {
			t.Errorf("%q count, want %q", got, want)
		}
	}
	wantCounted("abcd. other.")
	must(t, h.delete(h.entry("abcd.")))
	wantCounted("abcxy. other.")
}

// newDivergedHome has one game that was finished as "abcd." here, and played on to "abcx" elsewhere.
func newDivergedHome(t *testing.T) home {
	t.Helper()
	h, elsewhere := newHome(t), newHome(t)
	h.saveNew("abc")
	elsewhere.restore(h.backUp())
	h.resume("abc", "abcd.")
	elsewhere.resume("abc", "abcx")
	h.restore(elsewhere.backUp())
	return h
}

func TestEachVersionOfAGameNamesTheOtherAndNotItself(t *testing.T) {
	h := newDivergedHome(t)
	h.saveNew("other.")
	original, fork := h.entry("abcd.").ID, h.entry("abcx").ID
	others := h.list(store.AnyStage).OtherVersions()
	for id, other := range map[store.ID]store.ID{original: fork, fork: original} {
		if len(others) != 2 || len(others[id]) != 1 || others[id][0].ID != other {
			t.Errorf("the other versions of %s are %v, of %d games that have any", id, others[id], len(others))
		}
	}
}

func TestAForkStillOpensFromAnOldListingOnceItsOriginalIsDeleted(t *testing.T) {
	h := newDivergedHome(t)
	fork := h.entry("abcx")
	must(t, h.delete(h.entry("abcd.")))
	if _, game, err := h.Open(fork); err != nil || game != (word{"abcx"}) {
		t.Errorf("got %v, %v", game, err)
	}
}
