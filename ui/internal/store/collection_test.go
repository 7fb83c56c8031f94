package store_test

import (
	"errors"
	"fmt"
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

// wantClubs checks the size of each item, with those of its other versions.
func (h home) wantClubs(want string) []store.Item[club] {
	h.t.Helper()
	items, problems := clubs.Read(h.Store)
	var got []string
	for _, item := range items {
		got = append(got, fmt.Sprint(item.Value.Name, item.Value.Size))
		for _, other := range item.OtherVersions {
			got = append(got, fmt.Sprint("or ", other.Value.Name, other.Value.Size))
		}
	}
	if strings.Join(got, " ") != want || problems != nil {
		h.t.Fatalf("got %q, want %q, with %v", got, want, problems)
	}
	return items
}

func format3Club(day, size int) string {
	return fmt.Sprintf(`{"version": 3, "saved": "2020-01-0%dT00:00:00Z", "name": "A", "size": %d}`, day, size)
}

func TestCopiesOfAnItemInFormat3AreKeptIfTheyDiffer(t *testing.T) {
	h := newHome(t)
	h.write("clubs/a.json", format3Club(1, 1))
	h.write("clubs/b.json", format3Club(2, 2))
	h.write("clubs/c.json", format3Club(3, 2))
	must(t, h.put(h.wantClubs("A2 or A1")[0], club{Name: "A", Size: 3}))
	h.wantClubs("A3 or A1")
	h.write("clubs/b.json", format3Club(2, 2))
	h.write("clubs/c.json", format3Club(1, 9)) // An earlier state of that file, from a backup.
	h.wantClubs("A3 or A1")
}

func TestAnItemThatWasChangedOnTwoMachinesKeepsBothVersions(t *testing.T) {
	for name, want := range map[string]string{"A": "A3 or A2", "B": "A2 or B3 B3 or A2"} {
		h, elsewhere := newHome(t), newHome(t)
		must(t, h.put(store.Item[club]{}, club{Name: "A", Size: 1}))
		elsewhere.restore(h.backUp())
		must(t, h.put(h.wantClubs("A1")[0], club{Name: "A", Size: 2}))
		must(t, elsewhere.put(elsewhere.wantClubs("A1")[0], club{Name: name, Size: 3}))
		h.restore(elsewhere.backUp())
		h.wantClubs(want)
	}
}

func TestANewItemMayTakeTheKeyOfOneThatWasRenamed(t *testing.T) {
	h := newHome(t)
	must(t, h.put(store.Item[club]{}, club{Name: "A", Size: 1}))
	backup := h.backUp()
	must(t, h.put(h.wantClubs("A1")[0], club{Name: "B", Size: 1}))
	h.restore(backup)
	h.wantClubs("B1")
	must(t, h.put(store.Item[club]{}, club{Name: "A", Size: 2}))
	h.wantClubs("A2 B1")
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

// Stored files and journals have these names, so they must never change.
func TestAnItemsNameHasThePlainLettersAndDigitsOfItsKey(t *testing.T) {
	if name := clubs.NameOf("A to Z: 09"); !strings.HasPrefix(string(name), "a-to-z-09-") {
		t.Errorf("got %s", name)
	}
}
