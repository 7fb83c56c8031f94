package store_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/ui/internal/store"
)

// A table shows a move to the other seats once the save that was tried has reached that move's number.
func TestSavesAreNumberedUpwardAndTheLatestIsTried(t *testing.T) {
	h := newHome(t)
	slot := h.NewSlot("word")
	first := slot.Save(word{"a"})
	second := slot.Save(word{"ab"})
	must(t, h.Flush())
	if tried, err := slot.Tried(); first != 1 || second != 2 || tried != second || err != nil {
		t.Errorf("the saves are %d and %d, and %d was tried: %v", first, second, tried, err)
	}
}

const largestFile = 1 << 20

func TestAStateThatCouldNotBeReadBackReplacesNothing(t *testing.T) {
	h := newHome(t)
	h.saveNew("a")
	tooLarge := word{strings.Repeat("a", largestFile)}
	err := h.Apply(store.Change{Replace: []store.Replacement{{Entry: h.entry("a"), Game: tooLarge}}})
	if !errors.Is(err, store.ErrTooLarge) {
		t.Errorf("replacing it gave %v", err)
	}
	slot, _, err := h.Open(h.entry("a"))
	must(t, err)
	slot.Save(tooLarge)
	if err := h.Flush(); !errors.Is(err, store.ErrTooLarge) {
		t.Errorf("saving it gave %v", err)
	}
	h.reopen().want("a", "")
}

func TestAFileOfTheLargestSizeIsRead(t *testing.T) {
	h := newHome(t)
	file := h.fileOf(h.saveNew("a"))
	contents := h.read(file)
	h.write(file, contents+strings.Repeat(" ", largestFile-len(contents)))
	h.want("a", "")
}
