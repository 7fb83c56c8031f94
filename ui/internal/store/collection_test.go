package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/ui/internal/store"
)

type club struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

var clubs = store.Collection[club]{
	Folder: "clubs",
	Key:    func(c *club) string { return c.Name },
	Check: func(c *club) error {
		if c.Size < 0 {
			return errors.New("too small")
		}
		return nil
	},
}

func (h home) put(old store.Item[club], value club) error {
	return h.Apply(store.Change{Items: []store.ItemChange{clubs.Put(old, value)}})
}

// onlyClub returns the one item of the collection, and the name of its one file.
func (h home) onlyClub() (store.Item[club], string) {
	h.t.Helper()
	items, problems := clubs.Read(h.Store)
	files, _ := os.ReadDir(filepath.Join(h.dir, "clubs"))
	if len(items) != 1 || len(files) != 1 || problems != nil {
		h.t.Fatalf("got %v in %v, with %v", items, files, problems)
	}
	return items[0], files[0].Name()
}

func TestAnItemIsWrittenRenamedAndRemoved(t *testing.T) {
	h := newHome(t)
	must(t, h.put(store.Item[club]{}, club{Name: "../Pin Pals\x1b", Size: 1}))
	item, file := h.onlyClub()
	if item.Value.Size != 1 || !strings.HasPrefix(file, "pin-pals-") {
		t.Errorf("got %v in %s", item.Value, file)
	}
	must(t, h.put(item, club{Name: "山", Size: 2}))
	item, file = h.onlyClub()
	if item.Value.Size != 2 || !strings.HasPrefix(file, "item-") {
		t.Errorf("got %v in %s", item.Value, file)
	}
	must(t, h.Apply(store.Change{Items: []store.ItemChange{clubs.Remove(item)}}))
	if items, _ := clubs.Read(h.Store); items != nil {
		t.Errorf("got %v", items)
	}
}

func TestAnItemThatHasChangedIsNotOverwritten(t *testing.T) {
	h := newHome(t)
	must(t, h.put(store.Item[club]{}, club{Name: "A", Size: 1}))
	stale, _ := h.onlyClub()
	must(t, h.put(stale, club{Name: "A", Size: 2}))
	for _, old := range []store.Item[club]{stale, {}} {
		if err := h.put(old, club{Name: "A", Size: 3}); !errors.Is(err, store.ErrItemChanged) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOfTwoCopiesOfAnItemTheLaterCounts(t *testing.T) {
	h := newHome(t)
	h.write("clubs/a.json", `{"version": 3, "saved": "2026-01-01T00:00:00Z", "name": "A", "size": 1}`)
	h.write("clubs/b.json", `{"version": 3, "saved": "2026-01-02T00:00:00Z", "name": "A", "size": 2}`)
	if items, _ := clubs.Read(h.Store); len(items) != 1 || items[0].Value.Size != 2 {
		t.Errorf("got %v", items)
	}
}

func TestADamagedItemIsNamedAndKept(t *testing.T) {
	h := newHome(t)
	must(t, h.put(store.Item[club]{}, club{Name: "A"}))
	_, file := h.onlyClub()
	damaged := strings.Replace(h.read("clubs/"+file), `"size": 0`, `"size": -1`, 1)
	h.write("clubs/"+file, damaged)
	items, problems := clubs.Read(h.Store)
	isDamaged := errors.Is(clubs.ProblemOf("A", problems), store.ErrDamaged)
	if items != nil || !isDamaged || clubs.ProblemOf("B", problems) != nil {
		t.Errorf("got %v, %v", items, problems)
	}
	if h.put(store.Item[club]{}, club{Name: "A"}) == nil || h.read("clubs/"+file) != damaged {
		t.Error("it was overwritten")
	}
}

func TestItemsCountTowardTheQuota(t *testing.T) {
	h := newHome(t)
	must(t, h.put(store.Item[club]{}, club{Name: "A"}))
	h = h.reopen()
	h.SetQuota(1)
	if err := h.put(store.Item[club]{}, club{Name: "B"}); !errors.Is(err, store.ErrFull) {
		t.Errorf("got %v", err)
	}
}
