package store_test

import (
	"errors"
	"testing"

	"arcade/ui/internal/store"
)

func TestAFullStoreRefusesNewGamesAndLetsItsOwnGoOn(t *testing.T) {
	h := newHome(t)
	h.saveNew("a")
	h = h.reopen()
	h.SetQuota(1)
	h.resume("a", "ab.")
	must(t, h.reviseToUpper("ab."))

	h.NewSlot("word").Save(word{"new"})
	if err := h.Flush(); !errors.Is(err, store.ErrFull) {
		t.Errorf("got %v", err)
	}
	h.reopen().want("", "AB.")
}
